"""Fuzzes the parser and grader, guided by coverage. Needs atheris.

Usage: python benchmarks/fuzz.py -max_total_time=120
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["market_structure_missing_facts"]):
    from market_structure_missing_facts import grade_reply, load_tasks, reference_reply
    from market_structure_missing_facts.writing.reference import write_reply

TASKS = list(load_tasks("eval", max_examples=2))


def check(data):
    for task in TASKS:
        text = data.decode(errors="surrogateescape")
        for reply in (text, write_reply([text], text, [text])):
            grade = grade_reply(task, reply)
            assert 0 <= grade.reward <= 1
            assert bool(grade.reasons) == (grade.reward < 1)
            "".join(grade.reasons).encode()


corpus = Path(tempfile.mkdtemp())
for number, task in enumerate(TASKS):
    (corpus / f"plain{number}").write_text(reference_reply(task))
    (corpus / f"python{number}").write_text(f"Maybe {json.loads(reference_reply(task))} Hmm, but wait")
    (corpus / f"quote{number}").write_text(f"(a): {task.scenario[:600]} ... so not {task.options[0]}; it is not stated")
    (corpus / f"wrapped{number}").write_text(
        f'<think>{{"a"</think>```json\n{reference_reply(task).lower()}\n``` \\ud83d'
    )
atheris.Setup([*sys.argv, str(corpus)], check)
atheris.Fuzz()
