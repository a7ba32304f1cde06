area: EU and UK
names:
  firm: ["{word} Securities", "{word} Bank"]
intro:
  - "this is the systematic internaliser assessment for {firm}, an investment firm, in which internalised turnover means OTC trading on own account to execute client orders"
  - "{firm} is an investment firm, and its internalised turnover is what it trades OTC on own account when executing client orders"
members: {one: share, many: shares, names: "{ticker}"}
window: {length: 2, unit: quarter}

facts:
  internalised:
    per: [share, quarter]
    name: the internalised turnover in the share
    heading: internalised turnover
    aliases: [OTC own-account turnover, internalized volume, OTC client trading, internalised figure]
    unit: "EUR {}"
    step: 1000
    typical: [2400000, 4000000]
    total: true
    says: "{firm} internalised {value} in {entity} in {period}"
  own:
    per: [share, quarter]
    name: the firm's total turnover in the share
    heading: total turnover of the firm, on venues and OTC
    aliases: [firm's overall turnover, own total turnover, firm-wide turnover]
    unit: "EUR {}"
    step: 10000
    typical: [20000000, 36000000]
    says: "the total turnover of {firm} in {entity} in {period} was {value}"
  union:
    per: [share, quarter]
    name: the EU-wide turnover in the share
    heading: EU-wide turnover
    aliases: [Union turnover, total EU market turnover, market-wide turnover]
    unit: "EUR {}"
    step: 100000
    typical: [750000000, 1400000000]
    says: "EU-wide turnover in {entity} in {period} was {value}"
  frequent:
    per: share
    name: whether the firm internalises the share frequently and systematically
    heading: frequent and systematic
    aliases: [frequency test, frequent and systematic basis]
    chance: 0.7
    yes: {rule: the firm internalises the share frequently and systematically, says: "{firm} internalises {entity} frequently and systematically"}
    no: {rule: the firm does not internalise the share frequently and systematically, says: "{firm} does not internalise {entity} frequently and systematically"}
always:
  - internalised <= own in every quarter for every share
  - own <= union in every quarter for every share

rule:
  title: Systematic internaliser test for shares
  status: superseded
  citation: Delegated Regulation (EU) 2017/565, Article 12
  version: The numeric test, since replaced by a qualitative one
  source: >-
    Opened: Article 12 at nomox.eu/nomox_en/2014l0065-mif2/2017r0565-delegated/2017r0565_en.12, as far as the 15% limb.
    The 0.4% turnover limb is as in rules/mifid-systematic-internaliser.yaml.
  simplified: The test of frequency, which counts transactions, is one yes-or-no fact. Opting in is left out.
  question: Is {firm} a systematic internaliser in any of these shares?
  definitions:
    internaliser:
      holds: the firm meets the test
      fails: the firm fails the test
      when:
        all:
          - frequent
          - any: [internalised >= 15% of own, internalised >= 0.4% of union]
  cases:
    - {outcome: a systematic internaliser, when: internaliser for any share}
  otherwise: not a systematic internaliser
  examples:
    - why: The six months are taken together, and exactly 15 percent is enough.
      given: {internalised: [[1000000, 2000000]], own: 10000000, frequent: yes}
      outcome: a systematic internaliser
    - why: Size alone does not make an internaliser.
      given: {frequent: no}
      outcome: not a systematic internaliser
    - why: The firm is under 15 percent, so its share of the Union's turnover decides.
      given: {internalised: 1000000, own: 10000000, union: [[200000000, null]], frequent: yes}
      needed: [union 1 2]
