area: US equities and options
names:
  parent: ["{word} Holdings", "{word} Group"]
intro:
  - "{parent} is a parent company that does no trading itself, and the companies below trade NMS securities at their own discretion through registered broker-dealers"
  - "this is the large trader review for {parent}, a parent company with no trading of its own, whose investees trade NMS securities at their discretion through registered broker-dealers"
members: {one: investee, many: investees, names: ["{word} Capital", "{word} Advisors", "{word} Trading"]}
window: {length: 3}

facts:
  votes:
    per: investee
    name: the parent's share of the votes in the investee
    heading: votes held by the parent
    aliases: [voting stake, ownership percentage, parent's holding, voting rights, whether the parent controls it]
    unit: "{}%"
    typical: [5, 70]
    says: "{parent} holds {value} of the votes in {entity}"
  shares:
    per: [investee, month]
    name: the number of shares traded
    heading: shares traded, purchases plus sales
    aliases: [share volume, trading volume in shares, share count, shares bought and sold]
    unit: "{} shares"
    step: 1000
    typical: [2000000, 5000000]
    total: true
    says: "{entity} traded {value} in {period}"
  value:
    per: [investee, month]
    name: the market value traded
    heading: market value traded, purchases plus sales
    aliases: [dollar value of trades, dollar volume, fair market value of transactions, turnover]
    unit: "${}"
    step: 10000
    typical: [20000000, 50000000]
    total: true
    says: "the trades of {entity} in {period} had a market value of {value}"
always:
  - votes <= 100 for every investee

rule:
  title: Large trader identifying activity level
  status: law
  citation: Exchange Act Rule 13h-1(a)(1), (3) and (7), 17 CFR 240.13h-1
  version: Text from before the amendment of April 2024
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.13h-1, at commit 8cc2ced9."
  simplified: >-
    Only the monthly levels are tested, over three months. The presumption of control at 25 percent is the whole test
    of control. Voluntary registration, excluded transactions, options and filing by an affiliate are left out.
  question: Is {parent} a large trader?
  definitions:
    controlled:
      holds: the parent has control
      fails: the parent lacks control
      when: votes >= 25
  cases:
    - outcome: a large trader
      when:
        any:
          - shares where controlled >= 20000000 in any month
          - value where controlled >= 200000000 in any month
  otherwise: not a large trader
  examples:
    - why: Exactly 25 percent is control, and exactly twenty million shares reaches the level.
      given: {votes: [25, 100], shares: [[5000000, 0, 0], [15000000, null, null]]}
      outcome: a large trader
    - why: Months are not added together, and a company that is not controlled does not count.
      given: {votes: [60, 24], shares: [19000000, null], value: [190000000, null]}
      outcome: not a large trader
    - why: The second company would carry the group to $200 million.
      given: {votes: [60, null], shares: 1000000, value: 100000000}
      needed: [votes 2]
