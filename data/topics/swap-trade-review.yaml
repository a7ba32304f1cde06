format: 2
area: Derivatives and Treasuries
matter: trade

names:
  dealer: ["{word} Markets", "{word} Derivatives"]
  counterparty: ["{word} Group", "{word} Alliance"]
  swap: "swap {number}"

intro:
  - "the dealer {dealer} is reviewing {swap}, an uncleared trade with its counterparty {counterparty}"
  - "this file concerns {swap}, an uncleared trade between {dealer} as dealer and {counterparty} as counterparty"

background:
  - "{swap} is governed by an ISDA master agreement between {dealer} and {counterparty}"
  - "{dealer} acts as the calculation agent for {swap}"
  - "payments under {swap} are made in US dollars"
  - "{swap} has been given a unique transaction identifier"
  - "{dealer} values {swap} at the close of each business day"
  - "payments that fall due on the same day under {swap} are netted"
  - "{dealer} and {counterparty} reconcile their records of open trades at regular intervals"
  - "{counterparty} deals with several swap dealers besides {dealer}"
  - "{swap} was picked for review as part of a routine sample at {dealer}"
  - "{dealer} trades swaps in several asset classes"
  - "{counterparty} has given {dealer} a list of the people authorised to trade for it"
  - "the terms of {swap} use the industry's standard definitions"
  - "a payment under {swap} that falls due on a holiday moves to the next business day"
  - "{dealer} sends {counterparty} a notice ahead of each payment under {swap}"
  - "{counterparty} records {swap} in its own treasury system"
  - "{dealer} keeps the records of {swap} in an archive that logs every access"
  - "{dealer} has assigned a relationship manager to {counterparty}"
  - "{dealer} takes the market data for valuing {swap} from two vendors"

facts:
  counterparty_type:
    type: category
    name: what type of organisation the counterparty is
    aliases: [counterparty type, kind of entity, customer category, counterparty's line of business, "whether the counterparty is a pension plan, an insurer or a hedge fund", client's industry sector, sort of institution]
    rule: the counterparty is {}
    values:
      pension:
        label: a pension plan
        says:
          - "{counterparty} is a pension plan for port and harbour workers"
          - "{counterparty} is a workplace retirement scheme that pays pensions to its members"
      insurer:
        label: an insurance company
        says:
          - "{counterparty} is an insurance company specialising in marine cover"
          - "{counterparty} is a company that underwrites home and motor insurance policies"
      hedge_fund:
        label: a hedge fund
        says:
          - "{counterparty} is a hedge fund with a global macro strategy"
          - "{counterparty} operates as a multi-strategy hedge fund for wealthy investors"
      other:
        says:
          - "{counterparty} is an industrial company that makes glass bottles"
          - "{counterparty} is a retailer that runs a chain of supermarkets"
    near:
      - "the treasurer of {counterparty} used to work for a hedge fund"
      - "most of the customers of the desk that traded {swap} are insurance companies"
  underlying:
    type: category
    name: the asset class of the swap
    aliases: [asset class, underlying, product type, what the swap references, kind of swap, reference asset, market the contract is based on]
    rule: the swap's asset class is {}
    values:
      rates:
        label: interest rates
        says:
          - "{swap} belongs to the interest rate asset class"
          - "{swap} exchanges a fixed rate of interest for a floating one in the same currency"
      equity:
        label: equities
        says:
          - "{swap} is an equity swap on a basket of shares"
          - "the underlying of {swap} is a broad stock market index"
      commodity:
        label: commodities
        says:
          - "{swap} is a commodity swap on natural gas prices"
          - "the only underlying of {swap} is the price of copper"
      other:
        says:
          - "{swap} is a credit default swap and falls in the credit asset class alone"
          - "the asset class of {swap} is credit, as the contract pays out on bond defaults"
    near:
      - "the previous trade between {dealer} and {counterparty} was an interest rate swap"
      - "commodities are the asset class in which {dealer} does the most business"
  head_office:
    type: category
    name: the country of the counterparty's head office
    aliases: [counterparty jurisdiction, where the counterparty is based, headquarters location, home country, HQ country, nation the client is run from]
    rule: the country of the counterparty's head office is {}
    values:
      us:
        label: the United States
        says:
          - "{counterparty} has its head office in the United States"
          - "the headquarters of {counterparty} are in Denver, in the US state of Colorado"
      uk:
        label: the United Kingdom
        says:
          - "{counterparty} has its head office in the United Kingdom"
          - "{counterparty} is run from its headquarters in Leeds, in the UK"
      japan:
        label: Japan
        says:
          - "the head office of {counterparty} is located in Japan"
          - "{counterparty} directs its affairs from headquarters in Osaka, Japan"
      other:
        says:
          - "the head office of {counterparty} is in Melbourne, Australia"
          - "{counterparty} keeps its global headquarters in Oslo, Norway"
    near:
      - "the staff who negotiated {swap} for {counterparty} are based in London, in the UK"
      - "{counterparty} has a branch office in Nagoya, Japan"

  notional:
    type: number
    name: the notional amount of the swap
    aliases: [notional, trade size, notional principal, face amount of the swap, nominal value, how big the swap is]
    rule: the notional amount of the swap is {}
    unit: "${}"
    range: [2000000, 300000000]
    step: 500000
    thresholds: [25000000, 50000000, 100000000, 150000000]
    says:
      - "the notional amount of {swap} is {value} in all"
      - "{swap} was written on a notional principal of {value}"
      - "payments under {swap} are calculated on a notional of {value}"
    sums:
      - "the whole notional of {swap} is made up of one tranche of {a} and another of {b}"
    near:
      - "when {swap} was first discussed, the notional amount suggested was {value}"
  tenor:
    type: number
    name: the tenor of the swap
    aliases: [tenor, length of the contract, term in months, how long the swap runs, time to maturity, duration of the deal, contract lifespan]
    rule: the swap's tenor, from start date to scheduled maturity, is {}
    unit: "{} month(s)"
    range: [6, 180]
    step: 1
    thresholds: [24, 36, 60, 120]
    says:
      - "{swap} has a tenor of {value} from its start date"
      - "the scheduled maturity of {swap} falls {value} after its start date"
      - "from start to scheduled finish, {swap} is written to run for {value}"
  fee:
    type: number
    name: the dealer's fee on the swap
    aliases: [dealer fee, amount the dealer charged, total charges on the trade, dealer compensation, commission billed, what the dealer earned in charges]
    rule: the dealer's total fee on the swap is {}
    unit: "${}"
    range: [1000, 70000]
    step: 250
    thresholds: [10000, 20000, 30000, 40000]
    says:
      - "the total fee that {dealer} charged on {swap} is {value}"
      - "{dealer} billed {value} in all for arranging {swap}"
      - "the charges levied by {dealer} on {swap} add up to {value}"
    sums:
      - "the only fees that {dealer} charged on {swap} were {a} for structuring and {b} for administration"
    near:
      - "the desk at {dealer} had budgeted for a fee of {value} on {swap}"
  assets:
    type: number
    name: the counterparty's total assets
    aliases: [total assets, counterparty size, balance sheet size, value of everything the counterparty owns, gross asset value, worth of the client's holdings]
    varies: true
    rule: the counterparty's total assets are {}
    unit: "${}"
    range: [400000000, 12000000000]
    step: 50000000
    thresholds: [1000000000, 2500000000, 5000000000, 8000000000]
    says:
      - "{counterparty} has total assets with a value of {value}"
      - "the asset side of the balance sheet of {counterparty} totals {value}"
      - "everything that {counterparty} owns, before deducting debts, is worth {value}"
    sums:
      - "the assets of {counterparty} consist entirely of {a} in current assets and {b} in long-term assets"
    near:
      - "the average customer of {dealer} has total assets of {value}"
  booking_delay:
    type: number
    name: how long the dealer took to book the swap
    aliases: [booking delay, minutes from execution to booking, trade capture time, booking lag, time taken to record the deal, wait before system entry]
    rule: the time from execution of the swap to its booking is {}
    unit: "{} minute(s)"
    range: [2, 150]
    step: 1
    thresholds: [15, 30, 60, 90]
    says:
      - "{dealer} booked {swap} with a delay of {value} from execution"
      - "{swap} reached the books of {dealer} {value} after the deal was struck"
      - "the time from execution of {swap} to its booking was {value}"
  trader_experience:
    type: number
    name: the trader's years of experience
    aliases: [trader experience, trader seniority, how long the trader has been trading, length of the trader's career, years on the job, how seasoned the trader is]
    rule: the trading experience of the dealer's trader on the swap is {}
    unit: "{} year(s)"
    range: [1, 25]
    step: 1
    thresholds: [3, 5, 10, 15]
    says:
      - "the trader who handled {swap} for {dealer} has {value} of trading experience"
      - "{dealer} gave {swap} to a trader whose whole trading career spans {value}"
      - "the trader responsible for {swap} at {dealer} has been trading for {value} in total"
  rejected_reports:
    type: number
    name: the share of the dealer's repository reports that were rejected last year
    aliases: [report rejection rate, repository rejects, percentage of reports bounced, SDR rejection rate, proportion of submissions refused, failed filings percentage]
    rule: the share of the dealer's trade repository reports that were rejected last year is {}
    unit: "{}%"
    range: [0.5, 14]
    step: 0.5
    thresholds: [2, 4, 6, 10]
    says:
      - "{value} of the trade repository reports that {dealer} sent last year were rejected"
      - "last year the trade repository bounced {value} of all reports from {dealer}"
      - "{dealer} had a rejection rate of {value} on last year's trade repository reports"
    shares:
      - "the trade repository rejected {part} of the {whole} reports that {dealer} sent in all last year"
  limit_months:
    type: number
    name: the number of the last six months in which the dealer used 60% or more of its market risk limit
    aliases: [months of high risk limit use, market risk limit utilisation, monthly limit usage, months at or above 60% of the limit, how often risk usage reached sixty percent, monthly consumption of the risk cap]
    rule: the number of the last six months in which the dealer's use of its market risk limit was 60% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 60
    says:
      - "{dealer} used 60% or more of its market risk limit in {value} of the last six months"
      - "market risk limit utilisation at {dealer} reached at least 60% in {value} of the past six months"
      - "for {value} of the last six months, {dealer} took up 60% or more of its market risk limit"
    months:
      - "over the last six months, monthly use of the market risk limit at {dealer} was {series}"

  hedging:
    type: boolean
    name: whether the counterparty entered the swap to hedge
    aliases: [hedging purpose, hedge or speculation, why the counterparty traded, whether the swap offsets an existing exposure, done for protection, speculative motive]
    yes:
      rule: the counterparty entered the swap to hedge a risk
      says:
        - "{counterparty} entered {swap} to hedge a risk on its books"
        - "the purpose of {swap} for {counterparty} was to offset an exposure that it already had"
        - "{counterparty} took on {swap} as protection against an existing risk, not as a bet"
    no:
      rule: the counterparty did not enter the swap to hedge a risk
      says:
        - "hedging played no part in the decision of {counterparty} to enter {swap}"
        - "{counterparty} entered {swap} purely to speculate on the market"
        - "for {counterparty}, {swap} was a bet that was never meant to offset any risk"
    near:
      - "{dealer} has hedged its own side of {swap} in the market"
  by_phone:
    type: boolean
    name: whether the swap was agreed by telephone
    aliases: [voice trade, execution channel, phone or electronic execution, method of execution, struck on a call, verbal or on-screen deal]
    yes:
      rule: the swap was agreed by telephone
      says:
        - "{dealer} and {counterparty} agreed {swap} over the telephone"
        - "{swap} was struck by voice during a phone call"
        - "the two sides closed the deal on {swap} in a call, not on screen"
    no:
      rule: the swap was not agreed by telephone
      says:
        - "{swap} was agreed without any use of the telephone"
        - "{dealer} and {counterparty} struck {swap} entirely through typed chat messages"
        - "{swap} was agreed wholly on screen rather than in a call"
  package:
    type: boolean
    name: whether the swap is part of a package trade
    aliases: [package transaction, standalone or bundled, linked trades, whether the swap was priced together with other trades, one leg of a multi-leg deal, sold in a bundle]
    yes:
      rule: the swap is part of a package of trades
      says:
        - "{swap} is one component of a package of three trades"
        - "{swap} was bundled with two other trades, all priced and executed as one deal"
        - "{swap} was not a standalone trade but came in a bundle with four others"
    no:
      rule: the swap is not part of a package of trades
      says:
        - "{swap} does not belong to any package of trades"
        - "{swap} was priced and executed on its own, outside any bundle of trades"
        - "{swap} is a standalone deal with nothing else bundled in"
  break_right:
    type: boolean
    name: whether the counterparty may end the swap early at will
    aliases: [break clause, optional early termination, right to cancel, early exit option, freedom to walk away, unilateral unwind right]
    yes:
      rule: the counterparty may end the swap early at will
      says:
        - "{counterparty} has the right to end {swap} early at will"
        - "a break clause lets {counterparty} cancel {swap} before maturity whenever it chooses"
        - "{counterparty} needs no reason and no consent to terminate {swap} ahead of schedule"
    no:
      rule: the counterparty may not end the swap early at will
      says:
        - "{counterparty} has no right to end {swap} early at will"
        - "{counterparty} is locked into {swap} until maturity unless {dealer} agrees to release it"
        - "any early exit by {counterparty} from {swap} requires the permission of {dealer}"
  forward_start:
    type: boolean
    name: whether the swap starts more than a week after its trade date
    aliases: [forward start, deferred effective date, spot or forward starting, when the swap takes effect, delayed commencement, gap before the contract begins]
    yes:
      rule: the swap's start date is more than a week after its trade date
      says:
        - "the start date of {swap} is more than a week after its trade date"
        - "{swap} was written to take effect three months after the day of the trade"
        - "under its terms, {swap} does not begin until six weeks after the trade date"
    no:
      rule: the swap's start date is no more than a week after its trade date
      says:
        - "the start date of {swap} falls within a week of its trade date"
        - "{swap} was written to take effect two days after the trade"
        - "the start date and the trade date of {swap} are the same day"
  guaranteed:
    type: boolean
    name: whether a third party guarantees the counterparty's obligations
    aliases: [guarantee, guarantor, third-party backing, whether anyone stands behind the counterparty, surety for the client's debts, parent backstop]
    yes:
      rule: a third party guarantees the counterparty's obligations under the swap
      says:
        - "a third party guarantees the obligations of {counterparty} under {swap}"
        - "another company is legally bound to pay on {swap} if {counterparty} does not"
        - "a bank stands as guarantor for {counterparty} on {swap}"
    no:
      rule: no third party guarantees the counterparty's obligations under the swap
      says:
        - "nobody guarantees the obligations of {counterparty} under {swap}"
        - "{counterparty} alone answers for its debts under {swap}, with no one else standing behind it"
        - "{counterparty} is party to {swap} without a guarantor of any kind"
  rated:
    type: boolean
    name: whether the counterparty has an agency credit rating
    aliases: [credit rating, rated or unrated, rating agency coverage, external rating, graded by an agency, Moody's or Fitch grade]
    varies: true
    yes:
      rule: the counterparty has a credit rating from a rating agency
      says:
        - "{counterparty} has a credit rating from a rating agency"
        - "two rating agencies publish grades for the creditworthiness of {counterparty}"
        - "a credit rating agency rates {counterparty} at single A"
    no:
      rule: the counterparty has no credit rating from a rating agency
      says:
        - "{counterparty} has no credit rating from any agency"
        - "{counterparty} is unrated by every one of the credit rating agencies"
        - "none of the rating agencies assigns a grade to {counterparty}"
    near:
      - "{dealer} gives {counterparty} an internal credit grade"
  lei:
    type: boolean
    name: whether the counterparty's legal entity identifier is current
    aliases: [LEI status, LEI renewal, lapsed identifier, valid LEI, LEI expired or active, entity ID up to date]
    varies: true
    yes:
      rule: the counterparty's legal entity identifier (LEI) is current
      says:
        - "the legal entity identifier of {counterparty} is current"
        - "{counterparty} holds an LEI that is active and not yet due for renewal"
        - "the LEI register shows the entry for {counterparty} as valid and up to date"
    no:
      rule: the counterparty's legal entity identifier (LEI) is not current
      says:
        - "the legal entity identifier of {counterparty} is no longer current"
        - "{counterparty} has let its LEI lapse and has yet to renew it"
        - "the LEI register shows the entry for {counterparty} as expired"
    near:
      - "the legal entity identifier of {dealer} is current"
  countersigned:
    type: boolean
    name: whether the counterparty has signed the confirmation
    aliases: [signed confirmation, confirm countersigned, confirmation status, signature on the trade confirm, confirm executed by the client, confirm returned with signature]
    yes:
      rule: the counterparty has signed the swap's confirmation
      says:
        - "{counterparty} has signed the trade confirmation for {swap}"
        - "the confirmation of {swap} came back bearing the signature of {counterparty}"
        - "{dealer} holds a confirmation of {swap} countersigned by {counterparty}"
    no:
      rule: the counterparty has not signed the swap's confirmation
      says:
        - "{counterparty} has not signed the trade confirmation for {swap}"
        - "the confirmation of {swap} still awaits a signature from {counterparty}"
        - "{counterparty} has yet to put its signature to any confirmation of {swap}"
    near:
      - "{counterparty} has signed the master agreement that governs {swap}"
    planned:
      - "{counterparty} had scheduled the signing of the confirmation of {swap} for yesterday"
  mid_mark:
    type: boolean
    name: whether the dealer disclosed the mid-market price before the trade
    aliases: [pre-trade mid, mid-market mark, PTMM disclosure, midpoint price disclosure, client told the mid beforehand, mid shared ahead of execution]
    yes:
      rule: the dealer disclosed the mid-market price before the trade
      says:
        - "{dealer} disclosed the mid-market price of {swap} to {counterparty} before the trade"
        - "ahead of executing {swap}, {dealer} gave {counterparty} the mid-market mark"
        - "{swap} was not executed until {dealer} had told {counterparty} the mid-market price"
    no:
      rule: the dealer did not disclose the mid-market price before the trade
      says:
        - "{dealer} did not disclose the mid-market price of {swap} before the trade"
        - "{dealer} kept the mid-market price of {swap} to itself until after execution"
        - "{swap} was executed without {dealer} having revealed any mid-market mark"
    near:
      - "{dealer} calculated the mid-market price of {swap} before the trade"
    planned:
      - "the desk's checklist at {dealer} provided for giving {counterparty} the mid-market price before {swap} was executed"
  adviser:
    type: boolean
    name: whether an outside adviser advised the counterparty on the swap
    aliases: [independent adviser, external advice, third-party consultant, whether the counterparty was advised, external advisor, independent expert guidance]
    yes:
      rule: an outside adviser advised the counterparty on the swap
      says:
        - "an outside adviser gave {counterparty} advice on {swap}"
        - "{counterparty} hired an independent consultancy, which guided it through {swap}"
        - "{counterparty} did not proceed with {swap} until an external consultant had advised it on the trade"
    no:
      rule: no outside adviser advised the counterparty on the swap
      says:
        - "{counterparty} had no advice from any outside adviser on {swap}"
        - "the only people who advised {counterparty} on {swap} were its own employees"
        - "{counterparty} assessed {swap} entirely in-house, without external advice"
    planned:
      - "{counterparty} had planned to consult an outside adviser before entering {swap}"
  arbitration:
    type: boolean
    name: whether disputes over the swap must go to arbitration
    aliases: [arbitration clause, dispute resolution forum, court or arbitration, mandatory arbitration, arbitral tribunal required, how disagreements are resolved]
    yes:
      rule: disputes over the swap must go to arbitration
      says:
        - "any dispute over {swap} must go to arbitration"
        - "the terms of {swap} require disagreements to be decided by arbitrators, not judges"
        - "{swap} carries a binding clause that sends every dispute to an arbitral tribunal"
    no:
      rule: disputes over the swap need not go to arbitration
      says:
        - "nothing obliges the parties to {swap} to arbitrate a dispute"
        - "the terms of {swap} reserve all disputes for the ordinary courts"
        - "either party to {swap} is free to take any dispute straight to a judge"
  initiated:
    type: boolean
    name: whether the counterparty first proposed the swap
    aliases: [who initiated the trade, solicited or unsolicited, whose idea the swap was, who made the first approach, reverse enquiry, which side suggested the deal]
    yes:
      rule: the counterparty first proposed the swap
      says:
        - "{counterparty} was the party that first proposed {swap}"
        - "{swap} began with an unprompted request from {counterparty} for the trade"
        - "the first suggestion of {swap} came from {counterparty}, not from {dealer}"
    no:
      rule: the counterparty did not first propose the swap
      says:
        - "{dealer}, not {counterparty}, was the first to propose {swap}"
        - "{swap} began as an unprompted sales pitch by {dealer}"
        - "the idea for {swap} originated at {dealer}, which made the first approach"
  amended:
    type: boolean
    name: whether the swap has been amended since execution
    aliases: [amendment, post-trade changes to the terms, modified terms, whether the swap was renegotiated, altered after the trade, contract revised]
    yes:
      rule: the swap has been amended since execution
      says:
        - "{swap} has been amended once since it was executed"
        - "after executing {swap}, the parties changed its holiday calendar by agreement"
        - "the day-count term of {swap} is no longer the original one, having been renegotiated after execution"
    no:
      rule: the swap has not been amended since execution
      says:
        - "there has been no amendment to {swap} since execution"
        - "every contractual term of {swap} has stayed exactly as first agreed"
        - "the parties have left the terms of {swap} untouched ever since the trade"
  lawsuit:
    type: boolean
    name: whether the counterparty is a defendant in a pending lawsuit
    aliases: [pending litigation, whether the counterparty is being sued, open court cases, legal proceedings against the counterparty, ongoing legal action, unresolved claim in court]
    varies: true
    yes:
      rule: the counterparty is a defendant in a pending lawsuit
      says:
        - "{counterparty} is a defendant in a pending lawsuit over an office lease"
        - "a software supplier is suing {counterparty}, and the case has not been resolved"
        - "{counterparty} is fighting a court claim brought against it by a former landlord"
    no:
      rule: the counterparty is not a defendant in any pending lawsuit
      says:
        - "{counterparty} is not a defendant in any pending lawsuit"
        - "nobody is suing {counterparty} in any court anywhere"
        - "{counterparty} is entirely free of pending court claims against it"
  model_validated:
    type: boolean
    name: whether the pricing model was validated in the past year
    aliases: [model validation, when the pricing model was last validated, valuation model check, model validation date, valuation model signed off, recent vetting of the model]
    yes:
      rule: the dealer's pricing model for the swap was validated in the past year
      says:
        - "the model that {dealer} uses to price {swap} was validated in the past year"
        - "four months ago the pricing model of {dealer} for {swap} passed its validation"
        - "the latest validation of the model behind the price of {swap} at {dealer} is not yet six months old"
    no:
      rule: the dealer's pricing model for the swap was not validated in the past year
      says:
        - "the model that {dealer} uses to price {swap} has never been validated"
        - "the pricing model of {dealer} for {swap} was last validated three years ago"
        - "{dealer} prices {swap} with a model that has gone eighteen months without validation"
    planned:
      - "{dealer} had scheduled a validation of its pricing model for {swap} for last quarter"
  collateral:
    type: boolean
    name: whether the counterparty must post collateral
    aliases: [collateral requirement, margin obligation, secured or unsecured, collateralised trade, duty to pledge security, whether the client has to put up margin]
    yes:
      rule: the counterparty must post collateral for the swap
      says:
        - "{counterparty} is required to post collateral for {swap}"
        - "the terms of {swap} oblige {counterparty} to pledge cash or bonds as security"
        - "{counterparty} has no choice but to lodge margin with {dealer} against {swap}"
    no:
      rule: the counterparty need not post collateral for the swap
      says:
        - "{counterparty} is not required to post any collateral for {swap}"
        - "{swap} leaves {counterparty} free of any duty to pledge assets or lodge margin"
        - "{dealer} has no right to any collateral from {counterparty} at any point in the life of {swap}"
  hospitality:
    type: boolean
    name: whether the dealer has entertained the counterparty's staff this year
    aliases: [hospitality, client entertainment, meals or event tickets, gifts and entertainment log, wining and dining, client taken to dinners or outings]
    yes:
      rule: the dealer has entertained the counterparty's staff this year
      says:
        - "{dealer} has entertained staff of {counterparty} this year"
        - "earlier this year {dealer} treated two employees of {counterparty} to dinner"
        - "employees of {counterparty} attended a tennis final this year as guests of {dealer}"
    no:
      rule: the dealer has not entertained the counterparty's staff this year
      says:
        - "{dealer} has not entertained any staff of {counterparty} this year"
        - "nobody at {counterparty} has received hospitality of any kind from {dealer} this year"
        - "this year the tally of meals, outings and other hospitality from {dealer} for staff of {counterparty} is zero"
    planned:
      - "{dealer} had planned to take staff of {counterparty} to dinner on an evening earlier this year"
  payment_details:
    type: boolean
    name: whether the counterparty changed its payment details in the past 30 days
    aliases: [SSI change, new settlement instructions, bank account change, updated wire details, altered remittance information, new account number for transfers]
    yes:
      rule: the counterparty changed its payment details in the past 30 days
      says:
        - "{counterparty} changed its payment details within the past 30 days"
        - "last week {counterparty} switched the bank account into which it is paid"
        - "ten days ago {counterparty} replaced its general standing wire instructions with different ones"
    no:
      rule: the counterparty did not change its payment details in the past 30 days
      says:
        - "{counterparty} has made no change to its payment details in the past 30 days"
        - "all the payment details of {counterparty} have stayed the same for over a year"
        - "the most recent change to any payment instructions of {counterparty} was five months ago"

compose:
  titles:
    - "{dealer} swap review policy"
    - "{dealer} post-trade procedures for uncleared swaps"
    - "{dealer} desk manual"
    - Swap file allocation standard
  questions:
    - ask: "Which team reviews {swap}?"
      outcomes: [the middle office, the business control team, the quality assurance team, the desk oversight team]
    - ask: "Which review checklist does {dealer} use for {swap}?"
      outcomes: [the birch checklist, the cedar checklist, the maple checklist, the willow checklist, the aspen checklist]
    - ask: "In which weekly review session is {swap} taken?"
      outcomes: [the Monday session, the Tuesday session, the Wednesday session, the Thursday session]
    - ask: "Which cost centre at {dealer} bears the cost of reviewing {swap}?"
      outcomes: [central services, group operations, business management, shared infrastructure]
