"""A rough word class for each word: enough to tell a statement from a question, an order or a noun phrase."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from market_structure_missing_facts.grading.items.clauses import Clause

QUESTION, STATEMENT = "QUESTION", "STATEMENT"

_CLASSES = {
    "BE": "is are was were isn aren wasn weren am",
    "AUX": """has have had hasn haven hadn does do did doesn don didn will would won wouldn can cannot could couldn may
        might must shall should shouldn needn ll ve""",
    "WH": "whether if what which who whom whose when where why how that since because so unless while although though",
    "THE": "the a an its their his her our your my this these those every each all both some another",
    "NO": "no not never none nothing nobody neither nor t",
    "THEY": "i we you he she it they there",
    "OF": """of in on at by for from with without under over above below between within through into about against
        across during before after per via than as inside outside behind""",
    "AND": "and or plus vs",
    "FIGURE": "one two three four five six seven eight nine ten twelve twenty thirty hundred thousand million billion",
    "PAST": """arose ate became began bore bought broke brought built came caught chose cost dealt drew drove fell felt
        flew forgot found gave got grew held kept knew laid lay led left lent lost made meant met paid ran rang rose
        said sat saw sent sold sought spent spoke stood struck took told thought underwent went withdrew wrote""",
}
_VERBS = """
accept achieve acknowledge act add admit advise affect agree aim allow amount anticipate appear apply appoint approve
arise arrange arrive ask assume attach attend bar bear become begin believe belong borrow bring buy carry cause choose
collect come compare comply concern conduct confirm connect consist constitute contain continue count cover date decide
deliver depend derive describe determine differ disclose dispose earn employ enable end enjoy enter equal establish
exceed exclude execute exist expect expire explain fail fall feed find fit follow forbid generate get give go govern
handle happen hold identify impose include indicate intend involve keep know lack last lead leave lend lie live look
maintain make manage match matter mean meet mirror miss move need obtain occur offer operate originate outsource owe own
participate pass pay perform permit plan play possess predate prefer prevent produce prohibit propose prove provide
publish put qualify raise reach read receive recognise rely remain render represent require reside rest retain rise run
satisfy say see seek seem sell send serve settle show sit solicit speak specify spend stand start stay submit suffice
supply support take tell total treat turn use verify want work write
"""
"""Those that are not more often nouns in a firm's papers, as "records" and "trades" are."""

_CLASS_OF = {
    **dict.fromkeys(_VERBS.split(), "VERB"),
    **{form: "VERBS" for verb in _VERBS.split() for form in (f"{verb}s", f"{verb}es", f"{verb[:-1]}ies")},
    **{word: name for name, members in _CLASSES.items() for word in members.split()},
    **{word: word for word in ("to", "s", "be", "been", "any", "but", "please", "@")},
}
_FINITE = frozenset({"BE", "AUX", "VERBS"})
_VERB_FORMS = _FINITE | {"PAST", "VERB"}
_NOT_SUBJECTS = frozenset({"^", "THE", "OF", "AND", "NO", "BE", "AUX", "to", "s", "be", "been", "any", "please"})
_ENDINGS = {"ed": "PAST", "ing": "ING", "ly": "LY", "ss": "WORD", "us": "WORD", "s": "WORDS", "": "WORD"}


@lru_cache(maxsize=1 << 14)
def class_of(word: str) -> str:
    if word[0].isdigit():
        return "FIGURE"
    return _CLASS_OF.get(word) or next(name for ending, name in _ENDINGS.items() if word.endswith(ending))


def mood_of(sentence: Sequence[Clause]) -> str:
    """A sentence is a statement if it has a finite verb that no word like "whether" or "which" accounts for."""
    first, second, *_ = *map(class_of, sentence[0].words[:2]), "$"
    if sentence[-1].mark == "?" or (first in ("BE", "AUX") and second != "NO"):
        return QUESTION
    kinds = [class_of(word) for clause in sentence if not clause.is_aside for word in clause.words]
    owed, mood = 0, "PHRASE"
    for before, kind in pairwise(["^", *kinds]):
        # As in "letters the firm has received". A verb that the list lacks looks the same, but no second verb follows.
        if kind == "WH" or (before in ("WORD", "WORDS") and kind in ("THE", "THEY", "@")):
            owed += 1
        elif kind in _VERB_FORMS and before not in _NOT_SUBJECTS:
            is_sure = kind in _FINITE or before in ("THEY", "@")
            if owed:
                owed -= 1
            elif is_sure:
                return STATEMENT
            else:
                mood = "UNSURE"  # "fees paid last year" is a phrase, and "fees rose last year" is not
    return mood
