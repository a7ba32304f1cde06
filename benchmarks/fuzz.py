"""Fuzzes the parser and grader, guided by coverage. Needs atheris.

Usage: python benchmarks/fuzz.py -max_total_time=120
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["market_structure_missing_facts"]):
    from market_structure_missing_facts import grade_reply, load_tasks, reference_reply

TASKS = list(load_tasks("eval", max_examples=2))


def check(data):
    for task in TASKS:
        grade = grade_reply(task, data.decode(errors="surrogateescape"))
        assert 0 <= grade.reward <= 1
        assert bool(grade.reasons) == (grade.reward < 1)
        "".join(grade.reasons).encode()


corpus = Path(tempfile.mkdtemp())
for number, task in enumerate(TASKS):
    (corpus / f"plain{number}").write_text(reference_reply(task))
    (corpus / f"wrapped{number}").write_text(
        f'<think>{{"a"</think>```json\n{reference_reply(task).lower()}\n``` \\ud83d'
    )
atheris.Setup([*sys.argv, str(corpus)], check)
atheris.Fuzz()
