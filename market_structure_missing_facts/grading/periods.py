"""The months and quarters that an item names: "May", "2026-05", "Mar to May 2026", "Q2", "the latest month"."""

import re
from collections.abc import Sequence

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_QUARTERS = ("first", "second", "third", "fourth")
_NAMES = "|".join([*(month for month in _MONTHS if month != "may"), "sept", *(m[:3] for m in _MONTHS if m != "may")])
_MAY = r"(?-i:May|MAY)|may(?!\ (?:be|have|not|also|well|still|or|exceed|change|affect|push|take|bring|count|matter)\b)"
PERIOD = re.compile(
    rf"""\b(?:
        (?P<year>20\d\d) (?: [-/.] (?P<number>0?[1-9]|1[0-2]) (?:-\d\d)? | [-\ ]? q(?P<code>[1-4]) )
      | (?P<leading>0?[1-9]|1[0-2]) [-/.] (?P<trailing>20\d\d)
      | (?: (?P<month>{_NAMES}|{_MAY}) | q(?P<quarter>[1-4]) | (?P<ordinal>{"|".join(_QUARTERS)})\ quarter )
        (?: \.?,?\ (?:of\ )?(?P<full>20\d\d) | (?:-|\ ?['’])(?P<short>(?:20)?\d\d) )?
      | (?P<latest>(?:this|latest|current|most\ recent)\ (?:month|quarter))
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_UP_TO = re.compile(r"\s*(?:to|through|thru|until|[-–—])\s*", re.IGNORECASE)
Key = tuple[str, str]
"""A month's number or a quarter's code, and the year's last two digits if it is given."""


class Calendar:
    def __init__(self, periods: Sequence[str]) -> None:
        """`periods` are a file's own, from the earliest."""
        self._periods = periods
        self._places: dict[Key, int] = {("latest", ""): len(periods) - 1}
        for place, period in enumerate(periods):
            for name, year in map(_key, PERIOD.finditer(period)):
                self._places[name, year] = self._places[name, ""] = place  # with no year, the latest is meant

    def named_in(self, text: str) -> list[str | None]:
        """None for a period that the file does not have."""
        named: list[str | None] = []
        end, previous = 0, None
        for found in PERIOD.finditer(text):
            place = self._places.get(_key(found))
            if place is not None and previous is not None and _UP_TO.fullmatch(text, end, found.start()):
                named += self._periods[previous + 1 : place]
            named.append(None if place is None else self._periods[place])
            end, previous = found.end(), place
        return named


def _key(found: re.Match[str]) -> Key:
    year = (found["year"] or found["trailing"] or found["full"] or found["short"] or "")[-2:]
    if found["latest"]:
        return "latest", ""
    if found["month"]:
        return str(1 + [month[:3] for month in _MONTHS].index(found["month"][:3].casefold())), year
    if number := found["number"] or found["leading"]:
        return str(int(number)), year
    return f"q{found['code'] or found['quarter'] or 1 + _QUARTERS.index(found['ordinal'].casefold())}", year
