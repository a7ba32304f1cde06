"""An answer's three fields, out of decoded JSON of any shape that a person could follow."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_FIELDS = {
    "missing_facts": re.compile(r"missing[ _-]?(?:facts?|info(?:rmation)?)"),
    "conclusion": re.compile(r"conclusion"),
    "evidence": re.compile(r"(?:supporting[ _-]?)?(?:evidences?|quot(?:e|ation)s?)"),
}
_FACT_KEY = re.compile(r"fact|question|description|text|name|item|missing")
_PARAGRAPH_KEY = re.compile(r"para|label|section|clause|provision|cit|ref|rule")
_QUOTE_KEY = re.compile(r"quot|text|sentence|evidence|excerpt")
_CONCLUSION_KEY = re.compile(r"option|outcome|conclusion|answer|result|value")
_LABEL = re.compile(r"\W*\w{1,3}(?:\W+\w{1,4})*\W*")
_MAX_DEPTH = 4


class Fields(NamedTuple):
    items: list[tuple[str, str]]
    """Each is its words and its paragraph."""
    conclusion: str | None
    evidence: list[str]
    flaws: list[str]


def fields_of(value: object, depth: int = 0) -> Fields | None:
    """None if the value holds no answer. Of several answers inside it, the last counts."""
    if isinstance(value, dict):
        keyed = _lowered(value)
        found = {name: keyed[key] for key in keyed for name, form in _FIELDS.items() if form.fullmatch(key)}
        if "missing_facts" in found or "conclusion" in found:
            flaws = [f'the answer has no "{name}" key' for name in _FIELDS if name not in keyed]
            flaws += ["the answer's keys are nested inside another object"] if depth else []
            flaws += [f'"{name}" has the wrong shape' for name in found if not _is_as_asked(name, found[name])]
            items = [item for entry in _entries(found.get("missing_facts")) for item in _items(entry)]
            quotes = [quote for entry in _entries(found.get("evidence")) for quote in _quotes(entry)]
            return Fields(items, _conclusion(found.get("conclusion")), quotes, flaws)
        value = list(value.values())
    if isinstance(value, list) and depth < _MAX_DEPTH:
        return next(filter(None, (fields_of(inner, depth + 1) for inner in reversed(value))), None)
    return None


def _is_as_asked(name: str, value: object) -> bool:
    if value is None or isinstance(value, str):
        return True
    if name == "conclusion" or not isinstance(value, list):
        return False
    return all(isinstance(entry, str) or (name == "missing_facts" and _is_item(entry)) for entry in value)


def _is_item(entry: object) -> bool:
    return isinstance(entry, dict) and isinstance(_lowered(entry).get("fact"), str)


def _items(entry: object) -> list[tuple[str, str]]:
    if isinstance(entry, dict):
        keyed = _lowered(entry)
        paragraph = _pick(keyed, _PARAGRAPH_KEY, "paragraph")
        fact = _pick({key: keyed[key] for key in keyed if key != paragraph}, _FACT_KEY, "fact")
        if fact is None and paragraph is None:  # {"(b)(2)": "whether ..."}, or the other way round
            return [item for pair in entry.items() for item in _items(list(pair))]
        others = [keyed[key] for key in keyed if key != paragraph]
        return [(_joined(keyed[fact] if fact else others), _joined(keyed[paragraph]) if paragraph else "")]
    texts = list(_texts(entry))
    labels = [text for text in texts if len(texts) > 1 and len(text) < 30 and _LABEL.fullmatch(text)][:1]
    return [(text, "".join(labels)) for text in texts if text not in labels]


def _quotes(entry: object) -> Iterator[str]:
    if isinstance(entry, dict):
        keyed = _lowered(entry)
        if key := _pick(keyed, _QUOTE_KEY, "quote"):
            return _texts(keyed[key])
        return (text for text in _texts(entry) if " " in text)  # the rest are labels
    return _texts(entry)


def _conclusion(value: object) -> str | None:
    if isinstance(value, dict):
        keyed = _lowered(value)
        key = _pick(keyed, _CONCLUSION_KEY, "option")
        value = keyed[key] if key else value
    return " or ".join(_texts(value)) or None


def _entries(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _lowered(keyed: dict[str, Any]) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in keyed.items()}


def _pick(keyed: dict[str, Any], form: re.Pattern[str], usual: str) -> str | None:
    return usual if usual in keyed else next((key for key in keyed if " " not in key and form.search(key)), None)


def _joined(value: object) -> str:
    return ", ".join(_texts(value))


def _texts(value: object, depth: int = 0) -> Iterator[str]:
    """Every scalar in the value. An escaped lone surrogate, which could not be written out again, becomes "?"."""
    if isinstance(value, dict | list):
        for inner in (value.values() if isinstance(value, dict) else value) if depth < _MAX_DEPTH else ():
            yield from _texts(inner, depth + 1)
    elif value is not None and value is not False:
        yield str(value).encode(errors="replace").decode()
