format: 1
area: US equities and options
held_out: true

names:
  ats: ["{word} Cross", "{word} Match"]
  operator: ["{word} Securities", "{word} Capital"]

intro:
  - "{operator} is assessing whether Regulation SCI reaches {ats}, the alternative trading system that it runs"
  - "this file is the periodic Regulation SCI status check on {ats}, an alternative trading system operated by {operator}"

background:
  - "{operator} prepares its accounts to a December year end"
  - "the sales team for {ats} works out of Jersey City"
  - "{ats} bills its subscribers monthly in arrears"
  - "{operator} appointed a new head of human resources in the spring"
  - "the subscriber manual for {ats} is issued in electronic form only"
  - "{operator} belongs to two industry trade associations"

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
  messages:
    type: number
    name: the peak message rate
    aliases: [peak messages per second, message traffic, peak system load, highest throughput, busiest-second order traffic, maximum transactions per second]
    rule: the ATS's peak traffic this year, in messages a second, is {}
    unit: "{}"
    range: [5000, 150000]
    step: 1000
    says:
      - "traffic on {ats} peaked this year at {value} messages a second"
      - "in its busiest second this year, {ats} processed {value} messages"
      - "the highest load on {ats} so far this year was {value} messages in one second"
    sums:
      - "the busiest second on {ats} this year brought {a} order messages, {b} cancel messages and no other traffic"
  backup_site:
    type: boolean
    name: whether the ATS has a backup data centre
    aliases: [backup site, disaster recovery facility, secondary data center, failover location, whether there is a standby server location, DR site]
    varies: true
    yes:
      rule: the ATS has a backup data centre
      says:
        - "{operator} maintains a backup data centre for {ats}"
        - "{ats} can fail over to a standby data centre in another state"
        - "{ats} does not depend on one site, since a second data centre stands ready to take over"
    no:
      rule: the ATS has no backup data centre
      says:
        - "{ats} runs from a single data centre, with nowhere to fail over to"
        - "{operator} has no standby site of any kind for {ats}"
        - "if the data centre hosting {ats} failed, there would be no second one to take over"
  new_engine:
    type: boolean
    name: whether the matching engine was replaced this year
    aliases: [matching engine replacement, new trading engine, core system migration, age of the matching software, whether the core trading software was swapped, recent platform overhaul]
    yes:
      rule: the ATS's matching engine was replaced this year
      says:
        - "{operator} replaced the matching engine of {ats} earlier this year"
        - "{ats} moved onto a brand-new matching engine this year"
        - "the old matching engine of {ats} was retired this year in favour of a successor"
    no:
      rule: the ATS's matching engine was not replaced this year
      says:
        - "{ats} still runs on the matching engine installed five years ago"
        - "{operator} has made no replacement of the matching engine of {ats} this year"
        - "the same matching engine has powered {ats} continuously since before this year began"
  intrusion:
    type: boolean
    name: whether the operator has had a cyber intrusion this year
    aliases: [security breach, hacking incident, unauthorised system access, cyberattack history, whether it was hacked, computer break-in]
    yes:
      rule: the operator has had a cyber intrusion this year
      says:
        - "{operator} suffered a cyber intrusion earlier this year"
        - "hackers got into the office network of {operator} this year"
        - "an outsider with no authorisation broke into a server at {operator} this year"
    no:
      rule: the operator has had no cyber intrusion this year
      says:
        - "no system at {operator} has been breached this year"
        - "every attempt to hack into {operator} this year has failed"
        - "{operator} has stayed entirely free of cyber intrusions this year"
  overnight:
    type: boolean
    name: whether the ATS runs an overnight session
    aliases: [overnight trading, operating hours, round-the-clock operation, night session, whether it is open at night, 24-hour trading]
    varies: true
    yes:
      rule: the ATS runs an overnight session
      says:
        - "{ats} runs an overnight session five nights a week"
        - "subscribers can trade on {ats} right through the night"
        - "trading on {ats} never stops between Monday morning and Friday evening"
    no:
      rule: the ATS runs no overnight session
      says:
        - "{ats} is open for trading during the daytime only"
        - "{ats} shuts every afternoon and stays shut until the next morning"
        - "no trading is possible on {ats} at night"
  vendor_support:
    type: boolean
    name: whether technical support is contracted out
    aliases: [outsourced IT support, third-party technicians, in-house or vendor support, who staffs technical support, whether an outside company runs the help desk, external IT contractor]
    varies: true
    yes:
      rule: technical support for the ATS is contracted out
      says:
        - "{operator} has contracted out technical support for {ats}"
        - "an outside vendor supplies all the technicians who support {ats}"
        - "technical support for {ats} comes from a contractor and not from employees of {operator}"
    no:
      rule: technical support for the ATS is not contracted out
      says:
        - "employees of {operator} provide all the technical support for {ats}"
        - "no contractor has any role in technical support for {ats}"
        - "{ats} relies exclusively on in-house technicians for its support"

rule:
  title: Regulation SCI coverage of an ATS
  status: law
  citation: Regulation SCI Rule 1000 (definition of SCI ATS), 17 CFR 242.1000
  version: The definition without the expansion proposed in 2023 (that proposal is from memory)
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.1000."
  simplified: "Each volume test is a count of months, with the paired percentages taken from the same month; months under different tests are not added together. Dollar volume stands for average daily dollar volume. The six-month grace period is one yes-or-no fact. Other SCI entities are left out. The resilience review is a fictional policy."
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
    - outcome: not covered, but must hold an internal resilience review
      firm_policy: true
      when:
        any:
          - all: [messages > 50000, not backup_site]
          - all: [new_engine, intrusion]
          - all: [overnight, vendor_support]
  otherwise: not covered, with nothing to do
  examples:
    - why: Exactly four months at 1% meets the test, and the grace period has run.
      given: {months_market: 4, met_earlier: yes}
      outcome: must comply now
    - why: An ATS that has only just met a test has six months before compliance starts.
      given: {months_otc: 5, met_earlier: no}
      outcome: covered, but still in the grace period
    - why: No test reaches four months, and exactly 50,000 messages is not above the policy's limit.
      given: {months_single: 3, months_market: 2, months_otc: 3, messages: 50000, intrusion: no, overnight: no}
      outcome: not covered, with nothing to do
    - why: No test is met, but the policy picks up a new engine in a year with an intrusion.
      given: {months_single: 2, months_market: 2, months_otc: 2, new_engine: yes, intrusion: yes}
      outcome: not covered, but must hold an internal resilience review
    - why: The single-stock test is met, so only the grace period is in question.
      given: {months_single: 6}
      needed: [met_earlier]
