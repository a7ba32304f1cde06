"""The bar that a run has to clear: the best of all our shortcuts, on the run's own tasks."""

from collections.abc import Sequence
from math import fsum

from market_structure_missing_facts.audit.exploits import SHORTCUTS, rewards_of
from market_structure_missing_facts.audit.fitted import embedded_policies
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.report.comparison import Rewards


class Bar:
    """Runs in one report mostly share their tasks, so each task is answered once."""

    def __init__(self) -> None:
        self._policies = SHORTCUTS | {f"learned: {name}": policy for name, policy in embedded_policies().items()}
        self._earned: dict[str, dict[str, list[float]]] = {}

    def best_shortcut(self, tasks: Sequence[Task]) -> tuple[str, Rewards]:
        for task in tasks:
            if task.id not in self._earned:
                self._earned[task.id] = rewards_of(self._policies, [task])
        best = max(self._policies, key=lambda name: fsum(self._earned[task.id][name][0] for task in tasks))
        return best, {(task.family, task.id): self._earned[task.id][best][0] for task in tasks}
