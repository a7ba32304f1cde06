"""A run's folder records the settings that decide its results, so that it is resumed only under the same ones."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import JsonValue, TypeAdapter, ValidationError

from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.catalog.lookup import TaskIndex
from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.files import numbered_lines, replacing
from market_structure_missing_facts.options import JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import RESULT_FILES, read_rollouts

Settings = dict[str, JsonValue]
_FILE = "settings.json"
_MAY_CHANGE = {"base_url", "judge_base_url", "concurrency", "timeout", "retry_budget"}
"""No reply depends on these, and a URL can hold a key."""


def settings_of(model: ModelOptions, tasks: TaskOptions, judge: JudgeOptions, passed: Sequence[str]) -> Settings:
    settings: Settings = {"vf_eval": installed_runner().module, "vf_eval_flags": list(passed)}
    for options in (model, tasks, judge):
        settings |= options.model_dump(mode="json", exclude=_MAY_CHANGE)
    if model.extra_body:  # some gateways take a key there
        settings["extra_body"] = hashlib.sha256(model.extra_body.encode()).hexdigest()
    return settings


def save_settings(folder: Path, settings: Settings) -> None:
    with replacing(folder / _FILE) as file:
        file.write(json.dumps(settings, indent=2).encode())


def reopen(folder: Path, settings: Settings, tasks: TaskOptions) -> int:
    """Leaves only the scored rollouts in the run's results, so that the rest are run again, and counts them."""
    _check_settings(folder, settings)
    kept = 0
    for results in [path for name in RESULT_FILES for path in folder.rglob(name)]:
        scored = {each.line: each.id for each in read_rollouts(results, TaskIndex()) if each.status == "scored"}
        if set(scored.values()) - {task.id for task in select_tasks(tasks)}:  # vf-eval would drop or mix them
            raise InputError(f"{folder} was run on other tasks, so the rules or this package have changed since")
        if not scored:
            results.unlink()
            continue
        with replacing(results) as file:
            file.writelines(line.rstrip() + b"\n" for number, line in numbered_lines(results) if number in scored)
        kept += len(scored)
    return kept


def _check_settings(folder: Path, settings: Settings) -> None:
    try:
        saved = TypeAdapter(Settings).validate_json((folder / _FILE).read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValidationError):
        raise InputError(f"{folder} is not the folder of a run: it has no readable {_FILE}") from None
    if changed := [name for name in settings if saved.get(name) != settings[name]]:
        earlier = ", ".join(f"{name.replace('_', '-')} {json.dumps(saved.get(name))}" for name in changed)
        raise InputError(f"{folder} was started with other settings: {earlier}. Repeat its command, with --resume")
