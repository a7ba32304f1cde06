"""An interview, turn by turn, for the report and the terminal."""

from collections.abc import Iterator
from typing import NamedTuple

from market_structure_missing_facts.grading.parsing import Answer
from market_structure_missing_facts.interview.dialogue import Interview, labelled
from market_structure_missing_facts.interview.grade import grade_interview
from market_structure_missing_facts.model.task import Task


class ShownTurn(NamedTuple):
    standing: str
    """What was still needed before the reply."""
    answer: Answer | str
    response: str | None


def shown_turns(interview: Interview) -> Iterator[ShownTurn]:
    for turn in interview.turns:
        yield ShownTurn(_standing(labelled(turn.file), turn.not_found), turn.answer, turn.response)


def summarised(interview: Interview) -> Iterator[str]:
    """A few lines for each turn, without the quotes, and then the reward."""
    for turn in interview.turns:
        yield f"  [{_standing(labelled(turn.file), turn.not_found)}]"
        if isinstance(turn.answer, Answer):
            yield f"  Model:  {turn.answer.conclusion or '; '.join(f'{item.fact}?' for item in turn.answer.items)}"
        if turn.response:
            yield f"  Client: {' '.join(turn.response.splitlines())}"
    yield f"  Reward: {grade_interview(interview).reward:.3f}"


def _standing(known: Task, not_found: frozenset[int]) -> str:
    if known.all_present:
        return f'Nothing is needed. The outcome is "{known.conclusion}".'
    needed = (
        f"{known.paragraph_of(fact)} {known.name_of(fact)}{' (the client cannot find out)' * (fact in not_found)}"
        for fact in known.needed_facts
    )
    return f"Still needed: {'; '.join(needed)}."
