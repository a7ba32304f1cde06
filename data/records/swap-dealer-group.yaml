area: Derivatives and Treasuries
names:
  firm: ["{word} Markets", "{word} Energy"]
intro:
  - "{firm} deals in swaps without being registered, and this is its de minimis calculation"
  - "this file tests whether {firm}, an unregistered firm that deals in swaps, is still within the de minimis exception"
members: {one: related company, many: related companies, names: ["{word} Finance", "{word} Commodities", "{word} Trading"]}

facts:
  own:
    name: the firm's own 12-month dealing notional
    aliases: [own notional, the firm's gross notional amount, notional of swaps dealt by the firm itself]
    unit: "${}"
    step: 1000000
    typical: [1200000000, 3000000000]
    says: "{firm} itself dealt swaps with a gross notional of {value} over the last 12 months"
  notional:
    per: related company
    name: the related company's 12-month dealing notional
    heading: dealing notional, last 12 months
    aliases: [gross notional amount, swap dealing volume, affiliate's notional]
    unit: "${}"
    step: 1000000
    typical: [900000000, 2000000000]
    total: true
    says: "{entity} dealt swaps with a gross notional of {value} over the last 12 months"
  common_control:
    per: related company
    name: whether the related company is under common control with the firm
    heading: under common control
    aliases: [control status, part of the control group, controlled affiliate]
    chance: 0.75
    yes: {rule: the related company is under common control with the firm, says: "{entity} is under common control with {firm}"}
    no: {rule: the related company is not under common control with the firm, says: "{entity} is not under common control with {firm}"}
  registered:
    per: related company
    name: whether the related company is a registered swap dealer
    heading: registered swap dealer
    aliases: [registration status, CFTC registration]
    chance: 0.25
    yes: {rule: the related company is a registered swap dealer, says: "{entity} is a registered swap dealer"}
    no: {rule: the related company is not a registered swap dealer, says: "{entity} is not a registered swap dealer"}

rule:
  title: Swap dealer de minimis test across a control group
  status: law
  citation: 17 CFR 1.3, "swap dealer", paragraph (4)
  version: With the $8 billion threshold set at 83 FR 56666
  source: >-
    Opened: the summary of 83 FR 56666 at thefederalregister.org, for the threshold and the 12 months. Aggregation under
    common control is as in rules/swap-dealer-de-minimis.yaml. That registered affiliates are left out is from memory.
  simplified: >-
    The $25 million limit for special entities, the swaps that are not counted, cross-border counting and the grace
    period are left out.
  question: Is {firm} within the de minimis exception?
  definitions:
    counted:
      holds: aggregation is required
      fails: aggregation is not required
      when:
        all: [common_control, not registered]
  cases:
    - {outcome: over the de minimis threshold, when: own + notional where counted > 8000000000}
  otherwise: within the exception
  examples:
    - why: Exactly $8 billion is within the exception, and a registered affiliate's figure is not needed.
      given: {own: 5000000000, notional: [3000000000, null], common_control: yes, registered: [no, yes]}
      outcome: within the exception
    - why: The threshold is already crossed.
      given: {own: 5000000000, notional: [3001000000, null], common_control: yes, registered: no}
      outcome: over the de minimis threshold
    - why: Only the company under common control can add to the count.
      given: {own: 5000000000, notional: [null, null], common_control: [no, yes], registered: no}
      needed: [notional 2]
