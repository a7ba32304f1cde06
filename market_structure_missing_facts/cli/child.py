"""One `vf-eval` process. It talks only to our relay, and is given neither a key nor the providers' addresses."""

import os
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from market_structure_missing_facts.adapters.relay import Relay
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.audit.server import serving
from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.options import JudgeOptions, ModelOptions, TaskOptions
from market_structure_missing_facts.results.reading import RESULT_FILES

_SECONDS_TO_STOP = 5


def run_vf_eval(
    model: ModelOptions,
    tasks: TaskOptions,
    judge: JudgeOptions,
    folder: Path,
    advance: Callable[..., None],
    passed: Sequence[str] = (),
) -> Path:
    """Returns the results file, whose lines are counted for the progress bar as they land.

    A folder that holds results is resumed.
    """
    relay, runner = Relay(model, judge), installed_runner()
    folder.mkdir(exist_ok=True)
    log = folder / "vf-eval.log"
    passwords = dict.fromkeys((model.api_key_var, judge.judge_api_key_var), relay.password)
    environment = {**os.environ, **passwords, "no_proxy": "*", "NO_PROXY": "*"}
    with serving(relay.to_model) as model_url, serving(relay.to_judge) as judge_url, log.open("ab") as errors:
        relayed_model = model.model_copy(update={"base_url": model_url})
        relayed_judge = judge.model_copy(update={"judge_base_url": judge_url if judge.judge_model else None})
        command = runner.command(relayed_model, tasks, relayed_judge, folder)
        if earlier := results_under(folder):
            command += runner.resuming(earlier, relayed_model, tasks, relayed_judge)
        command += passed
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors, env=environment)
        try:
            _follow(process, folder, advance)
        finally:
            _stop(process)
    results = results_under(folder)
    if process.returncode or results is None:
        tail = "\n".join(log.read_text(errors="replace").splitlines()[-12:])
        saved = f"\nThe rollouts that finished are in {results}" if results else ""
        raise InputError(f"vf-eval stopped with status {process.returncode}. The end of {log}:\n{tail}{saved}")
    return results


def results_under(folder: Path) -> Path | None:
    """The results file, once it holds something."""
    return next((path for name in RESULT_FILES for path in folder.rglob(name) if path.stat().st_size), None)


def _follow(process: subprocess.Popen[bytes], folder: Path, advance: Callable[..., None]) -> None:
    results, read = None, 0
    while process.returncode is None:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.25)
        if results := results or results_under(folder):
            with results.open("rb") as file:
                file.seek(read)
                advance(sum(line.endswith(b"\n") for line in file))
                read = file.tell()


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_STOP)
    finally:
        process.kill()
        process.wait()
