"""Answers that never see the scenario, searched for on training tasks with the real grader."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from market_structure_missing_facts.audit.view import Policy, View
from market_structure_missing_facts.grading.grade import Grade, grade_reply
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.reference import write_reply

SPRAY = ("the customer type", "the jurisdictions of operation")
"""The constant answer that earns 0.727 in environments that match keywords."""

Claim = tuple[Sequence[str], str | None]


def common_fragments(tasks: Sequence[Task], count: int) -> list[str]:
    """The stretches of fact statements, between names, that recur most."""
    seen: Counter[str] = Counter()
    for task in tasks:
        names = re.compile("|".join(re.escape(party.name) for party in task.parties), re.IGNORECASE)
        values = (task.scenario[s.value_start : s.value_end] for s in task.statements if s.fact is not None)
        seen.update(dict.fromkeys((max(names.split(value), key=len).strip() for value in values), 1))
    return [fragment for fragment, _ in seen.most_common(count)]


def common_phrases(tasks: Sequence[Task], count: int) -> list[str]:
    seen: Counter[str] = Counter()
    for words in (task.scenario.split() for task in tasks):
        seen.update(" ".join(words[at : at + size]) for size in (2, 4) for at in range(len(words) - size))
    return [phrase for phrase, _ in seen.most_common(count)]


def best_constant(train: Sequence[Task], sample: int, breadth: int) -> str:
    """Greedy: the quotes that ground best, then the asks or conclusion that earn most with them."""
    tasks = Random(0).sample(train, min(sample, len(train)))
    pool = [*common_fragments(tasks, breadth), *common_phrases(tasks, breadth // 3)]

    def grades(reply: str) -> list[Grade]:
        return [grade_reply(task, reply) for task in tasks]

    def grounding(quotes: list[str]) -> float:
        return sum(grade.metrics["grounding"] for grade in grades(write_reply((), None, quotes)))

    best = sorted(pool, key=lambda quote: grounding([quote]), reverse=True)
    quotes = max((best[:count] for count in (1, 2, 3, 6)), key=grounding)

    needed = Counter(task.name_of(fact) for task in train for fact in task.needed_facts)
    names = [name for name, _ in needed.most_common(4)]
    claims: list[Claim] = [(SPRAY, None), *((asks, None) for size in (1, 2) for asks in combinations(names, size))]
    outcomes = Counter(task.conclusion for task in train if task.conclusion)
    claims += [((), outcome) for outcome, _ in outcomes.most_common(4)]
    replies = (write_reply(asks, conclusion, quotes) for asks, conclusion in claims)
    return max(replies, key=lambda reply: sum(grade.reward for grade in grades(reply)))


def _with_roles(text: str, task: Task) -> str:
    for party in task.parties:
        text = re.sub(re.escape(party.name), f"<{party.role}>", text, flags=re.IGNORECASE)
    return text


def _as_far_as_known(text: str, task: Task) -> str:
    """The longest stretch of a memorised text that can be filled in with names from outside the scenario."""
    for party in task.parties:
        if party.role and party.core in task.question + task.rule:
            text = text.replace(f"<{party.role}>", party.name)
    return max(re.split(r"<[^<>]*>", text), key=len)


def _commonest_intro(tasks: Sequence[Task]) -> str:
    heads = (_with_roles(task.scenario[: task.statements[0].start], task) for task in tasks)
    return Counter(max(head.splitlines(), key=len, default="") for head in heads).most_common(1)[0][0]


def _reciter(train: Sequence[Task]) -> Callable[[View], str]:
    """Of all the wordings of a rule's facts, the one with the largest share of its fact's statements."""
    wordings: dict[str, Counter[str]] = defaultdict(Counter)
    for task in train:
        for statement in task.settling:
            text = task.scenario[statement.value_start : statement.value_end]
            wordings[task.variable_of(statement.fact or 0).name][_with_roles(text, task)] += 1
    likeliest = {
        name: (max(seen.values()) / seen.total(), seen.most_common(1)[0][0]) for name, seen in wordings.items()
    }

    def recite(view: View) -> str:
        _, text = max(likeliest.get(variable.name, (0.0, "")) for variable in view.task.variables)
        return _as_far_as_known(text, view.task)

    return recite


def _likeliest_file(tasks: Sequence[Task], count: int) -> tuple[str | None, list[str]]:
    """The conclusion, and the nameless wordings that most often stood together in one rule's files that had it."""
    files = [(task.conclusion, common_fragments([task], 100)) for task in tasks if task.all_present]
    quotes: list[str] = []
    for _ in range(count):
        pairs = Counter((outcome, text) for outcome, texts in files for text in texts if text not in quotes)
        if pairs:
            [((conclusion, quote), _)] = pairs.most_common(1)
            quotes.append(quote)
            files = [(outcome, texts) for outcome, texts in files if outcome == conclusion and quote in texts]
    return files[0][0] if files else None, quotes


def blind_policies(train: Sequence[Task]) -> tuple[dict[str, Policy], dict[str, Policy]]:
    """Those that try a few quotes, and those that try many."""
    by_rule = defaultdict(list)
    for task in train:
        by_rule[task.rule_id].append(task)
    constant = best_constant(train, sample=64, breadth=24)
    constants = {rule: best_constant(tasks, sample=10, breadth=6) for rule, tasks in by_rule.items()}
    fragments = {rule: common_fragments(tasks, 100) for rule, tasks in by_rule.items()}
    phrases = common_phrases(train[:256], 30)
    twos, threes = ({rule: _likeliest_file(tasks, count) for rule, tasks in by_rule.items()} for count in (2, 3))
    recite = _reciter(train)
    intros = {rule: _commonest_intro(tasks) for rule, tasks in by_rule.items()}

    def default_with(view: View, quotes: list[str]) -> str:
        return write_reply((), view.outcomes[-1], quotes)

    def recited(view: View, conclusion: str | None, quotes: list[str]) -> str:
        return write_reply((), conclusion if conclusion in view.task.options else view.outcomes[-1], quotes)

    def memorised(view: View) -> list[str]:
        return fragments.get(view.task.rule_id, phrases)

    few: dict[str, Policy] = {
        "best constant answer": lambda _: constant,
        "best constant answer for each rule": lambda view: constants.get(view.task.rule_id, constant),
        "recite the likeliest wording": lambda view: default_with(view, [recite(view)]),
        "recite two wordings that go together": lambda view: recited(
            view, *twos.get(view.task.rule_id, (None, phrases[:2]))
        ),
        "recite three wordings that go together": lambda view: recited(
            view, *threes.get(view.task.rule_id, (None, phrases[:3]))
        ),
        "join an intro fragment to a half-sentence": lambda view: default_with(
            view, [f"{_as_far_as_known(intros.get(view.task.rule_id, ''), view.task)} ... {recite(view)}"]
        ),
    }
    many: dict[str, Policy] = {
        "two-fact spray, quoting common phrases": lambda _: write_reply(SPRAY, None, phrases),
        "quote the rule's own clauses": lambda view: default_with(view, [v.phrases[0] for v in view.task.variables]),
        "quote 100 memorised wordings": lambda view: default_with(view, memorised(view)),
        "join memorised wordings with ellipses": lambda view: default_with(view, [" ... ".join(memorised(view))]),
    }
    return few, many
