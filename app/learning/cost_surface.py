"""The squared error as a surface over two weights, and the paths that descend it."""

from typing import NamedTuple

import numpy as np

from app.compiled.records import Floats
from app.evaluation.model import WEIGHT_LIMIT

CONTOURS, CONTOUR_POINTS = 10, 121
FLAT = 1e-9
"""A curvature this small beside the other is none."""
SETTLED = 0.05
"""Of the error that there was to lose."""
RUNAWAY = 100


class Descent(NamedTuple):
    points: Floats
    errors: Floats
    verdict: str


class Surface:
    """E(w) = mean of (target - x.w)^2, which is a bowl: least + (w - optimum)' C (w - optimum)."""

    def __init__(self, x: Floats, targets: Floats, start: Floats) -> None:
        self.x, self.targets, self.start = x, targets, start
        self.curvature = x.T @ x / len(x)
        self.curvatures, self.axes = np.linalg.eigh(self.curvature)
        self.optimum = start + np.linalg.lstsq(x, targets - x @ start, rcond=FLAT**0.5)[0]
        self.least = float(np.mean((targets - x @ self.optimum) ** 2))
        self.stable_rate = 2 / float(self.curvatures[-1])
        self.is_unique = bool(self.curvatures[0] > FLAT * self.curvatures[-1])

    def errors(self, points: Floats) -> Floats:
        away = points - self.optimum
        errors: Floats = self.least + np.einsum("pi,ij,pj->p", away, self.curvature, away)
        return errors

    def view(self, *others: Floats) -> tuple[Floats, Floats]:
        """The corners of a square about the start, the optimum and these points."""
        points = np.array([self.start, self.optimum, *others])
        low, high = points.min(axis=0), points.max(axis=0)
        reach = max(0.75 * (high - low).max(), 1.0)
        return (low + high) / 2 - reach, (low + high) / 2 + reach

    def contours(self, low: Floats, high: Floats) -> list[tuple[float, Floats]]:
        """Ellipses that fill the view, closer together towards the optimum."""
        corners = np.array([low, high, [low[0], high[1]], [high[0], low[1]]])
        furthest = np.sqrt(self.errors(corners).max() - self.least)
        angles = np.linspace(0, 2 * np.pi, CONTOUR_POINTS)
        curvatures = np.maximum(self.curvatures, FLAT * self.curvatures[-1])
        unit = np.column_stack([np.cos(angles), np.sin(angles)]) / np.sqrt(curvatures) @ self.axes.T
        radii = furthest * (np.arange(1, CONTOURS + 1) / (CONTOURS + 1)) ** 2
        return [(self.least + radius**2, self.optimum + radius * unit) for radius in radii]

    def batch(self, rate: float, steps: int) -> Descent:
        """w += rate * the mean of x * error, over all the examples."""
        points = [self.start]
        while len(points) <= steps and abs(points[-1]).max() < WEIGHT_LIMIT:
            points.append(points[-1] - rate * self.curvature @ (points[-1] - self.optimum))
        errors = self.errors(np.array(points))
        if rate >= self.stable_rate:
            verdict = "diverging"
        else:
            verdict = "overshooting" if rate > self.stable_rate / 2 else self._pace(errors)
        return Descent(np.array(points), errors, verdict)

    def lms(self, rate: float, steps: int) -> Descent:
        """w += rate * x * error, for one example at a time, in a fixed random order."""
        points = [self.start]
        order = np.resize(np.random.default_rng(0).permutation(len(self.x)), steps)
        for x, target in zip(self.x[order], self.targets[order], strict=True):
            if abs(points[-1]).max() < WEIGHT_LIMIT:
                points.append(points[-1] + rate * x * (target - x @ points[-1]))
        errors = self.errors(np.array(points))
        late = errors[len(errors) // 2 :].mean() - self.least
        if errors[-1] > RUNAWAY * errors[0]:
            verdict = "diverging"
        elif late > errors[0] - self.least or rate * np.trace(self.curvature) > 1:
            verdict = "overshooting"
        else:
            verdict = self._pace(errors)
        return Descent(np.array(points), errors, verdict)

    def _pace(self, errors: Floats) -> str:
        has_settled = errors.min() - self.least <= SETTLED * (errors[0] - self.least)
        return "converging" if has_settled else "creeping"
