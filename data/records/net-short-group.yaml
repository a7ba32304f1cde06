area: EU and UK
names:
  group: ["{word} Group", "{word} Partners"]
  issuer: ["{word} AG", "{word} NV"]
intro:
  - "these are the positions of the entities of {group} in the shares of {issuer}, an issuer whose main venue is in the EU, at last night's close"
  - "{group} is checking its net short position, at yesterday's close, in {issuer}, an issuer whose shares trade mainly on an EU venue"
members: {one: entity, many: entities, names: ["{word} Capital", "{word} Securities", "{word} Trading"]}

facts:
  short:
    per: entity
    name: the short position
    heading: short position
    aliases: [shares sold short, gross short, short exposure]
    unit: "{} shares"
    step: 100
    typical: [150000, 400000]
    total: true
    says: "{entity} is short {value}"
  long:
    per: entity
    name: the long position
    heading: long position
    aliases: [shares held long, gross long, long exposure]
    unit: "{} shares"
    step: 100
    typical: [20000, 400000]
    total: true
    says: "{entity} is long {value}"
  market_maker:
    per: entity
    name: whether the entity has the market making exemption
    heading: market making exemption
    aliases: [market maker status, exempt market maker]
    yes: {rule: the entity has the market making exemption, says: "{entity} has the market making exemption"}
    no: {rule: the entity has no market making exemption, says: "{entity} has no market making exemption"}
  capital:
    name: the issued share capital
    aliases: [shares in issue, shares outstanding, number of issued shares]
    unit: "{} shares"
    step: 1000000
    typical: [200000000, 900000000]
    says: "{issuer} has {value} in issue"
always:
  - capital > 0

rule:
  title: Net short position of a group
  status: law
  citation: Regulation (EU) 236/2012, Articles 3, 5, 6 and 17; Delegated Regulation (EU) 918/2012, Article 13
  version: With the 0.1% notice threshold
  source: >-
    Partly opened: ESMA's answer 1933 at esma.europa.eu, for reporting by the group as a whole, and Article 2 of
    Regulation 827/2012 at nomox.eu, for the 0.5% figure. The 0.1% figure is as in rules/net-short-positions.yaml. The
    netting and the market making exemption are from memory.
  simplified: >-
    An exempt market maker's whole position is left out. Reports by single entities and funds, the steps of 0.1%, falls
    back through a threshold and the delta adjustment of derivatives are left out.
  question: What must {group} do about its position?
  cases:
    - outcome: notify the regulator and disclose publicly
      when: short where not market_maker - long where not market_maker >= 0.5% of capital
    - outcome: notify the regulator only
      when: short where not market_maker - long where not market_maker >= 0.1% of capital
  otherwise: no report is due
  examples:
    - why: Positions are netted across the group, to exactly 0.1 percent.
      given: {short: [600000, 0], long: [0, 500000], market_maker: no, capital: 100000000}
      outcome: notify the regulator only
    - why: A missing long position can only lower a position that is already too small.
      given: {short: [90000, null], long: [null, null], market_maker: [no, yes], capital: 100000000}
      outcome: no report is due
    - why: It can bring a large position below either threshold.
      given: {short: 500000, market_maker: no, capital: 100000000}
      needed: [long 1]
