"""Means with intervals that resample families, since siblings and repeated rollouts are not independent."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import stats

_Z_SQUARED = 1.96**2


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    samples: int


def estimate(samples: Iterable[tuple[str, float]], confidence: float = 0.95, rate: bool = False) -> Estimate | None:
    """From (family, value) pairs. A `rate` that is always 0 or always 1 gets a Wilson interval, not an empty one."""
    totals: dict[str, list[float]] = {}
    for family, value in samples:
        total = totals.setdefault(family, [0.0, 0.0])
        total[0] += value
        total[1] += 1
    if not totals:
        return None
    sums, counts = np.array([totals[family] for family in sorted(totals)]).T
    mean = float(sums.sum() / counts.sum())
    if rate and mean in (0, 1):
        interval = stats.binomtest(int(mean) * len(sums), len(sums)).proportion_ci(confidence, "wilson")
    elif np.ptp(sums / counts) < 1e-12:
        interval = (mean, mean)
    else:
        interval = stats.bootstrap(
            (np.arange(len(sums)),),
            lambda drawn, axis: sums[drawn].sum(axis) / counts[drawn].sum(axis),
            n_resamples=1000,
            batch=max(1, 1_000_000 // len(sums)),
            confidence_level=confidence,
            method="percentile",
            rng=np.random.default_rng(0),
        ).confidence_interval
    return Estimate(mean, float(interval[0]), float(interval[1]), int(counts.sum()))


def cautious_estimate(samples: Iterable[tuple[str, float]], lowest: float = 0.0) -> Estimate | None:
    """For figures that users read, of values from `lowest` to 1.

    Resampling sees only the families that were run, so a few alike ones would give a narrow or empty interval. This
    one also allows for the share of families that a sample of this size could have missed, with any value at all.
    """
    pairs = list(samples)
    if (found := estimate(pairs)) is None:
        return None
    families = len({family for family, _ in pairs})
    missed = _Z_SQUARED / (families + _Z_SQUARED)  # Wilson's upper limit for what was never seen
    low, high = found.mean - missed * (found.mean - lowest), found.mean + missed * (1 - found.mean)
    return found._replace(low=min(found.low, low), high=max(found.high, high))
