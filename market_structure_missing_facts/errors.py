"""The errors that a user can cause and fix. Anything else that is raised is a bug."""

from collections.abc import Sequence


class InputError(ValueError):
    """A wrong option, file or task. The message names the cause."""


class RulebookError(InputError):
    """Every fault found in a rulebook, each as `file:line: cause`."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = tuple(faults)
