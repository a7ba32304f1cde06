"""Tasks as JSON Lines: the record with the fields that users read added to it, or a row for a trainer."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from pydantic_core import to_json

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import numbered_lines
from market_structure_missing_facts.formats.records import read_task, record_of
from market_structure_missing_facts.interview.dialogue import Interview, labelled
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.options import ENVIRONMENT_ID
from market_structure_missing_facts.writing.derivation import derivation
from market_structure_missing_facts.writing.prompt import Messages, messages
from market_structure_missing_facts.writing.reference import item, reference_reply
from market_structure_missing_facts.writing.reference_dialogue import reference_interview, reference_turns

DerivationPlace = Literal["text", "think", "field", "none"]


def exported_line(task: Task, system_role: bool = True) -> bytes:
    derived = {
        "prompt": messages(task, system_role),
        "all_present": task.all_present,
        "needed": [item(task, fact) for fact in task.needed_facts],
        "open": [item(task, fact) for fact, _ in task.open_facts],
        "derivation": derivation(task),
        "reference": reference_reply(task),
    }
    derived |= {"reference_turns": reference_turns(task)} if task.mode == "interview" else {}
    return to_json(task.model_dump(exclude_defaults=True) | derived) + b"\n"


def read_tasks(path: Path) -> Iterator[Task]:
    return (task for task, _ in checked_lines(path))


def checked_lines(path: Path) -> Iterator[tuple[Task, bytes]]:
    for number, line in numbered_lines(path):
        try:
            yield read_task(line), line
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None


def assistant(text: str, reasoning: str = "") -> Messages:
    return [{"role": "assistant", "content": text} | ({"reasoning_content": reasoning} if reasoning else {})]


def dialogue(interview: Interview, said: Iterable[Messages]) -> Messages:
    """What the model `said` in each turn, with our own client's responses between."""
    return [
        message
        for turn, own in zip(interview.turns, said, strict=False)
        for message in (*own, *([{"role": "user", "content": turn.response}] if turn.response else []))
    ]


def sft_rows(task: Task, prompt: Messages, completion: Messages) -> list[bytes]:
    """Lines for TRL's `SFTTrainer`. Each reply has its own, or the trainer would learn to write the client's lines."""
    return [
        to_json({"id": task.id, "family": task.family, "prompt": prompt + completion[:at], "completion": [said]})
        + b"\n"
        for at, said in enumerate(completion)
        if said["role"] == "assistant"
    ]


def sft_line(task: Task, system_role: bool = True, place: DerivationPlace = "text") -> bytes:
    """One line for each of the reference's replies."""
    interview = reference_interview(task)
    said = (_worked(labelled(turn.file), turn.reply, place) for turn in interview.turns)
    return b"".join(sft_rows(task, messages(task, system_role), dialogue(interview, said)))


def _worked(task: Task, answer: str, place: DerivationPlace) -> Messages:
    working = "" if place == "none" else derivation(task)
    before = {"text": f"{working}\n\n", "think": f"<think>\n{working}\n</think>\n\n"}.get(place, "")
    return assistant(before + answer, working if place == "field" else "")


def verl_line(task: Task, system_role: bool = True) -> bytes:
    row = {
        "data_source": ENVIRONMENT_ID,
        "prompt": messages(task, system_role),
        "ability": "reasoning",
        "reward_model": {"style": "rule", "ground_truth": record_of(task)},
        "extra_info": {"split": task.split, "task_id": task.id, "task_level": task.level},
    }
    return to_json(row) + b"\n"
