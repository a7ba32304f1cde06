"""Level 5: time and memory by size, and how often an item is credited for the right and the wrong cell."""

import time
import tracemalloc
from random import Random
from statistics import fmean

from market_structure_missing_facts import grade_reply, load_tasks, reference_reply
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.grading.prepared import prepared
from market_structure_missing_facts.writing.reference import write_reply

SIZES = {6: 128, 10: 64, 100: 28, 200: 28}
FRAMES = ("{what} for {where}", "{where}: {what}", "What is {what} for {where}?", "Please provide {what} ({where})")


def generated(size, count):
    return list(load_tasks(seed=1, level=5, size=size, max_examples=count))


def grade_trimmed(task):
    """Rows without their outer bars are not found whole, so they take the slow path."""
    return grade_reply(task, reference_reply(task).replace('"| ', '"').replace(' |"', '"'))


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def peak_megabytes(work):
    """Of Python's own allocations, which leave out z3's."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure_size(size, count):
    tasks, making = timed(lambda: generated(size, count))
    replies = list(map(reference_reply, tasks))
    grades, grading = timed(lambda: list(map(grade_reply, tasks, replies)))
    assert {grade.reward for grade in grades} == {1}
    _, searching = timed(lambda: list(map(grade_trimmed, tasks)))
    prepared.cache_clear()
    longest = max(tasks, key=lambda task: len(task.scenario))
    figures = (
        fmean(len(task.scenario) for task in tasks) / 1000,
        fmean(len(record_of(task)) for task in tasks) / 1000,
        *(1000 * seconds / count for seconds in (making, grading, searching)),
        peak_megabytes(lambda: generated(size, 1)),
        peak_megabytes(lambda: grade_trimmed(longest)),
    )
    print(f"| {size} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


def worded(task, fact, rng):
    variable, entity, period = task.facts[fact]
    core = next((party.core for party in task.parties if party.name == entity), None)
    short = period and (period[:3] if rng.random() < 0.5 else period.split()[0])
    where = ", ".join(filter(None, [rng.choice([entity, core]), rng.choice([period, short])]))
    what = rng.choice(task.variables[variable].phrases)
    return rng.choice(FRAMES).format(what=what, where=where) if where else what


def measure_items():
    rng, right, wrong = Random(0), [], []
    for task in load_tasks("eval", level=5):
        for fact in task.needed_facts:
            variable, entity, period = task.facts[fact]
            others = [
                at
                for at, other in enumerate(task.facts)
                if other.variable == variable
                and (other.entity == entity) != (other.period == period)
                # Without its year, a month that comes twice is taken for the one in the window.
                and not (other.entity == entity and other.period[:3] == period[:3])
            ]
            for asked, credits in [(fact, right)] * 4 + [(at, wrong) for at in rng.sample(others, min(len(others), 4))]:
                hits = grade_reply(task, write_reply([worded(task, asked, rng)], None, [])).hits
                credits.append(fact in dict(hits))
    print(f"Right cell credited: {sum(right)} of {len(right)}. Wrong member or period: {sum(wrong)} of {len(wrong)}.")


if __name__ == "__main__":
    generated(6, 4)
    print("| Size | File, kB | Record, kB | Generate, ms | Grade, ms | Loose quotes, ms | Generate, MB | Grade, MB |")
    for size, count in SIZES.items():
        measure_size(size, count)
    measure_items()
