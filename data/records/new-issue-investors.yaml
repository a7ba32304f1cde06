area: US equities and options
names:
  fund: ["{word} Opportunities Fund", "{word} Growth Fund"]
intro:
  - "{fund} has asked for shares in a new issue, and its register leaves out some other holders, none of whom is a restricted person"
  - "we are looking through {fund} to its investors before allocating a new issue; any remaining interest belongs to holders who are not restricted persons and are not listed"
members: {one: investor, many: investors, names: ["{person}"]}

facts:
  interest:
    per: investor
    name: the beneficial interest in the fund
    heading: beneficial interest
    aliases: [percentage holding, stake, ownership share, size of the interest]
    unit: "{}%"
    step: 0.01
    typical: [2, 6]
    says: "{entity} has a beneficial interest of {value} in {fund}"
  industry:
    per: investor
    name: whether the investor works for a broker-dealer
    heading: works for a broker-dealer
    aliases: [broker-dealer personnel, broker-dealer employment, associated person of a member firm]
    yes: {rule: the investor works for a broker-dealer, says: "{entity} works for a broker-dealer"}
    no: {rule: the investor does not work for a broker-dealer, says: "{entity} does not work for a broker-dealer"}
  manager:
    per: investor
    name: whether the investor is a portfolio manager
    heading: portfolio manager
    aliases: [portfolio manager status, manages money for an institution]
    yes: {rule: the investor is a portfolio manager, says: "{entity} is a portfolio manager"}
    no: {rule: the investor is not a portfolio manager, says: "{entity} is not a portfolio manager"}
always:
  - interest <= 100

rule:
  title: New issues and the 10% limit on restricted persons
  status: superseded
  citation: FINRA Rule 5130(c)(4)
  version: Text from before the amendments of 1 January 2020
  source: "Opened: paragraph (c)(4) in an old unofficial copy at github.com/creativecutezealot/ClickIPO-RN. Who is restricted is as in rules/finra-5130.yaml."
  simplified: >-
    Two kinds of restricted person stand for all. Every investor is an individual, so there is no second tier to look
    through. The other exemptions and the yearly representation are left out.
  question: May the new issue be sold to {fund}?
  definitions:
    restricted:
      holds: the investor is a restricted person
      fails: the investor is not a restricted person
      when:
        any: [industry, manager]
  cases:
    - {outcome: the sale is barred, when: interest where restricted > 10}
  otherwise: the sale is allowed
  examples:
    - why: Exactly 10 percent does not exceed the limit.
      given: {interest: [6, 4, null], industry: [yes, no, no], manager: [null, yes, no]}
      outcome: the sale is allowed
    - why: The others hold 92 percent, so the missing interest is at most 8.
      given: {interest: [92, null], industry: [no, yes], manager: no}
      outcome: the sale is allowed
    - why: A second restricted person would take the total past 10 percent.
      given: {interest: [6, 5], industry: [yes, no], manager: [no, null]}
      needed: [manager 2]
