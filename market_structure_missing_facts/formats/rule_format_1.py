"""The migration of a rule file from format 1, before it is validated."""

from typing import Any


def migrate_rule_file(file: Any) -> Any:
    """In format 1 any number could be stated as a range. Format 2 allows that only for an `estimate`."""
    if not isinstance(file, dict) or file.get("format") != 1 or not isinstance(file.get("facts"), dict):
        return file
    facts = {
        key: {"estimate": True} | entry if isinstance(entry, dict) and entry.get("type") == "number" else entry
        for key, entry in file["facts"].items()
    }
    return file | {"format": 2, "facts": facts}
