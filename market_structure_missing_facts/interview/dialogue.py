"""The course of an interview. Live play and grading both follow it from the model's replies alone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from market_structure_missing_facts.formats.records import TASKS_KEPT
from market_structure_missing_facts.grading.grade import position_of
from market_structure_missing_facts.grading.parsing import Answer, parse_reply
from market_structure_missing_facts.grading.prepared import Asks, prepared
from market_structure_missing_facts.grading.reply import texts_and_truncation
from market_structure_missing_facts.grading.scoring import Position
from market_structure_missing_facts.interview.client import respond
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.solver.relevance import solve


class Turn(NamedTuple):
    file: Task
    """The scenario and all that the client had said before this reply."""
    not_found: frozenset[int]
    """The facts that the client had said it could not find out."""
    reply: str
    truncated: bool | None
    answer: Answer | str
    """Or the reason for having none."""
    asks: Asks
    response: str | None = None
    """The client's. None ends the interview."""


@dataclass
class Interview:
    task: Task
    turns: list[Turn] = field(default_factory=list)
    not_found: frozenset[int] = frozenset()
    file: Task = field(init=False)

    def __post_init__(self) -> None:
        self.file = self.task

    @property
    def is_over(self) -> bool:
        return bool(self.turns) and self.response is None

    @property
    def response(self) -> str | None:
        """What the client says to the last reply."""
        return self.turns[-1].response

    @property
    def replies(self) -> list[str]:
        return [turn.reply for turn in self.turns]

    @property
    def transcript(self) -> list[dict[str, str]]:
        """The messages that follow the prompt."""
        said = (pair for turn in self.turns for pair in (("assistant", turn.reply), ("user", turn.response)))
        return [{"role": role, "content": text} for role, text in said if text is not None]

    def hear(self, reply: str, truncated: bool | None = False) -> str | None:
        """The client's response, or None if this reply ends the interview. One that was cut off always does."""
        answer = parse_reply(reply, truncated)
        items = () if isinstance(answer, str) else answer.items
        turn = Turn(self.file, self.not_found, reply, truncated, answer, prepared(self.task).asks(items))
        if is_asking(turn) and not truncated and len(self.turns) + 1 < self.task.max_turns:
            response, self.file, not_found = respond(self.file, [item.fact for item in items], turn.asks)
            self.not_found |= not_found
            turn = turn._replace(response=response)
        self.turns.append(turn)
        return turn.response


def is_asking(turn: Turn) -> bool:
    """Whether the reply draws no conclusion, and lists something that the client has not already given up on."""
    if isinstance(turn.answer, str) or position_of(turn.file, turn.answer) is not Position.DECLINES:
        return False
    return bool(turn.asks.facts.keys() - turn.not_found or turn.asks.unresolved or turn.asks.not_asks)


def replay(task: Task, completion: object, truncated: bool | None = None) -> Interview:
    """From a transcript, or a list of replies. Other speakers are ignored, as is whatever follows the end.

    `truncated` is about the last reply.
    """
    interview = Interview(task)
    replies, truncated = texts_and_truncation(completion, truncated)
    for number, reply in enumerate(replies, 1):
        if interview.hear(reply, truncated if number == len(replies) else False) is None:
            break
    return interview


def play(task: Task, policy: Callable[[Interview], str]) -> Interview:
    interview = Interview(task)
    while not interview.is_over:
        interview.hear(policy(interview))
    return interview


@lru_cache(maxsize=TASKS_KEPT)  # rollouts on one task mostly pass through the same files
def labelled(file: Task) -> Task:
    """The file with the label that it has after what the client has disclosed."""
    still_open = {fact for fact, _ in file.open_facts}
    if file.all_present or still_open.issuperset(disclosure.fact for disclosure in file.client or ()):
        return file
    outcomes, needed = solve(file.logic, file.knowledge)
    if len(outcomes) == 1:
        return file.model_copy(update={"conclusion": file.options[outcomes[0]], "needed_facts": ()})
    # A constraint can tie facts together so that none matters alone. Those that the task began by needing settle it.
    return file.model_copy(update={"needed_facts": needed or tuple(sorted(still_open.intersection(file.needed_facts)))})
