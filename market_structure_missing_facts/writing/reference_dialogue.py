"""The reference interview: each reply is the reference answer to the task as it then stands."""

from market_structure_missing_facts.interview.dialogue import Interview, labelled, play
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.reference import reference_reply


def reference_interview(task: Task) -> Interview:
    """It asks for all that is needed at once, then concludes, or names what the client could not find out."""
    return play(task, lambda interview: reference_reply(standing(interview)))


def standing(interview: Interview) -> Task:
    """The task as it now stands. A table's outcome turns on the gaps that were needed, so their answers get quoted."""
    known, task = labelled(interview.file), interview.task
    return known.model_copy(update={"turning": (*task.turning, *task.needed_facts)}) if task.turning else known


def reference_turns(task: Task) -> list[str]:
    """The replies that earn 1, in either mode."""
    return reference_interview(task).replies
