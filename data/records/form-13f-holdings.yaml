area: US equities and options
held_out: true
names:
  manager: ["{word} Asset Management", "{word} Advisers"]
intro:
  - "{manager} is an institutional investment manager, and the values below are of section 13(f) securities on the last trading day of each month"
members: {one: account, many: accounts, names: ["{word} Pension Plan", "{word} Endowment", "{word} Foundation"]}
window: {length: 12}

facts:
  holdings:
    per: [account, month]
    name: the month-end value of the 13(f) securities held
    heading: month-end value of 13(f) securities
    aliases: [holdings, fair market value, account value, month-end balance]
    unit: "${}"
    step: 10000
    typical: [10000000, 25000000]
    total: true
    says: "{entity} held 13(f) securities worth {value} at the end of {period}"
  discretion:
    per: account
    name: whether the manager has investment discretion over the account
    heading: manager has discretion
    aliases: [discretionary or advisory mandate, discretionary authority]
    chance: 0.7
    yes: {rule: the manager has investment discretion, says: "{manager} has investment discretion over {entity}"}
    no: {rule: the manager has no investment discretion, says: "{manager} has no investment discretion over {entity}"}

rule:
  title: Form 13F reporting threshold
  status: law
  citation: Exchange Act Rule 13f-1(a)(1), 17 CFR 240.13f-1
  version: As amended through 2011
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.13f-1, at commit 69debb00."
  simplified: >-
    The last twelve months stand for the calendar year. Discretion through a controlled person, stakes in controlled
    issuers and the filing dates are left out.
  question: Must {manager} file Form 13F?
  cases:
    - {outcome: must file, when: holdings where discretion >= 100000000 in any month}
  otherwise: need not file
  examples:
    - why: Exactly $100 million at one month end is enough.
      given: {holdings: [[60000000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, null], 40000000], discretion: yes}
      outcome: must file
    - why: An account over which the manager has no discretion does not count.
      given: {holdings: [99000000, null], discretion: [yes, no]}
      outcome: need not file
    - why: The second account would take the manager to the threshold.
      given: {holdings: [60000000, 40000000], discretion: [yes, null]}
      needed: [discretion 2]
