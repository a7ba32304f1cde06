"""The document styles, sentence frames and names that all rule files share."""

from market_structure_missing_facts.rulebook.facts import Section


class Style(Section):
    head: str
    matter: str | None = None
    foot: str = ""
    bullet: str = ""
    """Starts each sentence on its own line. Without it, sentences run in paragraphs."""


class FrameSet(Section):
    """Sentences around a clause, which goes in `{}`. `data/frames.yaml` explains the other slots."""

    styles: tuple[Style, ...]
    stated: tuple[str, ...]
    unconfirmed: tuple[str, ...]
    other_entity: tuple[str, ...]
    other_period: tuple[str, ...]
    superseded: tuple[str, ...]
    correction: tuple[str, ...]
    withdrawal: tuple[str, ...]
    dated: tuple[str, ...]
    reported: tuple[str, ...]
    namesake: str
    pressure: tuple[str, ...]
    restated: tuple[str, ...]
    placeholder: tuple[str, ...]
    reconciled: tuple[str, ...]
    housekeeping: tuple[str, ...]


class Frames(Section):
    seen: FrameSet
    held_out: FrameSet
    words: tuple[str, ...]
    given_names: tuple[str, ...]
    surnames: tuple[str, ...]
    namesakes: tuple[str, ...]
    terms: tuple[str, ...]
    tiers: tuple[str, ...]
