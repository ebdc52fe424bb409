"""Estimating preferences from past choices: a conditional logit, fitted by Newton's method."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MAX_STEPS = 50
_CLOSE_ENOUGH = 1e-9


@dataclass(frozen=True, eq=False)
class ChoiceSeries:
    """A series of choices of one item each. Items come in groups whose members are all alike."""

    priors: Floats
    """Each group's appeal before anything is learned."""
    traits: Floats
    """`traits[group, trait]`."""
    offered: Floats
    """`offered[choice, group]` counts the items that could have been chosen."""
    chosen: NDArray[np.int64]
    """The group of the item that was."""

    def offered_sizes(self) -> Floats:
        sizes: Floats = self.offered.sum(axis=1)
        return sizes

    def appeal(self, say: Floats, spread: float) -> Floats:
        """Each group's `prior × exp(traits · worth)`, at the most probable `worth`.

        Items are chosen in proportion to their appeal. `say` is each choice's weight in the fit.
        The prior on each trait's worth is normal, with mean 0 and standard deviation `spread`.
        """
        worth = np.zeros(self.traits.shape[1])
        for _ in range(_MAX_STEPS):
            step = self._newton_step(worth, say, spread)
            # A full step overshoots where a trait is rare among the items but usual in the choices.
            worth += step / max(np.abs(step).max(), 1)
            if np.abs(step).max() < _CLOSE_ENOUGH:
                break
        return self._appeal(worth)

    def _appeal(self, worth: Floats) -> Floats:
        return self.priors * np.exp(self.traits @ worth)

    def _newton_step(self, worth: Floats, say: Floats, spread: float) -> Floats:
        appeal = self._appeal(worth)
        totals = self.offered @ appeal
        usual = self.offered @ (appeal[:, None] * self.traits) / totals[:, None]
        expected_picks = (say / totals) @ self.offered * appeal
        slope = say @ (self.traits[self.chosen] - usual) - worth / spread**2
        curvature = (
            self.traits.T @ (expected_picks[:, None] * self.traits)
            - usual.T @ (say[:, None] * usual)
            + np.eye(len(worth)) / spread**2
        )
        return np.linalg.solve(curvature, slope).astype(np.float64)
