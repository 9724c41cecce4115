"""Batches of samples, and how wrong each network is about them."""

from random import choice, choices, sample, uniform

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy, smooth_l1_loss

from chance import chance
from draw import CELL, SIDE, View, from_jpeg
from networks import Network

STRIDE = 4
PLACES = np.stack([*np.meshgrid(*[np.arange(0, SIDE, STRIDE) + 0.5] * 2), np.ones((29, 29))])
CENTRES = np.s_[..., :: CELL // STRIDE, :: CELL // STRIDE]


def recoloured(pixels: np.ndarray) -> np.ndarray:
    pixels = pixels[..., sample(range(3), 3)] if chance(0.4) else pixels
    return 255 - pixels if chance(0.12) else pixels


def truth(view: View, mirror: tuple[int, int]) -> dict[str, np.ndarray]:
    """What is to be said at each place of a view, mirrored where `mirror` is -1."""
    across, down = (
        places[:: mirror[1], :: mirror[0]] for places in np.tensordot(view.to_cells[:2], PLACES, 1)
    )
    pitch = 1 / np.abs(view.to_cells[:2, :2]).max()
    columns, rows = (view.layout.columns, view.layout.rows) if view.layout else (-9, -9)
    depth = np.minimum(np.minimum(across, columns - across), np.minimum(down, rows - down))
    turns = [2 * np.pi * across * mirror[0], 2 * np.pi * down * mirror[1]]
    # Each cell's piece: 0 is none, and 1 is off the board. Walls and the target come next.
    ids = np.ones((40, 40), np.int64)
    if view.layout and view.is_aligned:
        ids[:rows, :columns] = 0
        for index, piece in enumerate(view.layout.pieces):
            ids[piece.row : piece.row + piece.height, piece.column : piece.column + piece.width] = (
                2 if piece.is_wall else 3 if piece.is_target else 4 + index
            )
    cells = ids[
        np.floor(down[CENTRES]).astype(int).clip(-1, 30),
        np.floor(across[CENTRES]).astype(int).clip(-1, 30),
    ]
    height, right, below = view.numbers or (1, 0, 0)
    return {
        "inside": (depth * pitch / STRIDE + 0.5).clip(0, 1),
        "phase": np.stack([wave(turn) for turn in turns for wave in (np.cos, np.sin)]),
        "phase weight": np.array(0 if pitch < 6 else 0.3 if view.is_aligned else 1),
        "genre": np.array(view.layout.genre if view.layout else 0),
        "cells": cells,
        "has numbers": np.array(view.numbers is not None),
        "numbers": np.array([np.log(height / 0.35), 3 * right * mirror[0], 3 * below * mirror[1]]),
    }


def mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.expand_as(values).sum() + 1e-3)


def board_losses(network: Network, views: list[View]) -> dict[str, Tensor]:
    # Each scene has three views: from afar, from near, and aligned.
    batch = [
        views[3 * np.random.randint(len(views) // 3) + kind]
        for kind in [0] * 5 + [1] * 8 + [2] * 11
    ]
    mirrors = [(choice([1, -1]), choice([1, 1, -1])) for _ in batch]
    pixels = np.stack(
        [
            recoloured(from_jpeg(view.jpeg))[::y, ::x]
            for view, (x, y) in zip(batch, mirrors, strict=True)
        ]
    )
    contrast = torch.tensor([uniform(0.5, 1) if chance(0.3) else 1 for _ in batch]).view(
        -1, 1, 1, 1
    )
    said = network((torch.from_numpy(pixels).permute(0, 3, 1, 2).float() - 128) / 64 * contrast)
    truths = [truth(view, mirror) for view, mirror in zip(batch, mirrors, strict=True)]
    true = {
        name: torch.from_numpy(np.stack([one[name] for one in truths])).float()
        for name in truths[0]
    }

    def each(name: str) -> Tensor:
        return true[name].view(-1, 1, 1)

    inside, ids, at_cells = true["inside"], true["cells"], said[CENTRES]
    per_board = inside / inside.mean((1, 2), keepdim=True).add(0.05).sqrt()
    on_board, is_tiles = (ids != 1).float(), each("genre") == 0
    of_blocks = on_board * ~is_tiles
    content = (ids > 0).long() + (ids == 2)
    joins_right = (ids[:, :, :-1] == ids[:, :, 1:]) & (ids[:, :, 1:] > 2)
    joins_down = (ids[:, :-1] == ids[:, 1:]) & (ids[:, 1:] > 2)
    numbers = true["numbers"][:, :, None, None].expand_as(at_cells[:, 15:])
    return {
        "inside": 3 * binary_loss(said[:, 0], inside, 1 + per_board / 2),
        "phase": 1.5
        * mean(
            (said[:, 1:5] - true["phase"]).square().sum(1) / 2, per_board * each("phase weight")
        ),
        "genre": 0.3
        * mean(
            cross_entropy(said[:, 5:8], each("genre").long().expand_as(inside), reduction="none"),
            per_board,
        ),
        "content": 1.5
        * mean(
            cross_entropy(at_cells[:, 8:11], content, reduction="none"),
            on_board * (1 - 0.6 * is_tiles),
        ),
        "right": mean(
            binary_loss(at_cells[:, 11, :, :-1], joins_right.float(), reduction="none"),
            of_blocks[:, :, :-1],
        ),
        "down": mean(
            binary_loss(at_cells[:, 12, :-1], joins_down.float(), reduction="none"),
            of_blocks[:, :-1],
        ),
        "target": 0.5
        * mean(binary_loss(at_cells[:, 13], (ids == 3).float(), reduction="none"), of_blocks),
        "has numbers": 0.1
        * mean(
            binary_loss(at_cells[:, 14], each("has numbers").expand_as(ids), reduction="none"),
            on_board * is_tiles,
        ),
        "numbers": mean(
            smooth_l1_loss(at_cells[:, 15:], numbers, reduction="none", beta=0.1).mean(1),
            on_board * each("has numbers"),
        ),
    }


def digit_losses(network: Network, samples: list[tuple[np.ndarray, int]]) -> dict[str, Tensor]:
    batch = choices(samples, k=96)
    pixels = (
        torch.from_numpy(np.stack([recoloured(crop) for crop, _ in batch]))
        .permute(0, 3, 1, 2)
        .float()
    )
    pixels = pixels - pixels.mean((2, 3), keepdim=True)
    said = network(pixels / (pixels.square().mean((1, 2, 3), keepdim=True).sqrt() + 8))[:, :, 0, 0]
    numbers = torch.tensor([number for _, number in batch])
    return {
        "tens": mean(
            cross_entropy(
                said[:, :10], numbers.clamp(0) // 10, reduction="none", label_smoothing=0.003
            ),
            numbers >= 0,
        ),
        "units": cross_entropy(
            said[:, 10:], torch.where(numbers >= 0, numbers % 10, 10), label_smoothing=0.003
        ),
    }
