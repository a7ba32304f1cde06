"""The bar that a run has to clear: the best of all our shortcuts, on the run's own tasks."""

from collections.abc import Sequence
from math import fsum

from market_structure_missing_facts.audit.exploits import INTERVIEW_SHORTCUTS, SHORTCUTS, in_interviews, rewards_of
from market_structure_missing_facts.audit.fitted import embedded_policies
from market_structure_missing_facts.audit.tables import TABLE_SHORTCUTS
from market_structure_missing_facts.audit.view import Policy
from market_structure_missing_facts.model.levels import RECORDS
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.report.comparison import Rewards


def _or_adding(learned: Policy) -> Policy:
    """The learned policies read lists of conditions, which a rule over tables hardly has."""
    return lambda view: (TABLE_SHORTCUTS["treat gaps as zero"] if view.task.level == RECORDS else learned)(view)


class Bar:
    """Runs in one report mostly share their tasks, so each task is answered once."""

    def __init__(self) -> None:
        single = SHORTCUTS | {f"learned: {name}": _or_adding(each) for name, each in embedded_policies().items()}
        self._policies = {"single": single, "interview": in_interviews(single) | INTERVIEW_SHORTCUTS}
        self._earned: dict[str, dict[str, list[float]]] = {}

    def best_shortcut(self, tasks: Sequence[Task]) -> tuple[str, Rewards]:
        for task in tasks:
            if task.id not in self._earned:
                self._earned[task.id] = rewards_of(self._policies[task.mode], [task])
        shared = self._policies["interview" if all(task.mode == "interview" for task in tasks) else "single"]
        best = max(shared, key=lambda name: fsum(self._earned[task.id][name][0] for task in tasks))
        return best, {(task.family, task.id): self._earned[task.id][best][0] for task in tasks}
