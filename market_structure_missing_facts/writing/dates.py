"""The date of a file, and of records inside and outside the window that a rule allows."""

from datetime import date, timedelta
from random import Random

WINDOW_NOTE = (
    "A record made more than twelve months before the date of the file is no evidence of the present position."
)
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
"""`strftime` would follow the machine's locale."""


def spell_date(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def file_date(rng: Random) -> date:
    return _weekday(date(2026, 1, 5) + timedelta(rng.randrange(355)))


def record_date(today: date, stale: bool, rng: Random) -> str:
    """Never within a month of the window's edge, so that nothing turns on how days are counted."""
    return spell_date(_weekday(today - timedelta(rng.randint(400, 900) if stale else rng.randint(3, 325))))


def _weekday(day: date) -> date:
    return day - timedelta(max(0, day.weekday() - 4))
