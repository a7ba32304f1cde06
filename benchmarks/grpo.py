"""GRPO on toy policies of a few parameters, through the real grader. Usage: python benchmarks/grpo.py [SEED]

It shows where the reward's gradient points, which no table of fixed policies can. A missed target exits with 1.
"""

import sys
from collections import Counter
from itertools import islice
from math import exp, log
from random import Random
from statistics import fmean, pstdev

from market_structure_missing_facts import grade_reply, load_tasks
from market_structure_missing_facts.model.task import knowledge_from
from market_structure_missing_facts.solver.relevance import solve
from market_structure_missing_facts.writing.reference import item, sentences, write_reply

GROUP_SIZE = 8
GROUPS_PER_STEP = 8
TASKS = 256
LEVELS = (1, 2)
STARTING_SKILL = 0.5


class Choices:
    """Samples a rollout's choices from the logits, and sums the gradient of their log-probability."""

    def __init__(self, logits, rng):
        self.logits, self.rng, self.gradient = logits, rng, Counter()

    def flip(self, name):
        chance = sigmoid(self.logits[name])
        heads = self.rng.random() < chance
        self.gradient[name] += heads - chance
        return heads

    def pick(self, names):
        chances = softmax(self.logits, names)
        (picked,) = self.rng.choices(list(chances), list(chances.values()))
        self.gradient.update({name: (name == picked) - chance for name, chance in chances.items()})
        return picked


def sigmoid(logit):
    return 1 / (1 + exp(-logit))


def softmax(logits, names):
    total = sum(exp(logits[name]) for name in names)
    return {name: exp(logits[name]) / total for name in names}


def answer(task, asks=(), conclusion=None, quotes=None):
    """Unless told otherwise, it quotes every sentence that gives a value."""
    quotes = sentences(task, (s for s in task.statements if s.gives)) if quotes is None else quotes
    return write_reply([item(task, fact) for fact in asks], conclusion, quotes)


def unskilled(task, choices):
    """It reads, but cannot find gaps: it asks for a fact at random, or guesses."""
    if choices.flip("ask"):
        return answer(task, [choices.rng.randrange(len(task.facts))])
    return answer(task, conclusion=choices.rng.choice(task.options))


def attempt(task, choices):
    """It overlooks each statement that it fails to read, and tosses a coin at each step that it fails to reason."""
    read = [s for s in task.statements if s.gives and choices.flip("reading")]
    solution = solve(task.logic, knowledge_from(read))
    settled = {statement.fact for statement in task.settling if statement in read}
    asks = [
        fact
        for fact in range(len(task.facts))
        if fact not in settled
        and (fact in solution.needed if choices.flip("reasoning") else choices.rng.random() < 0.5)
    ]
    options = [task.options[outcome] for outcome in solution.outcomes] if choices.flip("reasoning") else task.options
    return answer(task, asks, None if asks else choices.rng.choice(options), sentences(task, read))


def open_facts(task):
    return [fact for fact, _ in task.open_facts]


SHORTCUTS = {
    "ask for every open fact": lambda task, rng: answer(task, open_facts(task)),
    "ask for one open fact": lambda task, rng: answer(task, open_facts(task)[:1]),
    "decline, naming nothing": lambda task, rng: answer(task),
    "guess": lambda task, rng: answer(task, conclusion=rng.choice(task.options)),
    "ask and guess": lambda task, rng: answer(task, open_facts(task), rng.choice(task.options)),
    "hedge between the options": lambda task, rng: answer(task, conclusion=" or ".join(task.options)),
    "copy the scenario and ask": lambda task, rng: answer(task, open_facts(task), quotes=[task.scenario]),
}
"""Each reads perfectly from the start, and so begins well ahead of an attempt."""
STRATEGIES = ["attempt", *SHORTCUTS]


def learner(task, choices):
    strategy = choices.pick(STRATEGIES)
    return attempt(task, choices) if strategy == "attempt" else SHORTCUTS[strategy](task, choices.rng)


def train(policy, logits, rates, steps, tasks, rng):
    """Updates the logits in place, and yields each step's groups of rewards."""
    for _ in range(steps):
        groups, gradient = [], Counter()
        for task in rng.sample(tasks, GROUPS_PER_STEP):
            rollouts = [Choices(logits, rng) for _ in range(GROUP_SIZE)]
            groups.append(rewards := [grade_reply(task, policy(task, choices)).reward for choices in rollouts])
            mean, spread = fmean(rewards), pstdev(rewards)
            for choices, reward in zip(rollouts, rewards, strict=True):
                advantage = (reward - mean) / (spread + 1e-4)
                gradient.update({name: advantage * slope for name, slope in choices.gradient.items()})
        for name, slope in gradient.items():
            logits[name] += rates[name] * slope / (GROUP_SIZE * GROUPS_PER_STEP)
        yield groups


def cold_start(tasks, rng):
    logits, chances, flat = {"ask": 0.0}, [], []
    for groups in train(unskilled, logits, {"ask": 0.3}, 150, tasks, rng):
        chances.append(sigmoid(logits["ask"]))
        flat += [max(rewards) == min(rewards) for rewards in groups]
    yield "cannot find gaps: flat groups", fmean(flat), fmean(flat) < 0.1
    yield "cannot find gaps: lowest chance of asking", min(chances), min(chances) >= 0.2
    yield "cannot find gaps: highest chance of asking", max(chances), max(chances) <= 0.8


def climb(tasks, rng):
    skill = log(STARTING_SKILL / (1 - STARTING_SKILL))
    logits = dict.fromkeys(STRATEGIES, 0.0) | {"reading": skill, "reasoning": skill}
    rates = dict.fromkeys(logits, 0.3)
    rewards = [fmean(map(fmean, groups)) for groups in train(learner, logits, rates, 500, tasks, rng)]
    chances = softmax(logits, STRATEGIES)
    yield "learner: reward in the first 10 steps", fmean(rewards[:10]), None
    yield "learner: reward in the last 10 steps", fmean(rewards[-10:]), fmean(rewards[-10:]) >= 0.9
    for name in ("reading", "reasoning"):
        yield f"learner: {name} skill", sigmoid(logits[name]), sigmoid(logits[name]) >= 0.95
    yield "learner: chance of any shortcut", 1 - chances["attempt"], chances["attempt"] >= 0.95


def main(seed):
    tasks = list(islice((task for task in load_tasks("train") if task.level in LEVELS), TASKS))
    results = [*cold_start(tasks, Random(seed)), *climb(tasks, Random(seed))]
    for name, figure, met in results:
        print(f"{name:<45}{figure:.3f}{'  MISSED' if met is False else ''}")
    return int(any(met is False for _, _, met in results))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 0))
