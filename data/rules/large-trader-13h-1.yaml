format: 2
area: US equities and options

names:
  trader: ["{word} Partners", "{word} Associates"]
  portfolio: "the {word} portfolio"

intro:
  - "the large trader status of {trader} is being checked against trading in {portfolio} for one test day and the calendar month containing that day"
  - "this file tests {trader} under the large trader rule, using the trading in {portfolio} on one test day and in the test month in which that day falls"

background:
  - "{trader} has its main office in Minneapolis"
  - "statements for {portfolio} are produced on the third working day of each month"
  - "{trader} recently replaced its portfolio accounting software"
  - "the records of {portfolio} are kept for seven years"
  - "the performance of {portfolio} is reported in US dollars"
  - "a custodian bank holds the assets of {portfolio}"
  - "the check on {trader} is part of its annual compliance review"
  - "{trader} has retained outside counsel to advise on the large trader rule"
  - "positions in {portfolio} are reconciled with the custodian's records every morning"
  - "{portfolio} is weighted toward industrial and health care companies"
  - "dividends received by {portfolio} are held in cash until the quarter ends"
  - "an independent accountant audits {portfolio} each year"
  - "{portfolio} does not borrow money or sell short"
  - "the chief compliance officer of {trader} will sign off the findings"

facts:
  voluntary:
    type: boolean
    name: whether the trader has voluntarily opted into large trader status
    aliases: [voluntary registration, opt-in election, whether it chose to be a large trader, elective status, whether it signed up by choice, self-registration without being required to]
    yes:
      rule: the trader has voluntarily opted into large trader status
      says:
        - "{trader} has voluntarily opted into large trader status"
        - "{trader} has elected, of its own accord, to be treated as a large trader whatever its activity"
        - "so as not to have to track its activity, {trader} has chosen to take on large trader status"
    no:
      rule: the trader has not voluntarily opted into large trader status
      says:
        - "{trader} has never volunteered for large trader status"
        - "{trader} has made no election to be treated as a large trader by choice"
        - "whatever its trading may require, {trader} has not opted into large trader status voluntarily"
    planned:
      - "the compliance calendar of {trader} had a voluntary opt-in to large trader status pencilled in for last quarter"
  discretion:
    type: boolean
    kind: capacity
    name: whether the trader has investment discretion over the portfolio
    aliases: [investment discretion, who makes the trading decisions, discretionary authority, discretionary or advisory mandate, who picks the investments, power to decide what is bought and sold]
    varies: true
    yes:
      rule: the trader exercises investment discretion over the portfolio
      says:
        - "{trader} exercises full investment discretion over the assets in {portfolio}"
        - "{trader} decides what {portfolio} buys and sells, without needing anyone's approval"
        - "all the investment decisions for {portfolio} are made by {trader}"
    no:
      rule: the trader exercises no investment discretion over the portfolio
      says:
        - "{trader} only keeps the books for {portfolio} and has no say in what is bought or sold"
        - "an unrelated manager makes every investment decision for {portfolio}, with {trader} merely relaying the instructions"
        - "{trader} lacks any authority, direct or indirect, to choose the investments of {portfolio}"
    near:
      - "the statements for {portfolio} name {trader} as the contact for trade queries"
  nms:
    type: boolean
    kind: instrument type
    name: whether the trades were in NMS securities
    aliases: [NMS status, type of securities traded, national market system securities, listed or OTC instruments, whether the stocks were exchange-listed, Reg NMS coverage of the instruments]
    yes:
      rule: the portfolio's trades were in NMS securities
      says:
        - "every trade in {portfolio} was in an NMS security"
        - "{portfolio} dealt in nothing but shares that count as NMS securities"
        - "the instruments traded in {portfolio} all belong to the NMS securities category"
    no:
      rule: the portfolio's trades were not in NMS securities
      says:
        - "none of the trades in {portfolio} was in an NMS security"
        - "{portfolio} dealt solely in foreign shares that fall outside the NMS securities category"
        - "the instruments traded in {portfolio} were all non-NMS equities"
    near:
      - "{portfolio} is benchmarked against a global index that includes NMS securities"
  via_broker:
    type: boolean
    name: whether the trades went through a registered broker-dealer
    aliases: [use of a registered broker, executing broker's registration, execution channel, broker-dealer intermediation, whether a licensed brokerage handled the deals, brokered or dealt directly]
    yes:
      rule: the portfolio's trades were made through a registered broker-dealer
      says:
        - "all trading in {portfolio} went through a registered broker-dealer"
        - "two broker-dealers, both registered with the SEC, executed every trade for {portfolio}"
        - "{portfolio} made no trade except by way of an SEC-registered brokerage firm"
    no:
      rule: the portfolio's trades were not made through a registered broker-dealer
      says:
        - "no registered broker-dealer had a hand in any trade for {portfolio}"
        - "every trade for {portfolio} was struck directly with another investor, without any broker or dealer"
        - "the trading in {portfolio} bypassed registered broker-dealers altogether"
    near:
      - "{portfolio} is valued each night with prices supplied by a registered broker-dealer"
  day_shares:
    type: number
    name: the number of shares traded on the test day
    aliases: [daily share volume, one-day share count, shares traded that day, single-day quantity, how many shares changed hands that day, units bought and sold on the day]
    rule: the portfolio's share volume on the test day, adding purchases to sales, is {}
    unit: "{} shares"
    range: [200000, 5000000]
    step: 50000
    at_most: month_shares
    says:
      - "on the test day, purchases plus sales in {portfolio} came to {value}"
      - "{portfolio} turned over {value} on the test day, counting both buys and sells"
      - "the test day's blotter for {portfolio} totals {value} bought or sold"
    sums:
      - "the whole of the test day's trading in {portfolio} was {a} bought and {b} sold"
  day_value:
    type: number
    name: the dollar value traded on the test day
    aliases: [daily dollar volume, one-day notional, market value traded that day, single-day dollar amount, how much money the day's deals were worth, the day's turnover in dollars]
    rule: the dollar value of the portfolio's trades on the test day, adding purchases to sales, is {}
    unit: "${}"
    range: [2000000, 50000000]
    step: 500000
    at_most: month_value
    says:
      - "on the test day, purchases plus sales in {portfolio} were worth {value}"
      - "{portfolio} traded securities worth {value} on the test day, counting both buys and sells"
      - "the combined market value of everything {portfolio} bought or sold on the test day was {value}"
    sums:
      - "the whole of the test day's trading in {portfolio} was purchases worth {a} and sales worth {b}"
  month_shares:
    type: number
    name: the number of shares traded in the test month
    aliases: [monthly share volume, calendar-month share count, shares traded over the month, full-month quantity, how many shares changed hands that month, units bought and sold in the month]
    rule: the portfolio's share volume in the test month, adding purchases to sales, is {}
    unit: "{} shares"
    range: [1000000, 45000000]
    step: 50000
    says:
      - "over the test month, purchases plus sales in {portfolio} came to {value}"
      - "{portfolio} turned over {value} in the test month, counting both buys and sells"
      - "the test month's statement for {portfolio} totals {value} bought or sold"
    sums:
      - "the whole of the test month's trading in {portfolio} was {a} bought and {b} sold"
  month_value:
    type: number
    name: the dollar value traded in the test month
    aliases: [monthly dollar volume, calendar-month notional, market value traded over the month, full-month dollar amount, how much money the month's deals were worth, the month's turnover in dollars]
    rule: the dollar value of the portfolio's trades in the test month, adding purchases to sales, is {}
    unit: "${}"
    range: [10000000, 450000000]
    step: 500000
    says:
      - "over the test month, purchases plus sales in {portfolio} were worth {value}"
      - "{portfolio} traded securities worth {value} in the test month, counting both buys and sells"
      - "the combined market value of everything {portfolio} bought or sold in the test month was {value}"
    sums:
      - "the whole of the test month's trading in {portfolio} was purchases worth {a} and sales worth {b}"
    near:
      - "a cost projection for {portfolio} assumes monthly trading of {value} five years from now"
  parent_complies:
    type: boolean
    name: whether a controlling person complies for all the trader's accounts
    aliases: [parent company filing, controlling person's Form 13H, coverage by the owner, holding company compliance, whether its owner reports on its behalf, upstream group filing]
    varies: true
    yes:
      rule: a person that controls the trader complies with this rule for all the trader's accounts
      says:
        - "the parent that controls {trader} complies with the large trader rule for every group account, including all those of {trader}"
        - "the controlling owner of {trader} meets every Form 13H duty and sweeps in all accounts of {trader}, whatever their activity"
        - "no account of {trader} is left out of the fully compliant group-wide large trader reporting done by its controlling shareholder"
    no:
      rule: no person that controls the trader complies with this rule for all the trader's accounts
      says:
        - "nobody with control over {trader} does any large trader reporting for its accounts"
        - "the accounts of {trader} are absent from any Form 13H filed by a person controlling {trader}"
        - "{trader} has no parent or other controlling person to report on its behalf"
  subsidiaries_comply:
    type: boolean
    name: whether the trader's subsidiaries together comply for all its accounts
    aliases: [subsidiary filings, Form 13H from its subsidiaries, coverage by downstream entities, reporting by companies it owns, whether its daughter companies report on its behalf, filings by controlled entities]
    varies: true
    yes:
      rule: subsidiaries that the trader controls together comply with this rule for all its accounts
      says:
        - "subsidiaries controlled by {trader} together comply with the large trader rule for all its accounts, whatever their activity"
        - "between them, two companies that {trader} controls meet every Form 13H duty for each account of {trader}"
        - "no account of {trader} is left out of the fully compliant large trader reporting done by its controlled subsidiaries"
    no:
      rule: subsidiaries that the trader controls do not together comply with this rule for all its accounts
      says:
        - "no company controlled by {trader} does any large trader reporting"
        - "{trader} has no subsidiaries and controls no other person"
        - "the companies that {trader} controls report on none of its accounts under the large trader rule"

rule:
  title: Large trader reporting
  status: law
  citation: Exchange Act Rule 13h-1, 17 CFR 240.13h-1
  version: The rule as adopted in 2011 (the year is from memory)
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.13h-1."
  simplified: "One portfolio, one day and the month containing it are tested, where the rule looks at every account, day and month. Control is stated outright, so the 25% presumption is left out. Also left out: excluded trades (gifts, issuer offerings, buybacks, mergers, option exercises), the valuation of options and inactive status."
  question: "Where does {trader} stand on filing Form 13H?"
  definitions:
    activity_level:
      holds: the identifying activity level is reached
      fails: the identifying activity level is not reached
      when:
        any: [day_shares >= 2000000, day_value >= 20000000, month_shares >= 20000000, month_value >= 200000000]
    large_trader:
      holds: the trader is a large trader
      fails: the trader is not a large trader
      when:
        any:
          - voluntary
          - all: [discretion, nms, via_broker, activity_level]
  cases:
    - outcome: not a large trader
      when: not large_trader
    - outcome: a large trader covered by an affiliate's filing
      when:
        any: [parent_complies, subsidiaries_comply]
  otherwise: must file its own form
  examples:
    - why: Exactly 2,000,000 shares in a day reaches the level, and no affiliate reports.
      given: {discretion: yes, nms: yes, via_broker: yes, day_shares: 2000000, parent_complies: no, subsidiaries_comply: no}
      outcome: must file its own form
    - why: A volunteer is a large trader whatever it trades, and its parent's compliance covers it.
      given: {voluntary: yes, parent_complies: yes}
      outcome: a large trader covered by an affiliate's filing
    - why: A day cannot exceed its month, so a month below both daily levels settles all four tests.
      given: {voluntary: no, month_shares: 1500000, month_value: 15000000}
      outcome: not a large trader
    - why: Three of the four activity tests fail, which leaves the month's dollar value.
      given: {voluntary: no, discretion: yes, nms: yes, via_broker: yes, day_shares: 500000, day_value: 10000000, month_shares: 9000000, parent_complies: no, subsidiaries_comply: no}
      needed: [month_value]
