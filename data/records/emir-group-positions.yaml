area: EU and UK
names:
  counterparty: ["{word} Industries", "{word} Utilities"]
intro:
  - "{counterparty} is a non-financial counterparty, and the positions below are gross notionals of OTC interest rate derivatives that are not hedges"
  - "these are the EMIR workings for {counterparty}, a non-financial counterparty, in gross notional of OTC interest rate derivatives other than hedges"
members: {one: subsidiary, many: subsidiaries, names: ["{word} GmbH", "{word} BV", "{word} SpA"]}
window: {length: 12}

facts:
  own:
    per: month
    name: the counterparty's own month-end position
    heading: month-end position of the counterparty itself
    aliases: [own notional, the counterparty's position, parent's gross notional]
    unit: "EUR {}"
    step: 100000
    typical: [500000000, 1200000000]
    says: "the position of {counterparty} itself at the end of {period} was {value}"
  position:
    per: [subsidiary, month]
    name: the subsidiary's month-end position
    heading: month-end positions of subsidiaries
    aliases: [gross notional, interest rate derivatives position, non-hedging notional]
    unit: "EUR {}"
    step: 100000
    typical: [250000000, 600000000]
    total: true
    says: "the position of {entity} at the end of {period} was {value}"
  financial:
    per: subsidiary
    name: whether the subsidiary is a financial entity
    heading: financial entity
    aliases: [financial or non-financial status, EMIR classification, FC or NFC]
    yes: {rule: the subsidiary is a financial entity, says: "{entity} is a financial entity"}
    no: {rule: the subsidiary is non-financial, says: "{entity} is a non-financial entity"}

rule:
  title: EMIR clearing threshold for interest rate derivatives
  status: law
  citation: Regulation (EU) 648/2012, Article 10; Delegated Regulation (EU) 149/2013, Article 11
  version: The regime before the EMIR 3 thresholds
  source: >-
    Opened: Article 10(1) at service.betterregulation.com/document/164425, for the 12-month average of month-end
    positions. The EUR 3 billion figure is as in rules/emir-clearing-thresholds.yaml. That only a group's non-financial
    entities count is Article 10(3), from memory.
  simplified: >-
    One asset class is tested, and hedges are already left out of the figures. A counterparty that makes no calculation
    must clear in every class, which is left out, as is the four-month start.
  question: Does {counterparty} exceed the clearing threshold?
  cases:
    - {outcome: above the clearing threshold, when: average own + average position where not financial > 3000000000}
  otherwise: not above the clearing threshold
  examples:
    - why: An average of exactly EUR 3 billion does not exceed the threshold, and a financial entity does not count.
      given: {own: 1000000000, position: [2000000000, null], financial: [no, yes]}
      outcome: not above the clearing threshold
    - why: One month can lift the average.
      given: {own: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, null], position: 2000000000, financial: no}
      needed: [own 12]
    - why: The subsidiary alone is over the threshold.
      given: {position: 3100000000, financial: no}
      outcome: above the clearing threshold
