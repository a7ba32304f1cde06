"""The matcher's knowledge of English: words that say nothing, words that say little, and words that say the same."""

STOP_WORDS = """
a about also an and any are as at be been being by can could did do does doing done each either for from had has have
how if in into is it its itself least less more neither no nor not of on or please s so such t than that the their
them there these they this those to under was we were what when where whether which while who whom will with would yes
i e ie eg g our you your may might must should shall some but just still ever here said know need needed unknown
unconfirmed actual actually specifically fact information scenario paragraph doesn isn wasn hasn didn
"""

VAGUE_WORDS = """
number amount value size total level type kind status date time figure position one all other firm client company party
condition test threshold limb requirement require rule provision relevant missing meet met satisfy apply applicable
qualify exceed open leave see bit outcome
"""
"""They could be said of any fact, so they cannot name one alone."""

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

REQUEST_WORDS = """
confirm confirmation state specify clarify identify provide supply send show evidence copy record log report file
document documentation extract entry detail particulars tell let find check verify establish indicate advise pull
obtain ask request kindly thing something anything someone anyone really like way
"""
"""They mostly say how a fact is asked for, and seldom which."""

SHORTHAND = """
auc assets under custody | acct account | addr address | admin administrator | adv average daily volume | agmt agreement
adtv average daily trading volume | adt average daily turnover | algo algorithm | algos algorithms | amt amount
aml anti money laundering | aon all or none | approx approximately | arb arbitrage arbitration
aum assets under management | auth authorisation | avg average | axe interest | bal balance | bbo best bid offer
bcp business continuity backup | bd broker dealer | bds broker dealers | biz business | blotter trades | bn billion
bo beneficial owner | bp basis points | bps basis points | ccp central clearing house | cco chief compliance officer
ccy currency | ceo chief executive officer | cfo chief financial officer | chg change | clip order size | co company
cob close of business | cod cancel on disconnect | colo colocation | collat collateral | comms communications
comp compensation | corp corporation | cp counterparty | cpty counterparty | cptys counterparties | ctpy counterparty
cpn coupon | csa collateral agreement | csd securities depository | cust customer | cx cancel | cxl cancel
cxld cancelled | dc data centre | dd due diligence | deriv derivatives | derivs derivatives | dev developer
dea direct electronic access | dma direct market access | div dividend | divi dividend | docs documents
dq disqualified | dr disaster recovery backup | dvp delivery versus payment | ecp eligible counterparty participant
edd enhanced due diligence | eod end of day | esg sustainability | etf exchange traded fund | exch exchange
exec execution executive | fi financial institution | fill execution | fills executions | fins financial statements
fok fill or kill | frn floating rate note | fs financial sector | fte employees | fx foreign exchange currency
fy financial year | fye financial year end | gc general collateral | govt government | govvies government bonds
govvie government bond | gtc good until cancelled | hf hedge fund | hft high frequency trading | hq headquarters
hnw wealthy individual | hw hardware | ib investment banking | ig investment grade rating | im initial margin
insto institutional | insti institutional | intl international | ioc immediate or cancel | ioi indication of interest
iois indications of interest | ipo initial public offering | irs interest rate swap | isda master agreement
iso intermarket sweep order | juris jurisdiction | kyc identity verification | kyb identity verification
lei legal entity identifier | lic licence | lis large in scale | lmt limit | loc letter of credit
ltm last twelve months | ttm last twelve months | mcap market capitalisation | mfa second factor authentication
2fa second factor authentication | mgmt management | mgr manager | mkt market | mkts markets | mm market maker
mms market makers | ml machine learning | mnpi inside information | mo month | mos months | mth month | mths months
moc market on close | msg message | msgs messages | mtm mark to market | nav net asset value | nb national best
nbb national best bid | nbo national best offer | nbbo national best bid offer | nca national regulator
ntl notional | ofac sanctions | oi open interest | ops operations | otc over the counter | otr order to trade ratio
pa personal account | pb prime broker | pct percent | pep politically exposed person | pfof payment for order flow
pm portfolio project manager | pnl profit loss | pos position | posn position | prefs preferences | prev previous
print trade | prints trades | prod production | prop proprietary own account | px price | qa testing
qib qualified institutional buyer | qtr quarter | qty quantity | rcf revolving credit line | recon reconciliation
regd registered | rehypo reuse collateral | rev revenue | revs revenue | rfq request for quote
ria registered investment adviser | rth regular trading hours | sar suspicious activity report | sd swap dealer
sdn sanctions list | secs securities | sh share | shs shares | si systematic internaliser | sig signature
sip consolidated tape | sof source of funds | sor smart order router | spv special purpose vehicle
sro self regulatory organisation | ssi settlement instructions | ssis settlement instructions
ssr short sale circuit breaker | stp straight through processing | sub subscriber subsidiary | subs subscribers
tenor term maturity | tif time in force | tix tickets | tkt ticket | tsy treasury | ust treasury | usts treasuries
tx transaction | txn transaction | txns transactions | ubo beneficial owner | uat acceptance testing | uw underwriter
vm variation margin | vol volume volatility | vols volumes | vwap volume weighted average price | wd withdrawal
lp liquidity provider
wk week | wks weeks | xfer transfer | yday yesterday | ye year end | yr year | yrs years | ytd this year
"""
"""A trading desk's short forms, each followed by what it stands for."""
