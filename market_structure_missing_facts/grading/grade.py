"""One reply, one grade. The rewards, admission, audit and report all read it, and nothing else calculates a score."""

from collections.abc import Container
from dataclasses import dataclass
from operator import itemgetter

from market_structure_missing_facts.grading.conclusions import NoOption, read_conclusion
from market_structure_missing_facts.grading.grounding import Evidence, brief
from market_structure_missing_facts.grading.parsing import Answer, parse_reply
from market_structure_missing_facts.grading.prepared import Asks, prepared
from market_structure_missing_facts.grading.reply import text_and_truncation, texts_and_truncation
from market_structure_missing_facts.grading.scoring import Position, rewards
from market_structure_missing_facts.model.task import Task

RECALL = "reward_missing_facts_recall"
WEIGHTS = {RECALL: 2 / 7, "reward_no_premature_conclusion": 2 / 7, "reward_no_overask": 2 / 7, "reward_format": 1 / 7}
METRICS = (
    *("fact_recall", "fact_precision", "premature_conclusion", "over_ask", "conclusion_correct", "exactly_right"),
    *("grounding", "invented_quote", "no_answer", "truncated"),
)
INTERVIEW_METRICS = ("turns", "questions")
_rewards_in = itemgetter(*WEIGHTS)


@dataclass(frozen=True)
class Grade:
    metrics: dict[str, float]
    """The four rewards and the weight-0 metrics, by name."""
    reasons: tuple[str, ...]
    """Why points were lost, each as `code: explanation`."""
    hits: tuple[tuple[int, str], ...] = ()
    """Each needed fact that was asked for, with the item that asked."""
    asked: int = 0
    unresolved: int = 0
    """How many of the asks are items that ask for none of the rule's facts."""
    quoted: tuple[int, ...] = ()
    """The statements that the evidence shows."""
    position: Position = Position.UNCLEAR
    padded: bool = False
    """Whether the evidence repeats itself or holds more than quotes of the scenario, which may cost nothing."""
    needed: tuple[int, ...] = ()
    """The facts that had to be asked for. In an interview, an answer can spare some of the task's."""
    known: Task | None = None
    """An interview's task as it stood at the last reply, to which `quoted` and `position` refer."""

    @property
    def reward(self) -> float:
        recall, restraint, precision, form = _rewards_in(self.metrics)
        return float(2 * (recall + restraint + precision) + form) / 7


def grade_reply(task: Task, completion: object, truncated: bool | None = None) -> Grade:
    """Grade a string, a message or a list of messages, such as an interview's transcript. No reply makes this raise.

    `truncated` says whether the last reply hit the token limit. If it is None, the way the text ends decides.
    """
    if task.mode == "interview":
        # Imported here, because an interview's grade is built from the parts below.
        from market_structure_missing_facts.interview.dialogue import replay
        from market_structure_missing_facts.interview.grade import grade_interview

        return grade_interview(replay(task, completion, truncated))
    text, truncated = text_and_truncation(completion, truncated)
    answer = parse_reply(text, truncated)
    if isinstance(answer, str):
        return unanswered(task, answer, truncated)

    indexes, needed = prepared(task), task.needed_facts
    position = position_of(task, answer)
    flaws = flaws_of(answer, position)
    asks = indexes.asks(answer.items)
    evidence = indexes.scenario.shown_by(answer.evidence)
    g, grounding_reasons = indexes.scenario.ground(evidence, lambda note: is_false_note(task, task, note))

    hits = tuple([(fact, asks.facts[fact]) for fact in needed if fact in asks.facts])
    wasted = len(asks.unresolved) + len(asks.not_asks)
    asked = len(asks.facts) + wasted
    right = position.is_right(bool(needed))
    metrics = rewards(set(needed), asks.facts.keys(), wasted, position, g, not flaws)._asdict()
    metrics |= measured(len(needed), len(hits), asked, right, g, evidence, truncated)
    reasons = [*flaws] if right else [*flaws, stance_reason(task, position, answer.conclusion or "")]
    reasons += [*missed_reasons(task, asks.facts), *ask_reasons(task, asks), *grounding_reasons]
    padded = is_padded(answer, evidence)
    return Grade(metrics, tuple(reasons), hits, asked, wasted, evidence.statements, position, padded, needed)


def graded_texts(task: Task, completion: object, truncated: bool | None) -> tuple[tuple[str, ...], bool | None]:
    """All of a completion that its grade depends on, by value."""
    if task.mode == "interview":
        return texts_and_truncation(completion, truncated)
    text, truncated = text_and_truncation(completion, truncated)
    return (text,), truncated


def unanswered(task: Task, why: str, truncated: bool | None) -> Grade:
    metrics = dict.fromkeys((*WEIGHTS, *METRICS), 0.0) | {"no_answer": 1.0, "truncated": float(bool(truncated))}
    reason = f"no_answer: {why}{'; the reply hit the token limit' if truncated else ''}"
    return Grade(metrics, (reason,), needed=task.needed_facts)


def measured(
    needed: int, hits: int, asked: int, right: bool, g: float, evidence: Evidence, truncated: bool | None
) -> dict[str, float]:
    """The weight-0 metrics."""
    return {
        "fact_recall": hits / needed if needed else 1.0,
        "fact_precision": hits / asked if asked else float(not needed),
        "premature_conclusion": float(bool(needed) and not right),
        "over_ask": float(asked > hits),
        "conclusion_correct": float(right),
        "exactly_right": float(right and hits == asked == needed),
        "grounding": float(g),
        "invented_quote": float(bool(evidence.invented)),
        "no_answer": 0.0,
        "truncated": float(bool(truncated)),
    }


def flaws_of(answer: Answer, position: Position) -> list[str]:
    """The reasons for losing the format reward."""
    flaws = list(answer.flaws)
    if position is Position.UNCLEAR:
        flaws.append(f"the conclusion {brief(answer.conclusion or '')} is neither one option nor a decline")
    return [f"format: {flaw}" for flaw in flaws]


def is_padded(answer: Answer, evidence: Evidence) -> bool:
    return bool(evidence.idle_words) or len(set(answer.evidence)) < len(answer.evidence)


def position_of(task: Task, answer: Answer) -> Position:
    context = " ".join([task.question, *(f"{party.name} {party.role}" for party in task.parties if party.role)])
    conclusion = read_conclusion(answer.conclusion, task.options, context)
    if isinstance(conclusion, NoOption):
        return Position.DECLINES if conclusion is NoOption.DECLINE else Position.UNCLEAR
    return Position.RIGHT_OPTION if conclusion == task.conclusion else Position.WRONG_OPTION


def is_false_note(task: Task, known: Task, note: str) -> bool:
    """Whether a note that something is absent is about facts alone that `known` settles."""
    about = prepared(task).asks([(note, "")]).facts
    return bool(about) and about.keys().isdisjoint(fact for fact, _ in known.open_facts)


def stance_reason(task: Task, position: Position, said: str) -> str:
    if position is Position.DECLINES:
        return f'declined: the facts suffice, and the outcome is "{task.conclusion}"'
    if task.all_present:
        return f'wrong_conclusion: the outcome is "{task.conclusion}", not {brief(said)}'
    return f"premature: concluded {brief(said)} while facts were missing"


def missed_reasons(task: Task, asked: Container[int]) -> list[str]:
    return [f"missed: did not ask {cite(task, fact)}" for fact in task.needed_facts if fact not in asked]


def ask_reasons(task: Task, asks: Asks) -> list[str]:
    needed = task.needed_facts
    return [
        *(_over_ask_reason(task, fact) for fact in asks.facts if fact not in needed),
        *(f"unresolved: {brief(text)} matches no fact of the rule, or not the one cited" for text in asks.unresolved),
        *(f"not_an_ask: {brief(text)} dismisses or asserts a fact, and asks for nothing" for text in asks.not_asks),
    ]


def _over_ask_reason(task: Task, fact: int) -> str:
    is_open = any(fact == other for other, _ in task.open_facts)
    return f"over_ask: asked {cite(task, fact)}, which {'cannot change the outcome' if is_open else 'is settled'}"


def cite(task: Task, fact: int) -> str:
    return f'"{task.name_of(fact)}" {task.paragraph_of(fact)}'
