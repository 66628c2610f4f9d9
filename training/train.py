"""Trains the stone finder on drawn scenes: python -m training.train [--scenes N] [--steps N]

It needs PyTorch, which the reader does not. It writes solver/vision/finder.npz.
"""

import argparse
from multiprocessing import Pool
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from kaeru.solver.vision.finder import LAYERS, STRIDE, USUAL_RADIUS, WEIGHTS

from .scenes import SIDE, Array, scene

WIDTHS = 16, 24, 32, 32, 32, 32, 32  # of each layer but the last
FOUND, IGNORED = (4, 12.2), (3, 15)  # radii in pixels; other sizes are for other levels
BATCH = 16


def example(seed: int) -> tuple[Array, Array]:
    """A scene, and for each output: is a stone there, does that count, its shape, and its frog."""
    pixels, stones = scene(seed)
    wanted = np.zeros((11, SIDE // STRIDE, SIDE // STRIDE), np.float16)
    wanted[1] = 1
    ys, xs = (np.indices(wanted.shape[1:]) + 0.5) * STRIDE
    for x, y, across, down, turns in stones:
        radius, distance = np.sqrt(across * down), np.hypot(xs - x, ys - y)
        if IGNORED[0] < radius < IGNORED[1]:
            wanted[1][distance < max(3.6, 0.6 * radius)] = 0
        if IGNORED[0] < radius < IGNORED[1] and 0 < min(x, y) <= max(x, y) < SIDE:
            near = distance <= max(distance.min(), 0.35 * radius)
            wanted[0, near], wanted[1, near] = 1, FOUND[0] < radius < FOUND[1]
            wanted[2:4, near] = (x - xs[near]) / STRIDE, (y - ys[near]) / STRIDE
            wanted[4:6, near] = np.log([[across / USUAL_RADIUS], [down / USUAL_RADIUS]])
            wanted[6:, near] = np.array([turns >= 0, *(turns == np.arange(4))])[:, None]
    return pixels, wanted


def build() -> Any:
    layers: list[Any] = []
    for (size, stride, gap), before, after in zip(LAYERS, (3, *WIDTHS), (*WIDTHS, 10), strict=True):
        layer = nn.Conv2d(before, after, size, stride, gap * (size - 1) // 2, gap)
        layers += [layer, nn.BatchNorm2d(after), nn.ReLU()]
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def loss_on(net: Any, pixels: Any, wanted: Any) -> Any:
    if torch.rand(1) < 0.5:  # mirrored
        pixels, wanted = pixels.flip(2), wanted.flip(3)
        wanted[:, 2] *= -1
        wanted[:, [8, 10]] = wanted[:, [10, 8]]
    light = torch.rand(len(pixels), 1, 1, 3) * 0.2 + torch.rand(len(pixels), 1, 1, 1) * 0.3 + 0.65
    values = ((pixels * light / 255).clamp(0, 1).sqrt() * 4 - 2.5).permute(0, 3, 1, 2)
    with torch.autocast("cpu"):
        found = net(values).float()
    is_stone, counts = wanted[:, 0], wanted[:, 1]
    missing = functional.binary_cross_entropy_with_logits(
        found[:, 0], is_stone, counts * (1 + 2 * wanted[:, 6]), reduction="sum"
    )
    misshapen = functional.smooth_l1_loss(
        found[:, 1:5], wanted[:, 2:6], reduction="none", beta=0.05
    )
    frogs = functional.binary_cross_entropy_with_logits(
        found[:, 5:], wanted[:, 6:], reduction="none"
    )
    details = (
        1.5 * misshapen.sum(1)
        + frogs[:, 0] * (1 + 2 * wanted[:, 6])
        + 2 * frogs[:, 1:].sum(1) * wanted[:, 6]
    )
    return (missing + (details * is_stone).sum()) / len(pixels) / 30


def save(net: Any) -> None:
    parts = [*net.eval()]
    fused = [*map(fuse_conv_bn_eval, parts[0::3], parts[1::3]), parts[-1]]
    arrays = (one for layer in fused for one in (layer.weight.permute(2, 3, 1, 0), layer.bias))
    np.savez(WEIGHTS, *(one.detach().numpy().astype(np.float16) for one in arrays))
    net.train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=50_000)
    parser.add_argument("--steps", type=int, default=45_000)
    args = parser.parse_args()
    with Pool() as pool:
        examples = pool.map(example, range(args.scenes), 100)
    pixels, wanted = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
    torch.manual_seed(0)
    optimiser = torch.optim.AdamW((net := build()).parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, args.steps, pct_start=0.1)
    total = 0.0
    for step in range(1, args.steps + 1):
        chosen = torch.randint(len(pixels), (BATCH,))
        optimiser.zero_grad()
        (loss := loss_on(net, pixels[chosen], wanted[chosen].float())).backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 500 == 0:
            print(step, round(total / 500, 3), flush=True)
            total = 0
            save(net)


if __name__ == "__main__":
    main()
