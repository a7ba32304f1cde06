"""Any task as an interview. Only its instructions, its mode and its id change."""

from math import ceil

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import with_id
from market_structure_missing_facts.model.task import Mode, Task

NOT_FOUND_CHANCE = 0.2
"""That the client cannot find out an open fact."""
TURN_STEP = 10
"""The limit is a multiple of this, so that it does not tell how many facts are open."""
SPARE_TURNS = 2
"""Beyond one for each open fact: one to end with, and one to reword a question."""

_PROTOCOL = """\
This is an interview. You may reply up to {turns} times, each time in that format. If you list missing facts and do \
not conclude, the client answers and you go on. You may ask for them together or one at a time. The client's answers \
are reliable and up to date, and count as part of the scenario. A conclusion ends the interview. So does a list that \
holds only facts which the client has said it could not find out: end that way if they are all that you still need."""


def in_mode(task: Task, mode: Mode) -> Task:
    if mode == "single" or task.mode == mode:
        return task
    if task.client is None:
        raise InputError(f"task {task.id} holds no answers for a client, so it cannot be played as an interview")
    turns = TURN_STEP * ceil((len(task.open_facts) + SPARE_TURNS) / TURN_STEP)
    instructions = f"{task.instructions}\n\n{_PROTOCOL.format(turns=turns)}"
    interview = task.model_copy(update={"mode": mode, "max_turns": turns, "instructions": instructions})
    return with_id(interview, origin=task.id)
