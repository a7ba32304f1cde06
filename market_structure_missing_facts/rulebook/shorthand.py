"""What a rule file may leave out, filled in from what it has. Anything malformed is left for the schema to name."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from market_structure_missing_facts.rulebook.conditions import Fault, parse_atom
from market_structure_missing_facts.rulebook.facts import yes_or_no
from market_structure_missing_facts.rulebook.general_words import in_general_words

Mapping = dict[str, Any]
_NAME_SLOT = re.compile(r"\{(?!value\})(\w+)\}")
_SUBJECT = re.compile(r"(.+) (?:is|are|was|were) \{\}\.?")
_RANGE_FACTOR = 5
"""A number's derived range reaches this many times its highest threshold."""


def written_out(file: Any) -> Any:
    if not isinstance(file, dict) or not isinstance(file.get("facts"), dict):
        return file
    conditions = list(_texts([file.get("rule"), file.get("never")]))
    facts = {
        key: _fact(entry, _thresholds(key, conditions)) if isinstance(entry, dict) else entry
        for key, entry in file["facts"].items()
    }
    names = file["names"] if isinstance(file.get("names"), dict) else ()
    intro = "this file concerns " + " and ".join(f"{{{name}}}" for name in names)
    return {"format": 2, "intro": intro} | file | {"facts": facts}


def _fact(entry: Mapping, thresholds: list[Decimal]) -> Mapping:
    entry = {yes_or_no(key): value for key, value in entry.items()}
    kind = "boolean" if {"yes", "no"} & entry.keys() else "category" if "values" in entry else "number"
    match entry.setdefault("type", kind):
        case "boolean":
            return _boolean(entry)
        case "category":
            return _category(entry)
    return _number(entry, thresholds)


def _boolean(entry: Mapping) -> Mapping:
    for key in {"yes", "no"} & entry.keys():
        side = entry[key] if isinstance(entry[key], dict) else {"says": entry[key]}
        entry[key] = _rule_from(side.get("says")) | side
    rule = entry.get("yes", {}).get("rule")
    return ({"name": f"whether {rule}"} if rule else {}) | entry


def _category(entry: Mapping) -> Mapping:
    """A `says` with a `{}` slot serves every value that has a label and no wordings of its own."""
    says = entry.pop("says", None)
    if isinstance(entry.get("values"), dict):
        for key, value in entry["values"].items():
            value = value if isinstance(value, dict) else {"label": value}
            wordings = [text.replace("{}", str(value.get("label"))) for text in _texts(says) if value.get("label")]
            entry["values"][key] = ({"says": wordings} if wordings else {}) | value
    return _named(_rule_from(says) | entry)


def _number(entry: Mapping, thresholds: list[Decimal]) -> Mapping:
    derived = _rule_from(entry.get("says"))
    if "range" not in entry and (positive := [threshold.normalize() for threshold in thresholds if threshold]):
        # A tenth of the thresholds' last digit, but a count of days or people stays whole.
        last_digit = min(int(threshold.as_tuple().exponent) for threshold in positive)
        step = Decimal(10) ** (last_digit - 1 if last_digit else 0)
        highest = _RANGE_FACTOR * max(positive)
        is_percentage = str(entry.get("unit")).endswith("%") and max(positive) < 100
        derived |= {"step": step, "range": [0, min(highest, 100) if is_percentage else highest]}
    return _named(derived | entry)


def _named(entry: Mapping) -> Mapping:
    """ "The value of the trade is {}" names its fact."""
    subject = _SUBJECT.fullmatch(str(entry.get("rule")))
    return ({"name": subject[1]} if subject else {}) | entry


def _rule_from(says: Any) -> Mapping:
    """The first wording as a rule would put it."""
    first = next(_texts(says), None)
    if first is None:
        return {}
    return {"rule": in_general_words(first, _NAME_SLOT.findall(first)).replace("{value}", "{}")}


def _thresholds(key: str, lines: list[str]) -> list[Decimal]:
    found = []
    for line in lines:
        try:
            atom = parse_atom(line, ())
        except Fault:  # not a condition, or one that the checks will name
            continue
        if atom.name == key and atom.comparator:
            found.append(atom.threshold)
    return found


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
