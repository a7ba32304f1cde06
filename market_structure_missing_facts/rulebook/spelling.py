"""The ways of writing a number with its unit. Every spelling is exact."""

from decimal import Decimal
from functools import lru_cache

STYLES = 4
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SCALES = ((10**9, " billion", "bn"), (10**6, " million", "m"))
_CURRENCIES = ("$", "€", "£", "EUR", "USD", "GBP")


@lru_cache(maxsize=16384)
def spell(value: Decimal, unit: str, style: int = 0) -> str:
    """Style 0 suits a rule. The others vary the scale word, the currency sign and the use of digits."""
    for scale, word, _ in _SCALES:
        if f"{{}}{word}" in unit:  # "${} million" must not give "$2,000 million"
            value, unit = value * scale, unit.replace(f"{{}}{word}", "{}")
    money = unit.startswith(_CURRENCIES)
    digits = f"{value.normalize():,f}"
    if money and len(digits.partition(".")[2]) == 1:
        digits += "0"
    for scale, word, suffix in _SCALES:
        if value >= scale and not value % (scale // 100) and style != 1:
            digits = f"{(value / scale).normalize():,f}{suffix if style == 2 and money else word}"
            break
    if style >= 2 and unit.startswith("{} ") and value < len(_WORDS) and not value % 1:
        digits = _WORDS[int(value)]
    if style == 3:
        unit = unit.replace("${}", "USD {}").replace("EUR {}", "€{}").replace("{}%", "{} percent")
    return unit.replace("(s)", "" if value == 1 else "s").replace("{}", digits)
