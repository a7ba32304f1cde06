"""Text with each name's slot replaced by what the rule calls it: "the client" for `{client}`."""

import re
from collections.abc import Iterable


def in_general_words(text: str, keys: Iterable[str], usage: str = "") -> str:
    """A role takes the capitals that it has in `usage`, as "the ATS" does."""
    for key in keys:
        role = key.replace("_", " ")
        role = role.upper() if f"the {role.upper()}" in usage else role
        own = re.escape(role)
        text = re.sub(rf"(?:\bthe )?(?:{own} )?\{{{re.escape(key)}\}}(?: {own}\b)?", f"the {role}", text, flags=re.I)
    return text


def with_first_name(clause: str, keys: Iterable[str]) -> str | None:
    """The other way round, for the first role in a rule's clause. None if it has no role."""
    slots = {key.replace("_", " ").lower(): f"{{{key}}}" for key in keys}
    role = slots and re.search(rf"\bthe ({'|'.join(map(re.escape, slots))})(?![\w-])", clause, flags=re.I)
    return clause[: role.start()] + slots[role[1].lower()] + clause[role.end() :] if role else None
