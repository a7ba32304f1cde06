"""The matcher's knowledge of English: words that say nothing, words that say little, and words that say the same."""

STOP_WORDS = """
a about also an and any are as at be been being by can could did do does doing done each either for from had has have
how if in into is it its itself least less more neither no nor not of on or please s so such t than that the their
them there these they this those to under was we were what when where whether which while who whom will with would yes
i e ie eg g our you your may might must should shall some but just still ever here said know need needed unknown
unconfirmed actual actually specifically fact information scenario paragraph doesn isn wasn hasn didn
"""

WEAK_WORDS = """
number amount value size total level type kind status last past previous year month day date time trade order firm
account client company party applicant issuer member counterparty system stock token one all other own new make made
take get use used give given hold keep run go come up out over off per before after current
"""
"""Common to many subjects, so they count for little even when only one fact of a rule has them."""

SYNONYMS = """
client customer
prohibit bar barred ban banned forbid forbidden
notify notice notification tell told inform informed
type kind sort category categorisation categorization classification
last past previous preceding prior
year annual annually yearly
average mean
percentage percent portion proportion fraction
regulator authority supervisory watchdog
exemption exempt exempted relief carve
buy bought purchase purchased
sell sold sale
pay paid payment
hold held
write written wrote
send sent
lend lent loan
borrow borrowing
mandatory compulsory obligatory
approve approval approved
authorise authorize authorisation authorization authorised authorized
licence license licensed
plan intend intends intention
expect anticipate anticipates
located location based domicile domiciled situated
foreign overseas abroad offshore
country jurisdiction nation
affiliate affiliated affiliation
employee staff personnel
regular normal ordinary usual
main principal primary chief
reason purpose
begin start commence began
allow permit permission
individual natural
automatic automated automatically
assess assessment evaluation evaluate
eu european union europe
us america american
dollar usd
euro eur
cancel cancelled cancellation
register registration registered
settle settlement
comply compliance compliant
disclose disclosure
"""
"""One line for each meaning. A word must not be listed if its usual sense in a rule differs."""

OWN_STEMS = "marketable marketing secured officer"
"""The stemmer would merge these with words that mean something else here."""
