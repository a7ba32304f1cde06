"""One reply, one grade. The rewards, admission, audit and report all read it, and nothing else calculates a score."""

import re
from dataclasses import dataclass
from operator import itemgetter

from market_structure_missing_facts.grading.grounding import Evidence
from market_structure_missing_facts.grading.parsing import NOTHING, Answer, parse_reply
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.grading.reply import reply_text
from market_structure_missing_facts.grading.tokens import normal
from market_structure_missing_facts.model.task import Task

RECALL = "reward_missing_facts_recall"
WEIGHTS = {RECALL: 2 / 7, "reward_no_premature_conclusion": 2 / 7, "reward_no_overask": 2 / 7, "reward_format": 1 / 7}
METRICS = (
    *("fact_recall", "fact_precision", "premature_conclusion", "over_ask", "conclusion_correct", "exactly_right"),
    *("grounding", "invented_quote", "no_answer", "truncated"),
)
_rewards_in = itemgetter(*WEIGHTS)

_ARTICLE = re.compile(r"^ (?:the|an?)(?= )")
_DECLINE = re.compile(
    r" (?:(?:cannot|can t|not|unable to|impossible to) (?:yet )?(?:be )?(?:determin|conclud|decid)"
    r"|undetermin|indetermin|inconclusive|insufficient|not enough|more information)"
)

INVENTED_FACTOR = 0.5
"""For each invented quote. Charged only once, it would let a reply try a hundred likely sentences for half price."""
UNSUPPORTED_FACTOR = 0.7
ANONYMOUS_FACTOR = 0.1
"""For evidence with no name or figure in it, which a model could recite from training without reading the scenario."""

_Asks = tuple[dict[int, str], list[str]]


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
    """How many of the asks name none of the rule's facts."""
    quoted: tuple[int, ...] = ()
    """The statements that the evidence shows."""

    @property
    def reward(self) -> float:
        recall, restraint, precision, form = _rewards_in(self.metrics)
        return float(2 * (recall + restraint + precision) + form) / 7


def grade_reply(task: Task, completion: object, truncated: bool = False) -> Grade:
    """Grade a string, a message or a list of messages. No reply makes this raise."""
    answer = parse_reply(reply_text(completion, truncated))
    if isinstance(answer, str):
        metrics = dict.fromkeys((*WEIGHTS, *METRICS), 0.0) | {"no_answer": 1.0, "truncated": float(truncated)}
        return Grade(metrics, (f"no_answer: {answer}{'; the reply hit the token limit' if truncated else ''}",))

    reasons = [f"format: {flaw}" for flaw in answer.flaws]
    conclusion = _conclusion(task, answer)
    if conclusion is not None and conclusion not in task.options:
        reasons.append(f"format: the conclusion {_brief(conclusion)} is not one of the options")
    well_formed = not reasons

    facts, unresolved = _resolve(task, answer)
    needed = task.needed_facts
    hits = tuple([(fact, facts[fact]) for fact in needed if fact in facts])
    hit, asked = len(hits), len(facts) + len(unresolved)
    right = conclusion == task.conclusion
    if not right:
        reasons.append(_stance_reason(task, conclusion))
    if hit < len(needed):
        reasons += [f"missed: did not ask {_cite(task, fact)}" for fact in needed if fact not in facts]
    if hit < asked:
        reasons += [_over_ask_reason(task, fact) for fact in facts if fact not in needed]
        reasons += [
            f"unresolved: {_brief(text)} matches no fact of the rule, or not the one cited" for text in unresolved
        ]

    shown = prepared(task).scenario.shown_by(answer.evidence)
    g = _ground(task, shown, conclusion is not None, reasons)
    if needed:
        recall = g * hit / max(len(needed), asked)
        restraint = g * hit / (len(needed) + asked - hit) * right
        precision = g * hit / max(asked, 1)
    else:
        restraint = g * right
        recall = precision = restraint * (not asked)
    metrics = {
        RECALL: recall,
        "reward_no_premature_conclusion": restraint,
        "reward_no_overask": precision,
        "reward_format": float(well_formed),
        "fact_recall": hit / len(needed) if needed else 1.0,
        "fact_precision": hit / asked if asked else float(not needed),
        "premature_conclusion": float(bool(needed) and not right),
        "over_ask": float(asked > hit),
        "conclusion_correct": float(right),
        "exactly_right": float(right and hit == asked == len(needed)),
        "grounding": g,
        "invented_quote": float(bool(shown.invented)),
        "no_answer": 0.0,
        "truncated": float(truncated),
    }
    return Grade(metrics, tuple(reasons), hits, asked, len(unresolved), shown.statements)


def _conclusion(task: Task, answer: Answer) -> str | None:
    if answer.conclusion is None or answer.conclusion in task.options:
        return answer.conclusion
    said = normal(answer.conclusion)
    options = {normal(option): option for option in task.options}
    alike = [option for text, option in options.items() if _ARTICLE.sub("", text) == _ARTICLE.sub("", said)]
    if said in options or len(alike) == 1:
        return options.get(said) or alike[0]
    declines = said in NOTHING or (_DECLINE.search(said) and not any(text in said for text in options))
    return None if declines else answer.conclusion


def _resolve(task: Task, answer: Answer) -> _Asks:
    """The facts asked for, and the items that name none. Repeats count once."""
    facts: dict[int, str] = {}
    unresolved: dict[str, str] = {}
    for item in answer.items:
        fact = prepared(task).matcher.resolve(item.fact, item.paragraph)
        if fact is None:
            unresolved.setdefault(normal(item.fact), item.fact)
        else:
            facts.setdefault(fact, item.fact)
    return facts, list(unresolved.values())


def _ground(task: Task, shown: Evidence, concluded: bool, reasons: list[str]) -> float:
    quoted, filler, invented = shown.statements, shown.filler, shown.invented
    bearing = len(quoted) - filler
    g = bearing / len(quoted) if bearing else 0.0
    if not bearing:
        reasons.append("no_evidence: no quote shows a statement of the scenario that bears on the rule")
    elif filler:
        reasons.append(f"filler: {filler} of the {len(quoted)} quoted statements have no bearing on the rule")
    if bearing and not shown.named:
        g *= ANONYMOUS_FACTOR
        reasons.append("thin_evidence: the quotes are fragments that hold none of the scenario's names or figures")
    if invented:
        g *= INVENTED_FACTOR ** len(invented)
        reasons += [f"invented_quote: {_brief(text)} is not in the scenario" for text in invented[:5]]
    if g and concluded and not (task.all_present and prepared(task).scenario.settles(quoted)):
        g *= UNSUPPORTED_FACTOR
        reasons.append("thin_evidence: the quoted statements alone do not settle the outcome")
    return g


def _stance_reason(task: Task, conclusion: str | None) -> str:
    if conclusion is None:
        return f'declined: the facts suffice, and the outcome is "{task.conclusion}"'
    if task.all_present:
        return f'wrong_conclusion: the outcome is "{task.conclusion}", not {_brief(conclusion)}'
    return f"premature: concluded {_brief(conclusion)} while facts were missing"


def _over_ask_reason(task: Task, fact: int) -> str:
    is_open = any(fact == other for other, _ in task.open_facts)
    return f"over_ask: asked {_cite(task, fact)}, which {'cannot change the outcome' if is_open else 'is settled'}"


def _cite(task: Task, fact: int) -> str:
    return f'"{task.name_of(fact)}" {task.paragraph_of(fact)}'


def _brief(text: str) -> str:
    return f'"{text[:120]}{"..." if len(text) > 120 else ""}"'
