"""Fits a homography from a square grid to points that lie roughly on one.

A homography is a 3 by 3 matrix that takes (column, row, 1) to a multiple of (x, y, 1). It is how a
camera sees a flat grid. A *point* is (x, y) in pixels, and a *place* is (column, row) in cells.
"""

import numpy as np

from .finder import Array

# Ridge penalties on the eight free entries of the matrix, row by row. They hold a fit to a few
# points near to the first guess. A screen has no skew and no perspective, so there those are fixed.
FIXED = 1e9
CAMERA_PENALTY = np.diag([0.3, 0.3, 0.001, 0.3, 0.3, 0.001, 30, 30])
SCREEN_PENALTY = np.diag([0.3, FIXED, 0.001, FIXED, 0.3, 0.001, FIXED, FIXED])

MAX_RESIDUAL = 0.33  # cells; a point that is further from every whole place is an outlier
MIN_ERROR = 0.01  # cells; keeps the weights finite when the fit is exact
HALF_WEIGHT_ERRORS = 3  # a point whose residual is so many times the median counts for half
FIRST_REACH = 1.6  # cells; takes in the seed's eight neighbours
REACH_GROWTH = 1.35  # from one fit to the next
MIN_DEPTH = 1e-3  # keeps a place on or beyond the horizon from dividing by zero


def project(matrix: Array, coordinates: Array) -> Array:
    """Apply a homography to an array whose last axis is a pair of coordinates."""
    homogeneous = coordinates @ matrix[:, :2].T + matrix[:, 2]
    depth = np.maximum(homogeneous[..., 2:], MIN_DEPTH)
    return np.asarray(homogeneous[..., :2] / depth)


def residuals(places: Array) -> Array:
    """How far each place is from the nearest whole one, in cells, along the worse axis."""
    return np.asarray(np.abs(places - np.rint(places)).max(axis=-1))


def fit_outwards(points: Array, seed: Array, basis: Array, penalty: Array) -> tuple[Array, float]:
    """Return a homography that has `seed` near place (0, 0), and its median residual in cells.

    The columns of `basis` are a guess at one step right and one step down, in pixels. Under
    perspective that holds only near the seed. So the points there are rounded to whole places and
    fitted, and the fit is repeated over an ever wider circle, with less weight on points that it
    missed (iteratively reweighted least squares).
    """
    guess = np.vstack([np.column_stack([basis, seed]), (0, 0, 1)])
    guessed_places = project(np.linalg.inv(guess), points)
    from_seed = np.hypot(*guessed_places.T)
    last_reach = 4 * max(from_seed.max(), 2)  # well past every point, so that the fit settles

    places = guessed_places
    correction = np.eye(3)
    error = MAX_RESIDUAL / HALF_WEIGHT_ERRORS
    reach = FIRST_REACH
    while reach < last_reach:
        is_inlier = (residuals(places) < MAX_RESIDUAL) & (from_seed < reach)
        inliers = places[is_inlier]
        half_weight_residual = HALF_WEIGHT_ERRORS * max(error, MIN_ERROR)
        weights = 1 / (1 + (residuals(inliers) / half_weight_residual) ** 2)  # Cauchy's
        correction = _least_squares(np.rint(inliers), guessed_places[is_inlier], weights, penalty)
        places = project(np.linalg.inv(correction), guessed_places)
        error = float(np.median(residuals(places[is_inlier]))) if len(inliers) else MAX_RESIDUAL
        reach *= REACH_GROWTH
    return guess @ correction, error


def _least_squares(sources: Array, targets: Array, weights: Array, penalty: Array) -> Array:
    """The homography near the identity that takes `sources` to `targets`.

    This is the direct linear transform, solved for the difference from the identity by weighted
    least squares with a ridge `penalty`. Each pair gives one equation for x and one for y.
    """
    homogeneous = np.column_stack([sources, np.ones(len(sources))])
    zeros = np.zeros_like(homogeneous)
    x_equations = np.hstack([homogeneous, zeros, -sources * targets[:, :1]])
    y_equations = np.hstack([zeros, homogeneous, -sources * targets[:, 1:]])
    design = np.vstack([x_equations, y_equations])
    shifts = (targets - sources).T.ravel()
    weighted = design.T * np.tile(weights, 2)
    entries = np.linalg.solve(weighted @ design + penalty, weighted @ shifts)
    return np.asarray(np.eye(3) + np.append(entries, 0).reshape(3, 3))
