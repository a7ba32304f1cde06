"""Interviews of each kind, picked by how they go."""

from functools import cache

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.audit import players
from market_structure_missing_facts.audit.view import view_of
from market_structure_missing_facts.interview.dialogue import play

ONE_A_TURN = players.RIGHT_PLAY["ask for one needed fact a turn"]


@cache
def interviews(split="eval"):
    return list(load_tasks(split, mode="interview", max_examples=256))


def played(task, policy=players.reasoned):
    return play(task, lambda interview: policy(view_of(interview)))


def is_answerable(task):
    """One question a turn takes two or more, and then settles it."""
    return len(task.needed_facts) > 1 and len((game := played(task, ONE_A_TURN)).turns) > 2 and not game.not_found


def is_stuck(task):
    """The right ending is a decline."""
    return not task.all_present and played(task).turns[-1].answer.conclusion is None


def is_cut_short(task):
    """An early answer makes some other needed fact needless."""
    return not is_stuck(task) and len(played(task, ONE_A_TURN).turns) - 1 < len(task.needed_facts)


def first(kind, split="eval"):
    return next(filter(kind, interviews(split)))
