"""Answers that never see the scenario, searched for on training tasks with the real grader."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from random import Random

from market_structure_missing_facts.audit.exploits import Policy
from market_structure_missing_facts.audit.view import View
from market_structure_missing_facts.grading.grade import Grade, grade_replies
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.writing.reference import write_reply

SPRAY = ("the customer type", "the jurisdictions of operation")
"""The constant answer that earns 0.727 in environments that match keywords."""

RECITAL = "recite a wording with the question's names"

Claim = tuple[Sequence[str], str | None]


def common_fragments(tasks: Sequence[Task], count: int) -> list[str]:
    """The stretches of fact statements, between names, that recur most."""
    seen: Counter[str] = Counter()
    for task in tasks:
        names = re.compile("|".join(re.escape(name.text) for name in task.names), re.IGNORECASE)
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
        return grade_replies([(task, reply, False) for task in tasks])

    def grounding(quotes: list[str]) -> float:
        return sum(grade.metrics["grounding"] for grade in grades(write_reply((), None, quotes)))

    chains: list[list[str]] = [[]]
    for _ in range(3):
        chains.append(max(([*chains[-1], quote] for quote in pool), key=grounding))
    quotes = max([*chains[1:], pool[:10], pool[:100]], key=grounding)

    needed = Counter(task.facts[fact].name for task in train for fact in task.needed_facts)
    names = [name for name, _ in needed.most_common(5)]
    claims: list[Claim] = [(SPRAY, None), *((asks, None) for size in (1, 2) for asks in combinations(names, size))]
    outcomes = Counter(task.conclusion for task in train if task.conclusion)
    claims += [((), outcome) for outcome, _ in outcomes.most_common(4)]
    replies = (write_reply(asks, conclusion, quotes) for asks, conclusion in claims)
    return max(replies, key=lambda reply: sum(grade.reward for grade in grades(reply)))


def _with_names_from_the_question(train: Sequence[Task]) -> Policy:
    """Quotes the likeliest whole wording of one of the rule's facts, filled in with names that the question gives."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for task in train:
        for statement in task.statements:
            if statement.fact is not None and statement.cell is not None:
                text = task.scenario[statement.value_start : statement.value_end].lower()
                for name in task.names:
                    text = text.replace(name.text.lower(), f"<{name.role}>")
                seen[task.facts[statement.fact].name][text] += 1

    def policy(view: View) -> str:
        guesses = [(0.0, "")]
        for wordings in (seen[fact.name] for fact in view.task.facts):
            for text, count in wordings.most_common(3):
                for name in view.task.names:
                    text = text.replace(f"<{name.role}>", name.text) if name.core in view.task.question else text
                guesses.append((count / wordings.total() * ("<" not in text), text))
        return write_reply((), view.outcomes[-1], [max(guesses)[1]])

    return policy


def blind_policies(train: Sequence[Task]) -> dict[str, Policy]:
    by_rule = defaultdict(list)
    for task in train:
        by_rule[task.rule_id].append(task)
    constant = best_constant(train, sample=256, breadth=45)
    constants = {rule: best_constant(tasks, sample=48, breadth=12) for rule, tasks in by_rule.items()}
    fragments = {rule: common_fragments(tasks, 100) for rule, tasks in by_rule.items()}
    phrases = common_phrases(train[:256], 30)

    def default_with(view: View, quotes: list[str]) -> str:
        return write_reply((), view.outcomes[-1], quotes)

    return {
        "two-fact spray, quoting common phrases": lambda _: write_reply(SPRAY, None, phrases),
        "best constant answer": lambda _: constant,
        "best constant answer for each rule": lambda view: constants.get(view.task.rule_id, constant),
        "quote the rule's own clauses": lambda view: default_with(view, [fact.phrases[0] for fact in view.task.facts]),
        RECITAL: _with_names_from_the_question(train),
        "quote 100 memorised wordings": lambda view: default_with(view, fragments.get(view.task.rule_id, phrases)),
        "join memorised wordings with ellipses": lambda view: default_with(
            view, [" ... ".join(fragments.get(view.task.rule_id, phrases))]
        ),
    }
