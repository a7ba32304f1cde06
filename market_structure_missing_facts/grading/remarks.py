"""Words in the evidence that do not claim to be the scenario's: labels, glosses, and notes that something is absent."""

import re
from collections.abc import Set

from market_structure_missing_facts.grading.alignment import REPORTING
from market_structure_missing_facts.grading.phrases import NEGATIONS, Phrase, content, flat, root, spaced, word_set

_TOLD = (
    r"(?:stat(?:e|es|ed|ing)|sa(?:y|ys|id)|mention\w*|specif\w+|given?|gives|provided?|provides|indicat\w+|address\w*"
    r"|tells?|told|known?|identif\w+|describ\w+|discuss\w+|clear|available)"
)
_SOURCE = r"(?:scenario|file|text|memo|notes?|records?|documents?|facts|narrative|it|this|we)"
_ABSENT = re.compile(
    rf" (?:(?:not|never|nowhere|nothing)(?: (?:else|more|is|was|been|be|\w+ly))* {_TOLD}"
    rf"|{_SOURCE}(?: \w+){{0,2}} (?:not|never|nowhere) (?:\w+ly )?(?:show|record|establish|confirm|contain|include"
    r"|disclose|settle|report|cover|reveal)\w*"
    r"|no (?:\w+ )?(?:information|mention|statement|sentence|evidence|indication|details?|data|figure|quote|reference)"
    rf"|no(?: \w+){{1,8}} (?:is|are|was|were) {_TOLD}"
    rf"|{_TOLD} nothing|nothing (?:in|about|on)|not in the {_SOURCE}|{_SOURCE} (?:omits|lacks|leaves)"
    rf"|only(?: \w+){{1,6}} {_TOLD}|silent|unstated|unspecified|unclear|nowhere(?= $)"
    r"|(?:is|are|was|were|remains?|still|left) (?:unknown|missing|absent)|(?:unknown|missing|absent)(?= $))"
    r" |^ (?:unknown|missing|absent) "
)
_DENIAL = re.compile(r" (?:false|untrue|incorrect|wrong|denied|opposite|not (?:true|correct|the case|so)) ")
_INFERS = re.compile(
    r"^ (?:and |but )?(?:so|therefore|thus|hence|meaning|showing|making|because|i e|which"
    r"|establishes|supports|proves|shows|settles|confirms|rules out|needed"
    r"|(?:this|that|these) (?:is|was|are|does|\w+s)) "
)
_VERDICT = re.compile(
    r" (?:therefore|satisf\w+|met|meets|(?:ir)?relevant|(?:im)?material|decoy|superseded|outdated|outcome|conclusion"
    r"|paragraph (?:is|does|holds|fails|applies)|(?:settles|fails|under|for|per) paragraph"
    r"|tests?|conditions?|limbs?|prongs?|elements?|criteri\w+|threshold) "
)
_VERBS = word_set("is are was were has have had does did will")
_CONTRASTS = word_set("but though although while")
LABEL_WORDS = 4
TOPIC_WORDS = 2


def is_note(text: list[Phrase]) -> bool:
    """Whether it says that the scenario leaves something out."""
    return _ABSENT.search(spaced(text)) is not None


def split_note(text: list[Phrase]) -> tuple[list[Phrase], list[Phrase]]:
    """The claim and the note in "X holds, but Y is not stated". A note must not shelter an invention."""
    turn = next((at for at, phrase in enumerate(text) if phrase[0] in _CONTRASTS), 0)
    return ([], text) if is_note(text[:turn]) else (text[:turn], text[turn:])


def is_denial(aside: list[Phrase]) -> bool:
    """Whether it says that the quote beside it is untrue, as a verdict on a test does not."""
    own = set(content(aside)) - REPORTING
    return bool(_DENIAL.search(spaced(aside)) or (own and own <= NEGATIONS)) and not _VERDICT.search(spaced(aside))


def is_label(aside: list[Phrase], names: Set[str], leads: bool) -> bool:
    """Whether it only says where a quote is from or, if it `leads`, what the quote is about."""
    said = content(aside)
    own = [word for word in said if word not in REPORTING and word not in ("and", "from", "to", "per")]
    if all(len(word) < 3 or word[0].isdigit() for word in own) and (leads or len(own) < len(said) or not own):
        return NEGATIONS.isdisjoint(own) and len(own) <= LABEL_WORDS
    return leads and len(own) <= TOPIC_WORDS and names.isdisjoint(own) and _VERBS.isdisjoint(flat(aside))


def is_reasoning(text: list[Phrase]) -> bool:
    """Whether it draws an inference, or gives a verdict on a test of the rule."""
    return bool(_INFERS.search(spaced(text)) or _VERDICT.search(spaced(text)))


def is_verdict(text: list[Phrase], known: Set[str]) -> bool:
    """Whether it is reasoning and nothing else, as it must be with no quote beside it."""
    rest = _VERDICT.sub(" ", _INFERS.sub(" ", spaced(text)).replace(" ", "  "))
    return is_reasoning(text) and is_restatement([rest.split()], known)


def is_restatement(aside: list[Phrase], known: Set[str]) -> bool:
    """Whether it keeps, for the most part, to the `known` roots: those of the rule and of the quote beside it."""
    said = [word for word in content(aside) if word not in REPORTING and word not in NEGATIONS]
    new = [word for word in said if root(word) not in known]
    return all(word.isalpha() for word in new) and len(new) <= max(1, len(said) // 3)
