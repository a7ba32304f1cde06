format: 2
area: US equities and options
held_out: true

names:
  ats: ["{word} Cross", "{word} Match"]
  operator: ["{word} Securities", "{word} Capital"]

intro:
  - "{operator} is assessing whether Regulation SCI reaches {ats}, the alternative trading system that it runs"
  - "this file is the periodic Regulation SCI status check on {ats}, an alternative trading system operated by {operator}"

background:
  - "{ats} invoices subscribers once a quarter"
  - "subscribers reach {ats} through a FIX connection"
  - "{operator} licenses the matching software for {ats} from an outside vendor"
  - "{operator} clears the trades made on {ats} through another firm"
  - "the chief compliance officer of {operator} will sign off the status check"
  - "{ats} runs in a leased data center in New Jersey"
  - "each subscriber signs a user agreement with {operator} before trading on {ats}"
  - "{operator} also runs an agency brokerage desk, which is staffed separately from {ats}"
  - "{ats} offers subscribers a test environment for checking their connections"
  - "{operator} keeps the order records of {ats} in a write-once archive"
  - "the subscriber manual of {ats} explains how erroneous trades are broken"
  - "{operator} is owned by a privately held holding company"
  - "{ats} sends each subscriber a drop copy of its own executions"
  - "internal audit at {operator} has asked for a copy of the working papers"

facts:
  months_single:
    type: number
    name: the number of months in which the ATS had 5% of a single NMS stock along with 0.25% of all NMS stocks
    aliases: [single-stock test, months at the paired 5% and 0.25% levels, share of one NMS stock, concentration in an individual symbol, how often it had a big slice of one ticker, per-symbol market share by month]
    rule: the number of the last six months in which the ATS had 5% or more of the dollar volume in a single NMS stock along with 0.25% or more in all NMS stocks is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    says:
      - "in {value} of the last six months, {ats} reached both 5% of one NMS stock's dollar volume and 0.25% across NMS stocks"
      - "by dollar volume, {ats} hit 5% in one NMS stock together with 0.25% NMS-wide in {value} of the past six months"
      - "{value} of the latest six months saw {ats} reach both dollar volume marks, 5% in one NMS stock and 0.25% NMS-wide"
    near:
      - "a rival of {ats} reached both 5% of one NMS stock's dollar volume and 0.25% across NMS stocks in {value} of the last six months"
  months_market:
    type: number
    name: the number of months in which the ATS had 1% of the whole NMS market
    aliases: [market-wide 1% test, months at one percent, aggregate NMS market share, overall share of NMS dollar volume, how often it had one percent of all listed trading, slice of total exchange-listed turnover]
    rule: the number of the last six months in which the ATS had 1% or more of the dollar volume in the whole NMS stock market is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    says:
      - "{ats} had 1% or more of dollar volume in the whole NMS stock market in {value} of the last six months"
      - "in {value} of the past six months, at least one dollar in every hundred traded in NMS stocks went through {ats}"
      - "taking all NMS stocks together, the dollar volume share of {ats} reached 1% in {value} of the latest six months"
    near:
      - "a trading system unconnected with {operator} had 1% or more of dollar volume in the whole NMS stock market in {value} of the last six months"
  months_otc:
    type: number
    name: the number of months in which the ATS had 5% of non-NMS equities
    aliases: [OTC equity test, non-NMS market share, share of unlisted equity trading, over-the-counter volume history, how often it had five percent of OTC trading, slice of unlisted stock turnover]
    rule: the number of the last six months in which the ATS had 5% or more of the dollar volume in non-NMS equities reported to a self-regulatory organization (SRO) is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    month_bar: 5
    says:
      - "{ats} had 5% or more of SRO-reported dollar volume in non-NMS equities in {value} of the last six months"
      - "in {value} of the past six months, {ats} carried at least a twentieth of all SRO-reported dollar volume in non-NMS equities"
      - "for non-NMS equities, the share of {ats} in SRO-reported dollar volume reached 5% in {value} of the latest six months"
    months:
      - "month by month for the last six months, the share of {ats} in SRO-reported non-NMS equity dollar volume was {series}"
    near:
      - "counted by number of trades, {ats} had 5% or more of SRO-reported activity in non-NMS equities in {value} of the last six months"
  met_earlier:
    type: boolean
    name: whether the ATS met a volume test six or more months ago
    aliases: [when a threshold was first met, whether the grace period has run, earlier qualification, date of first crossing, how long ago it first qualified, whether the six-month phase-in is over]
    yes:
      rule: the ATS met a volume test on some date six or more months ago
      says:
        - "whatever its recent figures, {ats} met a Regulation SCI volume test two years ago"
        - "{ats} first satisfied one of the SCI volume tests eighteen months ago, whatever has happened since"
        - "the history of {ats} includes a period three years back when an SCI volume test was met"
    no:
      rule: the ATS met no volume test on any date six or more months ago
      says:
        - "leaving aside the most recent five months, {ats} has never met a Regulation SCI volume test"
        - "on every date six or more months back, {ats} fell short of all the SCI volume tests"
        - "whatever its recent figures, {ats} had satisfied no SCI volume test at any time up to four months ago"
    near:
      - "{ats} opened for trading more than four years ago"

rule:
  title: Regulation SCI coverage of an ATS
  status: law
  citation: Regulation SCI Rule 1000 (definition of SCI ATS), 17 CFR 242.1000
  version: The definition without the expansion proposed in 2023 (that proposal is from memory)
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.1000."
  simplified: "Each volume test is a count of months, with the paired percentages taken from the same month; months under different tests are not added together. Dollar volume stands for average daily dollar volume. The six-month grace period is one yes-or-no fact. Other SCI entities are left out."
  question: "Where does {ats} stand under Regulation SCI?"
  definitions:
    volume_test:
      holds: the ATS now meets a volume test
      fails: the ATS now meets no volume test
      when:
        any: [months_single >= 4, months_market >= 4, months_otc >= 4]
  cases:
    - outcome: must comply now
      when:
        all: [volume_test, met_earlier]
    - outcome: covered, but still in the grace period
      when: volume_test
  otherwise: not covered
  examples:
    - why: Exactly four months at 1% meets the test, and the grace period has run.
      given: {months_market: 4, met_earlier: yes}
      outcome: must comply now
    - why: An ATS that has only just met a test has six months before compliance starts.
      given: {months_otc: 5, met_earlier: no}
      outcome: covered, but still in the grace period
    - why: No test reaches four months, and months under different tests are not added together.
      given: {months_single: 3, months_market: 2, months_otc: 3}
      outcome: not covered
    - why: The NMS tests both fail for an ATS that qualified long ago, so non-NMS volume decides.
      given: {months_single: 2, months_market: 2, met_earlier: yes}
      needed: [months_otc]
    - why: The single-stock test is met, so only the grace period is in question.
      given: {months_single: 6}
      needed: [met_earlier]
