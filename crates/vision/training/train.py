"""Trains a network and writes the model: `train.py boards|digits STEPS FOLDER`.

It goes on from the folder's last checkpoint, and takes up its samples as they are drawn.
"""

import pickle
import sys
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from draw import View  # noqa: F401  The samples were pickled by a main module.
from losses import board_losses, digit_losses
from networks import BOARDS, DIGITS, Network

LAYERS = {"boards": BOARDS, "digits": DIGITS}
MODEL = Path(__file__).parent.parent / "model" / "reader.bin"


def orthogonalised(update: Tensor) -> Tensor:
    """The Newton-Schulz iteration of Muon (Jordan and others, 2024)."""
    matrix = update.flatten(1) / (update.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.view(update.shape)


def load(kind: str, folder: Path) -> Network:
    network = Network(LAYERS[kind])
    if (folder / f"{kind}.pt").exists():
        network.load_state_dict(torch.load(folder / f"{kind}.pt"))
    return network


def train(kind: str, steps: int, folder: Path) -> None:
    network = load(kind, folder).to(memory_format=torch.channels_last)
    filters = [convolution.weight for convolution in network.convolutions[:-1]]
    adam = torch.optim.Adam(
        [p for p in network.parameters() if all(p is not f for f in filters)], betas=(0.9, 0.99)
    )
    momenta = [torch.zeros_like(weights) for weights in filters]
    samples: list[Any] = []
    loaded: set[Path] = set()
    totals: Counter[str] = Counter()
    for step in range(1, steps + 1):
        if step % 250 == 1:
            for path in sorted(set(folder.glob(f"{kind}-*.samples")) - loaded):
                samples += pickle.loads(path.read_bytes())
                loaded.add(path)
        losses = (
            board_losses(network, samples) if kind == "boards" else digit_losses(network, samples)
        )
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        pace = min(step / 50, 1, 1.01 - step / steps)
        adam.param_groups[0]["lr"] = 0.003 * pace
        adam.step()
        with torch.no_grad():
            for weights, momentum in zip(filters, momenta, strict=True):
                momentum.mul_(0.9).add_(weights.grad)
                weights.sub_(orthogonalised(weights.grad + 0.9 * momentum), alpha=0.008 * pace)
                # A batch norm follows, so their length would only change the pace.
                weights.mul_(len(weights) ** 0.5 / weights.norm())
        totals.update({name: loss.item() for name, loss in losses.items()})
        if step % 500 == 0 or step in (50, steps):
            count = totals.pop("steps", 0) + 1
            print(
                step, *(f"{name} {total / count:.3f}" for name, total in totals.items()), flush=True
            )
            totals.clear()
            torch.save(network.state_dict(), folder / f"{kind}.pt")
        else:
            totals["steps"] += 1


def write_model(folder: Path) -> None:
    networks = b"".join(load(kind, folder).to_bytes() for kind in LAYERS)
    MODEL.write_bytes(networks + zlib.adler32(networks).to_bytes(4, "little"))


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    train(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
    write_model(Path(sys.argv[3]))
