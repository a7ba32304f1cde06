"""The table of commands. Status 1 means that a check or some lines failed, and 2 that the input was unusable."""

import signal
import sys

from cyclopts import App, CycloptsError, Parameter

from market_structure_missing_facts.cli.terminal import INTERRUPTED, CommandFailed, warn
from market_structure_missing_facts.errors import InputError

_COMMANDS = {
    "demo": ("runs:demo", "Run vf-eval on scripted policies. Needs no key and no network."),
    "eval": ("runs:evaluate", "Evaluate a model with vf-eval. Nothing is uploaded."),
    "show": ("tasks:show", "Print a task, its label, and why each fact matters."),
    "export": ("tasks:export", "Write a split, as tasks or as rows for a trainer."),
    "generate": ("tasks:generate", "Write fresh training tasks, whole or as rows for a trainer."),
    "score": ("results:score", "Grade replies, and write one line for each, in order."),
    "admit": ("results:admit", "Label each reply, and write SFT rows and DPO pairs into a folder."),
    "report": ("results:report", "Write one HTML page that shows why a model fails, or compares runs."),
    "init": ("rules:init", "Start a rulebook with one example policy to edit."),
    "check": ("rules:check", "Validate rule files, naming the file, line and cause of each fault."),
    "audit": ("rules:audit", "Score every shortcut policy, and fail if one is over its ceiling."),
    "build": ("rules:build", "Compile a checkout's data folder into its embedded rulebook, splits and shortcuts."),
}


def run(arguments: list[str]) -> int:
    app = App(
        name="missing-facts",
        help="An RL environment for noticing that facts are missing.",
        help_format="plaintext",
        default_parameter=Parameter(negative_iterable=""),
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    for position, (name, (target, summary)) in enumerate(_COMMANDS.items()):
        app.command(f"{__package__}.{target}", name=name, help=summary, sort_key=position)
    try:
        return app(arguments, exit_on_error=False, print_error=False) or 0
    except CycloptsError as error:
        warn(_usage_error(error))
    except CommandFailed as failure:
        warn(str(failure))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        warn(str(error))
    except BrokenPipeError:
        return 0
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 2


def _usage_error(error: CycloptsError) -> str:
    from pydantic import ValidationError

    from market_structure_missing_facts.options import without_values

    return without_values(error.__cause__) if isinstance(error.__cause__, ValidationError) else str(error)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # unwinding removes half-written files
    sys.exit(run(sys.argv[1:]))
