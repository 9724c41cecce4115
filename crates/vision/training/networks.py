"""The two networks, and the file that src/network.rs reads them from."""

import struct
from typing import NamedTuple

import torch
from torch import Tensor, nn


class Layer(NamedTuple):
    """A convolution, and a ReLU unless it is the last."""

    outputs: int
    kernel: tuple[int, int] = (3, 3)
    stride: int = 1
    dilation: int = 1
    is_padded: bool = True
    # How many layers back the output lies that is added. If that is larger, ours is enlarged.
    skip: int = 0


# A U-Net (Ronneberger and others, 2015). Its outputs are listed in src/views.rs.
BOARDS = [
    Layer(16, stride=2),
    Layer(32, stride=2),
    Layer(32, skip=1),
    Layer(56, stride=2),
    Layer(56, skip=1),
    Layer(80, stride=2),
    Layer(80, skip=1),
    Layer(80, dilation=2, skip=1),
    Layer(80, skip=1),
    Layer(56, (1, 1), skip=5),
    Layer(56, skip=1),
    Layer(32, (1, 1), skip=9),
    Layer(32),
    Layer(18, (1, 1)),
]
# Ten outputs for the tens, ten for the units, and one for a cell with no number.
DIGITS = [
    Layer(16),
    Layer(24, stride=2),
    Layer(24, skip=1),
    Layer(48, stride=2),
    Layer(48, skip=1),
    Layer(48, stride=2),
    Layer(96, (4, 6), is_padded=False),
    Layer(21, (1, 1)),
]


class Network(nn.Module):
    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        self.layers = layers
        self.convolutions, self.norms = nn.ModuleList(), nn.ModuleList()
        for inputs, layer in zip([3] + [layer.outputs for layer in layers], layers, strict=False):
            is_last, padding = (
                layer is layers[-1],
                layer.dilation * (layer.kernel[0] // 2) * layer.is_padded,
            )
            self.convolutions.append(
                nn.Conv2d(
                    inputs,
                    layer.outputs,
                    layer.kernel,
                    layer.stride,
                    padding,
                    layer.dilation,
                    bias=is_last,
                )
            )
            if not is_last:
                self.norms.append(nn.BatchNorm2d(layer.outputs))

    def forward(self, values: Tensor) -> Tensor:
        earlier: list[Tensor] = []
        for layer, convolution, norm in zip(
            self.layers, self.convolutions, self.norms, strict=False
        ):
            values = norm(convolution(values))
            if layer.skip:
                added = earlier[-layer.skip]
                if added.shape != values.shape:
                    values = nn.functional.interpolate(values, scale_factor=2)[
                        :, :, : added.shape[2], : added.shape[3]
                    ]
                values = values + added
            values = values.relu_()
            earlier.append(values)
        return self.convolutions[-1](values)

    def to_bytes(self) -> bytes:
        """The count of layers, and for each its shape, scales, biases and 8-bit weights."""
        self.eval()
        data = bytes([len(self.layers)])
        for index, (layer, convolution) in enumerate(
            zip(self.layers, self.convolutions, strict=True)
        ):
            fused = (
                nn.utils.fuse_conv_bn_eval(convolution, self.norms[index])
                if index < len(self.norms)
                else convolution
            )
            weights = fused.weight.detach().permute(2, 3, 1, 0)
            scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-12) / 127
            data += bytes(
                [
                    layer.outputs,
                    *layer.kernel,
                    layer.stride,
                    layer.dilation,
                    convolution.padding[0],
                    layer.skip,
                ]
            )
            data += struct.pack(f"<{2 * layer.outputs}f", *scales, *fused.bias.detach())
            data += (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
        return data
