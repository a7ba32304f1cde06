"""Differences in reward, paired by task. A lead counts only if its whole interval is above zero."""

from typing import NamedTuple

from market_structure_missing_facts.results.intervals import Estimate, cautious_estimate

Rewards = dict[tuple[str, str], float]
"""The mean reward of each task, by family and id."""


class Shortcut(NamedTuple):
    """The best one on a run's tasks."""

    name: str
    reward: Estimate
    lead: Estimate
    """The run's, over the shortcut."""

    @property
    def is_beaten(self) -> bool:
        return self.lead.low > 0

    @property
    def verdict(self) -> str:
        return "better than every shortcut that we know" if self.is_beaten else "no better than a shortcut"


def paired_difference(ours: Rewards, theirs: Rewards) -> Estimate | None:
    """Over the tasks that both have."""
    shared = sorted(ours.keys() & theirs.keys())
    return cautious_estimate(((key[0], ours[key] - theirs[key]) for key in shared), lowest=-1)


def against_shortcut(ours: Rewards, name: str, theirs: Rewards) -> Shortcut | None:
    reward = cautious_estimate((family, value) for (family, _), value in theirs.items())
    lead = paired_difference(ours, theirs)
    return Shortcut(name, reward, lead) if reward and lead else None


def verdict_on(lead: Estimate | None) -> str:
    """For a run's lead over the one ranked below it."""
    if lead is None:
        return "they have no task in common, so they cannot be compared"
    if round(lead.mean, 3) < 0:
        return "it is behind on the tasks that both scored"
    return "the lead is real" if lead.low > 0 else "the lead could be chance"
