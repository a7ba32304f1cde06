"""The `vf-eval` command line of whichever verifiers release is installed. It never uploads a run."""

import json
import sys
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from market_structure_missing_facts.files import replacing
from market_structure_missing_facts.options import ENVIRONMENT_ID, JudgeOptions, ModelOptions, TaskOptions


@dataclass(frozen=True)
class Runner:
    module: str
    """Where the release's `vf-eval` lives. It is run with this interpreter, whatever is on the PATH."""

    @property
    def classic(self) -> bool:
        return ".v1." not in self.module

    def command(
        self,
        model: ModelOptions,
        tasks: TaskOptions,
        judge: JudgeOptions,
        folder: Path,
        environment: str = ENVIRONMENT_ID,
    ) -> list[str]:
        chosen = tasks.model_dump(mode="json", exclude_defaults=True) | {"split": tasks.split}
        judged = judge.model_dump(mode="json", exclude_defaults=True)
        sampling = model.model_dump(include={"max_tokens", "temperature"}, exclude_none=True)
        flags: dict[str, object] = {"-m": model.model, "-r": model.rollouts, "-c": model.concurrency, "-o": folder}
        if self.classic:
            flags |= {"-b": model.base_url, "-k": model.api_key_var, "-n": -1, "-a": json.dumps(chosen | judged)}
            flags |= _flags("--", sampling)
            # As on v1, an empty reply is not asked for again, and each rollout is saved as soon as it ends.
            flags["--max-retries"] = 0
            switches = ["--independent-scoring", "--save-results"]
            switches += ["--disable-tui", "--disable-env-server", "--abbreviated-summary"]
        else:
            flags |= {
                "--client.base-url": model.base_url,
                "--client.api-key-var": model.api_key_var,
                "--run.name": "run",
            }
            flags |= _flags("--env.taskset.", chosen) | _flags("--env.taskset.task.", judged)
            flags |= _flags("--sampling.", sampling)
            switches = ["--no-push", "--no-rich"]
        arguments = [str(part) for flag in flags.items() for part in flag]
        return [sys.executable, "-c", f"from {self.module} import main; main()", environment, *arguments, *switches]

    def resuming(self, results: Path, model: ModelOptions, tasks: TaskOptions, judge: JudgeOptions) -> list[str]:
        """The flags that continue a run, once the file that `vf-eval` checks them against is brought up to date."""
        run = results.parent
        if self.classic:
            # It is rewritten in place after each rollout, so an interrupt can leave half of it.
            path = run / "metadata.json"
            saved: dict[str, Any] = {"env_id": ENVIRONMENT_ID, "model": model.model}
            saved |= {"num_examples": tasks.max_examples, "rollouts_per_example": model.rollouts}
        else:
            path = run / "configs/resolved/eval.json"
            saved = json.loads(path.read_bytes()) | {"max_concurrent": model.concurrency, "output_dir": str(run.parent)}
            saved["client"]["base_url"] = model.base_url
            saved["env"]["taskset"]["task"]["judge_base_url"] = judge.judge_base_url
        with replacing(path) as file:
            file.write(json.dumps(saved, indent=2).encode())
        return ["--resume", str(run)] if self.classic else ["--resume"]


def installed_runner() -> Runner:
    return Runner(distribution("verifiers").entry_points["vf-eval"].module)


def _flags(prefix: str, values: dict[str, object]) -> dict[str, object]:
    return {
        prefix + name.replace("_", "-"): json.dumps(value) if isinstance(value, list) else value
        for name, value in values.items()
    }
