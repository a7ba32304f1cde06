"""The flags that a user may pass through to `vf-eval`.

They are listed, because too many others can name an endpoint, a harness, an upload or a config file that does.
"""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.keys import Redactor

_CLASSIC = ("--sampling-args", "--state-columns", "--max-retries", "--verbose")
_V1 = (
    *("--sampling.*", "--select.*", "--env.timeout.*", "--env.retries.*", "--env.agent.timeout.*"),
    *("--env.agent.retries.*", "--env.agent.max-*", "--verbose"),
)
_FLAG = re.compile(r"-(?![\d.]+$)")


def check_passed(arguments: Sequence[str], classic: bool, redactor: Redactor) -> None:
    allowed = _CLASSIC if classic else _V1
    for position, argument in enumerate(arguments):
        name, _, value = argument.partition("=")
        if redactor.reply(argument) != argument:
            raise InputError("a flag for vf-eval holds a key, and vf-eval would save it")
        if argument.startswith("@") or value.startswith("@"):
            raise InputError("a config file cannot be passed to vf-eval, because it could replace the relay")
        is_flag = _FLAG.match(argument)
        if (is_flag or not position) and not any(fnmatchcase(name.replace("_", "-"), flag) for flag in allowed):
            refused = redactor.error(name) if is_flag else "a bare value"
            raise InputError(f"{refused} cannot be passed to vf-eval. This release takes {', '.join(allowed)}")
