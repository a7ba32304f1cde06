"""YAML to validated models, with each fault given as `file:line: cause`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.constructor import ConstructorError, RoundTripConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.tokens import ScalarToken

from market_structure_missing_facts.errors import InputError, RulebookError
from market_structure_missing_facts.rulebook.conditions import Location

MAX_BYTES = 1_000_000
MAX_WHOLE_NUMBER = 10**30
MAX_NODES = 100_000
"""Counted with aliases expanded, since a small file of nested aliases can stand for billions of nodes."""

_ENUMS = ("type", "status", "matter", "kind")
_TAGS = ("<line>", "<group>", "boolean", "category", "number")
_CAUSES = {
    "extra_forbidden": "unknown key",
    "missing": "this key is missing",
    "tuple_type": "write a list, such as [a, b]",
    **dict.fromkeys(("union_tag_invalid", "union_tag_not_found"), "needs a type: boolean, category or number"),
}
_CUT_SHORT = 'YAML drops the text from "#" on as a comment. Quote the whole text, or write a comment as "  # ..."'
Model = TypeVar("Model", bound=BaseModel)


class _Constructor(RoundTripConstructor):
    """It is a subclass so that other users of the library are not affected."""

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        """The library lets Python's own errors through, with no line, for a value such as `!!int abc`."""
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            problem = f"cannot read {str(node.value)[:30]!r} as {str(node.tag).rpartition(':')[2]}"
            raise ConstructorError(problem=problem, problem_mark=node.start_mark) from None


# Dates stay the text that they are.
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", RoundTripConstructor.construct_scalar)


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Location, int]

    def describe(self, location: Location, cause: str) -> str:
        reached: Location = ()
        for step in location:  # pydantic's paths also hold union tags, which the file does not
            if (*reached, step) in self.lines:
                reached = (*reached, step)
        return f"{self.path}:{self.lines.get(reached, 1)}: {cause}"

    def validate(self, model: type[Model], prepare: Callable[[Any], Any] = lambda data: data) -> Model:
        try:
            return model.model_validate(prepare(self.data))
        except ValidationError as error:
            faults = []
            for fault in error.errors():
                if fault["type"] == "too_short" and fault["input"] and error.error_count() > 1:
                    continue  # pydantic counts only the valid items, so this would echo another fault
                key = ".".join(str(step) for step in fault["loc"] if step not in _TAGS)
                cause = _CAUSES.get(fault["type"])
                cause = cause or fault["msg"].removeprefix("Value error, ")
                faults.append(self.describe(fault["loc"], f"{key}: {cause}" if key else cause))
            raise RulebookError(faults) from None


def rule_paths(source: Path) -> list[Path]:
    """The file itself, or the YAML files in and under a folder."""
    if source.is_file():
        return [source]
    if not source.is_dir():
        raise InputError(f"{source}: no such file or folder")
    paths = [path for path in source.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    paths = [path for path in paths if not any(part.startswith(".") for part in path.relative_to(source).parts)]
    if not paths:
        raise InputError(f"{source} holds no .yaml file. `missing-facts init {source}` writes one to start from.")
    return sorted(paths)


def read_document(path: Path) -> Document:
    if path.stat().st_size > MAX_BYTES:
        raise RulebookError([f"{path}:1: a rule file may have at most {MAX_BYTES:,} bytes"])
    lines: dict[Location, int] = {}

    def plain(node: Any, location: Location) -> Any:
        if len(lines) > MAX_NODES or len(location) > 40:
            raise RulebookError([f"{path}:{lines[location]}: the file is too large or nested too deeply"])
        if isinstance(node, dict):
            mapping = {}
            for key, value in node.items():
                name = str(key).lower()
                line = (node.lc.data or {}).get(key, [node.lc.line])[0] + 1  # type: ignore[attr-defined]
                if not isinstance(key, str | int):
                    raise RulebookError([f"{path}:{line}: put quotation marks around text that starts with a brace"])
                if name in mapping:
                    raise RulebookError([f'{path}:{line}: duplicate key "{name}"'])
                lines[*location, name] = line
                value = plain(value, (*location, name))
                mapping[name] = value.lower() if name in _ENUMS and isinstance(value, str) else value
            return mapping
        if isinstance(node, list):
            items = []
            for position, item in enumerate(node):
                lines[*location, position] = node.lc.item(position)[0] + 1  # type: ignore[attr-defined]
                items.append(plain(item, (*location, position)))
            return items
        if isinstance(node, int) and abs(node) > MAX_WHOLE_NUMBER:
            raise RulebookError([f"{path}:{lines.get(location, 1)}: this number is too large"])
        return node if node is None or isinstance(node, int) else str(node)

    yaml = YAML()
    yaml.Constructor = _Constructor
    try:
        source = path.read_bytes()
        data = yaml.load(source)
        if cut_short := [f"{path}:{line}: {_CUT_SHORT}" for line in _lines_cut_short(source)]:
            raise RulebookError(cut_short)
        return Document(path, plain(data, ()), lines)
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = str(error.problem).partition(" with value")[0]
        hint = (
            ""
            if isinstance(error, ConstructorError) or "duplicate" in cause
            else ". Check the indentation, and quote text that starts with a brace"
        )
        raise RulebookError([f"{path}:{line}: {cause}{hint}"]) from None
    except (YAMLError, RecursionError) as error:
        raise RulebookError([f"{path}:1: not readable as UTF-8 YAML: {' '.join(str(error).split())}"]) from None


def _lines_cut_short(source: bytes) -> Iterator[int]:
    """Where unquoted words run straight into a "#", as in `rule #4 of the handbook` or `order # 4`."""
    for token in YAML().scan(source) if b"#" in source else ():
        comment = (token.comment or [None])[0] if isinstance(token, ScalarToken) and token.plain else None
        follows = comment and comment.start_mark.index == token.end_mark.index + 1
        if comment and follows and " " in token.value and re.match(r"#(\S| ?\d)", comment.value):
            yield token.end_mark.line + 1
