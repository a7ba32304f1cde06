area: US equities and options
held_out: true
names:
  ats: ["{word} Cross", "{word} Match"]
intro:
  - "the volumes below are for the Regulation SCI status check on {ats}, an alternative trading system (ATS)"
members: {one: stock, many: stocks, names: "{ticker}"}
window: {length: 6}

facts:
  volume:
    per: [stock, month]
    name: the ATS's daily dollar volume in the stock
    heading: average daily dollar volume on the ATS, by stock
    aliases: [ATS volume, venue volume, our volume, own dollar volume, value traded on the ATS]
    unit: "${}"
    step: 1000
    typical: [1300000, 1800000]
    total: true
    says: "the daily dollar volume of {ats} in {entity} averaged {value} in {period}"
  market:
    per: [stock, month]
    name: the whole market's daily dollar volume in the stock
    heading: average daily dollar volume in the whole market, by stock
    aliases: [market volume, consolidated volume, consolidated tape dollar volume, market-wide volume, denominator]
    unit: "${}"
    step: 100000
    typical: [30000000, 38000000]
    says: "market-wide daily dollar volume in {entity} averaged {value} in {period}"
  overall:
    per: month
    name: the ATS's daily dollar volume across all NMS stocks
    heading: average daily dollar volume on the ATS, all NMS stocks together
    aliases: [ATS aggregate volume, ATS overall NMS volume, total ATS volume in all stocks]
    unit: "${}"
    step: 1000000
    typical: [1100000000, 3400000000]
    says: "across all NMS stocks, {ats} averaged {value} a day in {period}"
  nms:
    per: month
    name: the whole market's daily dollar volume across all NMS stocks
    heading: average daily dollar volume in the whole market, all NMS stocks together
    aliases: [market aggregate volume, consolidated overall NMS volume, total market volume in all stocks]
    unit: "${}"
    step: 1000000
    typical: [380000000000, 440000000000]
    says: "the market against which {ats} is measured averaged {value} a day across all NMS stocks in {period}"
always:
  - volume <= market in every month for every stock
  - volume <= overall in every month
  - market <= nms in every month
  - overall <= nms in every month

rule:
  title: Volume tests for an SCI ATS
  status: law
  citation: Regulation SCI Rule 1000 (definition of SCI ATS), 17 CFR 242.1000
  version: As amended through April 2021
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.1000, at commit 16252b43."
  simplified: >-
    The single-stock test must be met by the same stock in four months, and months under different tests are not added
    together. The test for equities that are not NMS stocks and the six-month grace period are left out.
  question: Is {ats} an SCI ATS?
  definitions:
    paired:
      holds: the stock meets the single-stock test for the month
      fails: the stock fails the single-stock test for the month
      when:
        all: [volume >= 5% of market, overall >= 0.25% of nms]
  cases:
    - outcome: an SCI ATS
      when:
        any: [paired in at least 4 months for any stock, overall >= 1% of nms in at least 4 months]
  otherwise: not an SCI ATS
  examples:
    - why: One percent of all NMS stocks is enough, whatever happened in any one of them.
      given: {overall: 4000000000, nms: 400000000000}
      outcome: an SCI ATS
    - why: A large share of one stock does not count without a quarter of a percent overall.
      given: {overall: 999000000, nms: 400000000000}
      outcome: not an SCI ATS
    - why: Exactly 0.25 percent overall, and three months at exactly 5 percent.
      given: {overall: 1000000000, nms: 400000000000, market: 20000000, volume: [[1000000, 1000000, 1000000, 0, 0, null]]}
      needed: [volume 1 6]
