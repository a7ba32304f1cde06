"""A rule's logic, with no words in it.

Facts are numbered. Each fact's values are cut into cells that no test tells apart, and a set of cells is a bitmask.
"""

from collections.abc import Iterator
from typing import final

from msgspec import Struct


@final
class Test(Struct, frozen=True, array_like=True, tag="t", gc=False):
    """Holds when the fact's value lies in one of `cells`."""

    fact: int
    cells: int


@final
class Ref(Struct, frozen=True, array_like=True, tag="r", gc=False):
    """Holds when a definition holds or, if `negated`, fails."""

    definition: int
    negated: bool


class Group(Struct, frozen=True, array_like=True, tag="g", gc=False):
    """Holds when at least `need` of the parts hold. A `need` of 0 stands for "none of them"."""

    need: int
    parts: "tuple[Test | Ref | Group, ...]"


Node = Test | Ref | Group


class Logic(Struct, frozen=True, gc=False):
    sizes: tuple[int, ...]
    """The number of cells of each fact."""
    cases: tuple[Node, ...]
    """Read in order: the first that holds decides."""
    outcomes: tuple[int, ...]
    """The outcome of each case, then the outcome when none holds."""
    definitions: tuple[Node, ...] = ()
    never: tuple[Node, ...] = ()
    """Conditions that no possible world meets."""


def tests_in(node: Node, definitions: tuple[Node, ...]) -> Iterator[Test]:
    """Every test that `node` reads, once for each time that it is read."""
    unread = [node]
    while unread:
        node = unread.pop()
        if type(node) is Test:
            yield node
        elif type(node) is Ref:
            unread.append(definitions[node.definition])
        else:
            unread += node.parts[::-1]


def printed_tests(node: Node, depth: int = 0, excepted: bool = False) -> Iterator[tuple[Test, int, bool]]:
    """The tests printed under `node`, each with its depth and whether it counts against the node."""
    if isinstance(node, Test):
        yield node, depth, excepted
    elif isinstance(node, Group):
        for part in node.parts:
            yield from printed_tests(part, depth + 1, excepted != (node.need == 0))
