"""Words that say what the writer thinks of a fact, by family. The ask classifier learns how the families combine."""

_FAMILIES = {
    "IDLE": """academic aside background beside dispense disregard disregarded distraction drop dropped
        excessive forget formality futile harmless herring idle ignore ignored immaterial inconsequential insignificant
        irrelevant irrespective moot needless omit omitted otiose overkill overtaken peripheral pointless redundant
        regardless scratch skip skipped spare spares strike superfluous surplus tangential trivial unimportant
        unnecessary unneeded useless trivia waste wasted anyway whatever whichever""",
    "UNKNOWN": """absent awaited blank lack lacking lacks missing omits open outstanding pending silence silent stale
        tbc tbd unanswered unascertained uncertain uncertainty unclear unconfirmed undetermined undisclosed
        unestablished unknown unproven unrecorded unresolved unspecified unstated unsure unverified gap doubt""",
    "KNOWN": """addressed answered answers ascertained clear closed closes confirmed covered covers dealt described
        disclosed disposed disposes documented established evident explained given known obvious plain provided
        recorded resolved settled settles specified spelled stated supplied verified""",
    "ENOUGH": "adequate adequately ample enough fine suffice suffices sufficient sufficiently",
    "NEED": """call calls essential necessary need needed needn needs point reason require required requires want
        wanted warranted worth worthwhile bother trouble""",
    "MATTER": """add adds affect affects alter alters bear bearing bears change changes consequence count counts
        decides decisive depend depends difference effect hangs hinges impact important influence material matter
        matters relevance relevant turn turns""",
    "ASK": """ascertain ask asked asking chase chased chasing check checking clarify confirm determine enquiry
        establish follow inquire inquiry investigate investigating know knowing obtain probe pursue pursued pursuing
        queried query question raise raising recheck rechecking request requested requesting revisit verify""",
    "SHOW": "disclose discloses give gives mention mentions say says show shows state states tell tells",
    "ASSUME": """assume assumed assumes assuming assumption believe clearly deem deemed doubtless evidently guess infer
        inferred obviously presumably presume presumed presuming probably suppose supposing surely treat treated
        treating""",
    "NOT": "barely cannot hardly little neither never no nobody none nor not nothing scarcely t without",
    "BUT": "although but however though yet",
    "ALREADY": "already again further longer twice",
    "WHETHER": "whether if",
    "WE": "i we",
}

FAMILY_OF = {word: family for family, members in _FAMILIES.items() for word in members.split()}
