"""What a conclusion says, in any fair wording: one option, a decline, or neither. It never sees the label.

The text is first rewritten with a mark for each option that it names, so that an option's own words ("not covered")
can never be taken for a negation, a decline or another option.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from market_structure_missing_facts.grading.phrases import (
    NEGATIONS,
    SMALL,
    Phrase,
    content,
    is_respelling,
    phrases_of,
    word_set,
)

MAX_CONCLUSION = 2000


class NoOption(Enum):
    DECLINE = auto()
    UNCLEAR = auto()


_FACTS = r"(?:info\w*|facts?|data|evidence|details?|basis|record|clarification|input)"
_DECIDE = (
    r"(?:determin|conclu|decid|say|said|tell|told|know|answer|assess|establish|ascertain|resolv|reach|confirm|classif"
    r"|settl|choos|select|sure|certain|clear|possible|enough to)"
)
_DECLINE = re.compile(
    rf"\b(?:(?:not|unable|impossible|no way|too early|too soon)(?: (?:be|to|yet|able|\w+ly))* {_DECIDE}\w*"
    r"|un(?:determin|decid|clear|certain|known|resolv|sure|answer)\w*|indetermin\w+|inconclusive|ambiguous"
    rf"|(?:insufficient|inadequate|incomplete|not enough|not sufficient|missing|lack\w*(?: of)?)(?: \w+)? {_FACTS}"
    rf"|(?:more|further|additional|needs?|requires?|awaiting)(?: \w+)? {_FACTS}"
    rf"|{_FACTS}(?: \w+){{0,3}} (?:missing|needed|required|insufficient|incomplete|lacking|not (?:enough|suffic\w+))"
    r"|no (?:\w+ )?(?:conclusion|determination|decision|answer|outcome|verdict)"
    r"|depend\w*|turns on|pending|tbd|to be (?:determined|decided|confirmed)|declin\w+|abstain\w*|withh[eo]ld\w*"
    r"|defer\w*|^(?:none|null|nil|na|nothing|insufficient|not applicable)(?= \||$)|^open|^none options)\b"
)
_NO_DOUBT = re.compile(r"\b(?:no|not|nothing|never|without|despite|regardless of|whatever)(?: \w+)? \?")
_REASON = re.compile(r"\b(?:because|since|given that)\b")
_DENIED = re.compile(
    r"\b(?:not|no|non|never|neither|nor|than|instead of|rules? out|fails? to)(?: (?!or )[^\W\d]+){0,3} #(\d+)"
    r"|#(\d+)(?: \|)?(?: is)? (?:not (?:appl\w+|the case|correct|right|available|met)|no(?= \||$)|wrong|false"
    r"|incorrect|ruled out|excluded)"
)
_LEANS = re.compile(
    r"(?<!without )\b(?:probabl\w+|likel\w+|lean\w*|go with|assum\w+|presum\w+|guess|default\w*|pick)\b(?![^|]*\?)"
)
_DOUBTED = re.compile(r"\?(?:[^|#]*\| that)?[^|#]*#|\b(?:whether|if|could|may|might)\b[^|#]*#")
_HEDGED = re.compile(r"#\d+ (?:\| )?(?:or|if|only if|unless|provided)\b|\b(?:or|either|whether|necessarily)\b[^|#]*#")
_TURNS = re.compile(r"\b(?:but|however|though|nevertheless|anyway|so|therefore)\b(?![^|]*(?:\?|need|ask|see|list|#))")
_SPELLINGS = (
    (re.compile(r"^\W*n/a\b", re.IGNORECASE), "none"),
    (re.compile(r"\bU\.([SK])\."), r"U\1"),
    (re.compile("/"), " or "),
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth"]
_BY_PLACE = re.compile(rf"\b(?:({'|'.join(_ORDINALS)}) option|option ([1-5]))\b")
_FRAMING = word_set("outcome conclusion answer result option final paragraph under so therefore falls applies")
_SAME = {"within": "inside", "via": "through", "non": "not", "no": "not", "never": "not", "fails": "not"}


def read_conclusion(said: str | None, options: Sequence[str], context: str) -> str | NoOption:
    """`context` holds words that a conclusion may use without meaning any option, such as the question's."""
    if said is None or said in options:
        return NoOption.DECLINE if said is None else said
    if len(said) > MAX_CONCLUSION:
        return NoOption.UNCLEAR
    marked = _marked(said, options)
    if marked is None:
        return NoOption.UNCLEAR
    if not marked:
        return NoOption.DECLINE if not phrases_of(said) else NoOption.UNCLEAR
    marked = _NO_DOUBT.sub("", _DECLINE.sub("?", marked))
    head = _REASON.split(marked)[0]
    marked = head if "#" in head else marked
    denied = {int(before or after) for before, after in _DENIED.findall(marked)}
    named = {int(place) for place in re.findall(r"#(\d+)", marked)} - denied
    if denied and not named and len(denied) == len(options) - 1:
        named = set(range(len(options))) - denied

    leans = _LEANS.search(marked)
    is_hedged = _HEDGED.search(marked)
    is_open = len(named) != 1 or _DOUBTED.search(marked) or (is_hedged and marked.startswith("?"))
    if "?" in marked and is_open and not leans and not _TURNS.search(marked):
        return NoOption.DECLINE
    if len(named) == 1 and not is_hedged:
        return options[named.pop()]
    if not named and not denied and "?" not in marked:
        return _closest(said, options, context)
    return NoOption.UNCLEAR


def _marked(said: str, options: Sequence[str]) -> str | None:
    """The content words, with "|" between phrases and "#n" for option n. None if two options overlap in it."""
    placed = [(word, at) for at, phrase in enumerate(_phrases(said)) for word in phrase]
    placed = [(word, at) for word, at in placed if word not in SMALL or word in ("that", "with")]
    marks = [word for word, _ in placed]
    spots = [spot for spot, word in enumerate(marks) if word not in SMALL]
    telling = [marks[spot] for spot in spots]
    taken: dict[int, range] = {}
    wordings = [content(_phrases(option)) for option in options]
    for option, wording in sorted(enumerate(wordings), key=lambda pair: -len(pair[1])):
        opening = content(_phrases(options[option])[:1])
        is_negated = len(opening) > 1 and opening[0] in NEGATIONS
        for first in range(len(telling) - len(wording) + 1 if wording else 0):
            if all(map(_is_same, telling[first : first + len(wording)], wording)):
                span = range(spots[first], spots[first + len(wording) - 1] + 1)
                is_split = is_negated and placed[span[0]][1] != placed[span[1]][1]
                if is_split or (span[0] in taken and taken[span[0]] == taken.get(span[-1])):
                    continue  # "No, covered" is not "not covered", and "covered" inside "not covered" is no mention
                if not taken.keys().isdisjoint(span):
                    return None
                taken |= dict.fromkeys(span, span)
                marks[span.start : span.stop] = [f"#{option}", *[""] * (len(span) - 1)]
    written = []
    for spot, mark in enumerate(marks):
        if mark:
            written += ["|", mark] if spot and placed[spot - 1][1] != placed[spot][1] else [mark]
    marked = " ".join(written).replace("go | with", "go with")
    return marked if taken else _BY_PLACE.sub(lambda found: _by_place(found, len(options)), marked)


def _phrases(text: str) -> list[Phrase]:
    for written, meant in _SPELLINGS:
        text = written.sub(meant, text)
    return phrases_of(text)


def _by_place(found: re.Match[str], count: int) -> str:
    place = _ORDINALS.index(found[1]) if found[1] else int(found[2]) - 1
    return f"#{place}" if place < count else found[0]


def _is_same(word: str, other: str) -> bool:
    return _SAME.get(word, word) == _SAME.get(other, other) or is_respelling(word, other)


def _closest(said: str, options: Sequence[str], context: str) -> str | NoOption:
    """The one option that a short or reordered conclusion fits: it has all of the conclusion's telling words."""
    wordings = [set(content(_phrases(option))) for option in options]
    framing = _FRAMING.union(content(phrases_of(context)), ["to"]) - NEGATIONS
    telling = [
        word
        for word in set(content(_phrases(_REASON.split(said)[0])))
        if word not in framing or any(word in wording for wording in wordings)
    ]
    fitting = [
        option
        for option, wording in zip(options, wordings, strict=True)
        if all(any(_is_same(word, other) for other in wording) for word in telling)
        and (_is_negative(telling) or not _is_negative(content(_phrases(option)[:1])))
    ]
    return fitting[0] if len(fitting) == 1 and not NEGATIONS.issuperset(telling) else NoOption.UNCLEAR


def _is_negative(words: Sequence[str]) -> bool:
    return any(_SAME.get(word, word) in NEGATIONS for word in words)
