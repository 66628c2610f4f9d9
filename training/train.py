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

from .camera import SCENE_PIXELS
from .frogs import NO_FROG
from .sampler import Array
from .scenes import scene

HIDDEN_CHANNELS = 16, 24, 32, 32, 32, 32, 32  # of each layer but the last
BATCH_SIZE = 16
STEPS_PER_SAVE = 500

# The reader looks at a picture at several scales, so the network need only find one range of
# sizes. Just outside that range either answer will do, and beyond that it must find nothing.
REQUIRED_RADII = 4, 12.2  # pixels
TOLERATED_RADII = 3, 15

# The channels of a target. The network's output has the same ones, without WEIGHT.
IS_STONE, WEIGHT = 0, 1
OFFSET_X, OFFSET_Y, LOG_WIDTH, LOG_HEIGHT = 2, 3, 4, 5
IS_FROG, UP, RIGHT, DOWN, LEFT = 6, 7, 8, 9, 10
TARGET_CHANNELS = LEFT + 1


def example(seed: int) -> tuple[Array, Array]:
    """Return a scene's pixels and its target, which is indexed by channel, row and column.

    WEIGHT is 0 where the network may answer IS_STONE either way, as on the rim of a stone.
    """
    pixels, stones = scene(seed)
    side = SCENE_PIXELS // STRIDE
    target = np.zeros((TARGET_CHANNELS, side, side), np.float16)
    target[WEIGHT] = 1
    ys, xs = (np.indices((side, side)) + 0.5) * STRIDE
    for x, y, radius_x, radius_y, turns in stones:
        radius = np.sqrt(radius_x * radius_y)
        if not TOLERATED_RADII[0] < radius < TOLERATED_RADII[1]:
            continue
        distance = np.hypot(xs - x, ys - y)
        on_stone = distance < max(3.6, 0.6 * radius)
        target[WEIGHT, on_stone] = 0
        if not (0 < x < SCENE_PIXELS and 0 < y < SCENE_PIXELS):
            continue
        at_centre = distance <= max(distance.min(), 0.35 * radius)
        target[IS_STONE, at_centre] = 1
        target[WEIGHT, at_centre] = 1 if REQUIRED_RADII[0] < radius < REQUIRED_RADII[1] else 0
        target[OFFSET_X, at_centre] = (x - xs[at_centre]) / STRIDE
        target[OFFSET_Y, at_centre] = (y - ys[at_centre]) / STRIDE
        target[LOG_WIDTH, at_centre] = np.log(radius_x / USUAL_RADIUS)
        target[LOG_HEIGHT, at_centre] = np.log(radius_y / USUAL_RADIUS)
        target[IS_FROG, at_centre] = 0 if turns == NO_FROG else 1
        for quarter_turns, channel in enumerate([UP, RIGHT, DOWN, LEFT]):
            target[channel, at_centre] = 1 if turns == quarter_turns else 0
    return pixels, target


def build_network() -> Any:
    """The reader's convolutions, with batch normalisation and a ReLU after each but the last."""
    inputs = 3, *HIDDEN_CHANNELS
    outputs = *HIDDEN_CHANNELS, TARGET_CHANNELS - 1
    layers: list[Any] = []
    for shape, in_channels, out_channels in zip(LAYERS, inputs, outputs, strict=True):
        kernel_size, stride, dilation = shape
        padding = dilation * (kernel_size - 1) // 2
        convolution = nn.Conv2d(in_channels, out_channels, kernel_size, stride, padding, dilation)
        layers += [convolution, nn.BatchNorm2d(out_channels), nn.ReLU()]
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def augment(pixels: Any, target: Any) -> tuple[Any, Any]:
    """Return a batch with its brightness and colours varied, and mirrored half of the time."""
    if torch.rand(1) < 0.5:
        pixels, target = pixels.flip(2), target.flip(3)
        target[:, OFFSET_X] *= -1
        target[:, [RIGHT, LEFT]] = target[:, [LEFT, RIGHT]]
    colour_cast = torch.rand(len(pixels), 1, 1, 3) * 0.2
    brightness = torch.rand(len(pixels), 1, 1, 1) * 0.3
    return pixels * (colour_cast + brightness + 0.65), target


def batch_loss(network: Any, pixels: Any, target: Any) -> Any:
    """The loss on finding stones, plus the loss on the shape and the frog of each true stone."""
    normalised = (pixels / 255).clamp(0, 1).sqrt() * 4 - 2.5  # as the reader does
    with torch.autocast("cpu"):
        output = network(normalised.permute(0, 3, 1, 2)).float()
    stone_logits, shapes, frog_logits = output[:, 0], output[:, 1:5], output[:, 5:]
    is_stone, is_frog = target[:, IS_STONE], target[:, IS_FROG]
    frog_weight = 1 + 2 * is_frog  # a frog's stone counts three times

    cross_entropy = functional.binary_cross_entropy_with_logits
    stone_loss = cross_entropy(
        stone_logits, is_stone, target[:, WEIGHT] * frog_weight, reduction="sum"
    )
    shape_losses = functional.smooth_l1_loss(
        shapes, target[:, OFFSET_X:IS_FROG], reduction="none", beta=0.05
    )
    frog_losses = cross_entropy(frog_logits, target[:, IS_FROG:], reduction="none")
    presence_loss = frog_losses[:, 0] * frog_weight
    facing_loss = frog_losses[:, 1:].sum(1) * is_frog
    detail_loss = 1.5 * shape_losses.sum(1) + presence_loss + 2 * facing_loss
    total = stone_loss + (detail_loss * is_stone).sum()
    return total / len(pixels) / 30


def save(network: Any) -> None:
    """Write the weights for the reader, with each normalisation folded into its convolution."""
    network.eval()
    layers = list(network)
    convolutions, normalisations = layers[0::3], layers[1::3]
    fused = [*map(fuse_conv_bn_eval, convolutions, normalisations), convolutions[-1]]
    tensors = []
    for layer in fused:
        kernel = layer.weight.permute(2, 3, 1, 0)  # row, column, input, output
        tensors += [kernel, layer.bias]
    np.savez(WEIGHTS, *(tensor.detach().numpy().astype(np.float16) for tensor in tensors))
    network.train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=50_000)
    parser.add_argument("--steps", type=int, default=45_000)
    args = parser.parse_args()
    with Pool() as pool:
        examples = pool.map(example, range(args.scenes), chunksize=100)
    all_pixels = torch.from_numpy(np.stack([pixels for pixels, _ in examples]))
    all_targets = torch.from_numpy(np.stack([target for _, target in examples]))

    torch.manual_seed(0)
    network = build_network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, args.steps, pct_start=0.1)
    loss_since_save = 0.0
    for step in range(1, args.steps + 1):
        batch = torch.randint(len(all_pixels), (BATCH_SIZE,))
        pixels, target = augment(all_pixels[batch], all_targets[batch].float())
        optimiser.zero_grad()
        loss = batch_loss(network, pixels, target)
        loss.backward()
        optimiser.step()
        schedule.step()
        loss_since_save += loss.item()
        if step % STEPS_PER_SAVE == 0:
            print(step, round(loss_since_save / STEPS_PER_SAVE, 3), flush=True)
            loss_since_save = 0
            save(network)


if __name__ == "__main__":
    main()
