area: US equities and options
names:
  ats: ["{word} Cross", "{word} Match"]
intro:
  - "this is the monthly fair access check for {ats}, an alternative trading system (ATS)"
  - "{ats} is an alternative trading system (ATS), and its operator wants the volume test for fair access rerun"
members: {one: stock, many: stocks, names: "{ticker}"}
window: {length: 6}

facts:
  volume:
    per: [stock, month]
    name: the ATS's average daily volume in the stock
    heading: average daily volume on the ATS
    aliases: [ATS volume, venue volume, our volume, own volume, ADV on the ATS, shares traded on the ATS]
    unit: "{} shares"
    step: 100
    typical: [90000, 130000]
    total: true
    says: "{ats} averaged {value} a day in {entity} in {period}"
  market:
    per: [stock, month]
    name: the whole market's average daily volume in the stock
    heading: average daily volume in the whole market
    aliases: [market volume, consolidated volume, consolidated tape ADV, market-wide volume, market ADV, denominator]
    unit: "{} shares"
    step: 1000
    typical: [2200000, 2800000]
    says: "the whole market averaged {value} a day in {entity} in {period}"
  exempt:
    per: stock
    name: whether an exemption order covers the stock
    heading: exemption order held
    aliases: [SEC exemption, exemptive relief, exempt status]
    chance: 0.2
    yes: {rule: an exemption order covers the stock, says: "{ats} holds an exemption order for {entity}"}
    no: {rule: no exemption order covers the stock, says: "{ats} holds no exemption order for {entity}"}
always:
  - volume <= market in every month for every stock

rule:
  title: Fair access volume test
  status: law
  citation: Regulation ATS Rule 301(a)(5) and (b)(5), 17 CFR 242.301
  version: As amended through 2018
  source: The text is that of rules/reg-ats-fair-access.yaml, from an eCFR copy at github.com/AlextheYounga/ecfr.
  simplified: >-
    Only NMS stocks are tested. An exemption order is taken to cover one stock. The exclusion for passive systems that
    price from the consolidated tape is left out.
  question: Does the fair access rule apply to {ats}?
  definitions:
    caught:
      holds: the stock triggers fair access
      fails: the stock does not trigger fair access
      when:
        all: [volume >= 5% of market in at least 4 months, not exempt]
  cases:
    - {outcome: fair access applies, when: caught for any stock}
  otherwise: fair access does not apply
  examples:
    - why: Exactly 5 percent in exactly four months is enough.
      given: {volume: [[5000, 5000, 5000, 5000, null, 0]], market: 100000, exempt: no}
      outcome: fair access applies
    - why: Months in different stocks are not added together.
      given: {volume: [[9000, 9000, 9000, 0, 0, 0], [0, 0, 0, 9000, 9000, null]], market: 100000, exempt: no}
      outcome: fair access does not apply
    - why: With three months at the level, the missing month decides, but only for the stock that has no exemption.
      given: {volume: [[5000, 5000, 5000, null, 0, 0], null], market: 100000, exempt: [no, yes]}
      needed: [volume 1 4]
