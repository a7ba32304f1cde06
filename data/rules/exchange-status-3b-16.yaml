format: 2
area: US equities and options

names:
  operator: ["{word} Technologies", "{word} Group"]
  platform: ["{word} Link", "{word} Hub"]

intro:
  - "{operator} runs {platform}, an electronic platform for securities, and is reviewing whether the platform must register as an exchange"
  - "this file considers the registration status of {platform}, a securities platform that {operator} operates in the United States"

background:
  - "{operator} charges the users of {platform} a flat monthly fee"
  - "users reach {platform} through a web interface or a FIX connection"
  - "{platform} is hosted in a leased data center in New Jersey"
  - "{operator} is owned by its founders and a private equity fund"
  - "a prospective lender to {operator} has asked for a legal opinion on {platform}"
  - "{operator} wrote the software for {platform} in-house"
  - "{operator} tests the backup site for {platform} twice a year"
  - "{platform} takes its securities reference data from an outside vendor"
  - "the user agreement for {platform} is governed by New York law"
  - "{operator} also sells portfolio accounting software to asset managers"
  - "the board of {operator} has asked outside counsel to present the findings on {platform}"
  - "{operator} carries errors and omissions insurance for {platform}"
  - "{operator} is upgrading the encryption on user connections to {platform}"
  - "{platform} is open on weekdays during New York business hours"

facts:
  firm_orders:
    type: boolean
    name: whether the platform takes firm orders
    aliases: [firm or indicative interest, binding orders, indications of interest only, whether submissions are executable, whether entries commit the user to trade, non-binding quotes, whether users can walk away from a bid]
    varies: true
    yes:
      rule: the platform takes firm orders
      says:
        - "users of {platform} submit firm orders to buy or sell"
        - "an entry on {platform} binds the user to trade, with no further confirmation"
        - "bids and offers sent to {platform} are binding commitments that can be executed as they stand"
    no:
      rule: the platform takes no firm orders
      says:
        - "{platform} accepts only non-binding indications of interest from its users"
        - "nothing that a user enters on {platform} is a firm commitment to trade"
        - "every entry on {platform} is merely indicative and leaves the user free to walk away"
    near:
      - "each user of {platform} signs a binding subscription agreement before being given a login"
  many_to_many:
    type: boolean
    name: whether the platform itself brings multiple buyers together with multiple sellers
    aliases: [multilateral or single-dealer, many-to-many model, whether it is only a router, multiple parties on each side, whether many buyers meet many sellers, all-to-all trading, whether users trade with one another]
    varies: true
    yes:
      rule: the platform itself brings multiple buyers together with multiple sellers, beyond routing their interest elsewhere or to one dealer
      says:
        - "{platform} itself brings many buyers together with many sellers in each security"
        - "the interest of numerous buyers meets that of numerous sellers directly inside {platform}"
        - "any of dozens of buyers can be paired with any of dozens of sellers within {platform} itself"
    no:
      rule: the platform does not itself bring multiple buyers together with multiple sellers, beyond routing their interest elsewhere or to one dealer
      says:
        - "users of {platform} never meet one another there, since a single outside dealer stands opposite all of them"
        - "the sole possible counterparty for every user of {platform} is one and the same outside dealer"
        - "each security on {platform} has just one permitted seller, and nobody else may sell"
  fixed_methods:
    type: boolean
    name: whether the platform works by fixed, non-discretionary methods
    aliases: [non-discretionary methods, operator discretion, preset trading rules, automatic rules or human judgment, whether staff can override the matching, case-by-case handling, rule-based matching]
    varies: true
    yes:
      rule: the platform handles trading interest by fixed, non-discretionary methods
      says:
        - "{platform} handles all trading interest by fixed methods that involve no discretion"
        - "preset rules dictate what happens to each entry on {platform}, and staff cannot depart from them"
        - "{platform} processes every submission under a published algorithm that nobody may override"
    no:
      rule: the platform does not handle trading interest by fixed, non-discretionary methods
      says:
        - "staff of {operator} decide case by case, as they see fit, what happens to each entry on {platform}"
        - "{platform} has no set trading method, and every submission is dealt with on an employee's own judgment"
        - "the handling of all trading interest on {platform} is at the free discretion of {operator}"
    near:
      - "{operator} admits new users to {platform} under fixed, published criteria"
  reg_ats:
    type: boolean
    name: whether the operator complies with Regulation ATS
    aliases: [Reg ATS compliance, Form ATS and broker-dealer registration, whether the ATS conditions are met, alternative trading system filings, whether the operator follows the ATS rules, ATS paperwork in place]
    varies: true
    yes:
      rule: the operator complies with Regulation ATS for the platform
      says:
        - "{operator} complies with Regulation ATS for {platform}, whether or not obliged to"
        - "whether needed or not, every filing and safeguard that Regulation ATS calls for is in place for {platform}"
        - "{operator} leaves no Regulation ATS requirement unmet for {platform}, as a matter of prudence"
    no:
      rule: the operator does not comply with Regulation ATS for the platform
      says:
        - "{operator} has not made the filings for {platform} that compliance with Regulation ATS would take"
        - "{platform} is run without meeting the conditions set out in Regulation ATS"
        - "the arrangements of {operator} for {platform} fall short of Regulation ATS in several respects"
    planned:
      - "{operator} had drawn up a precautionary timetable for meeting every Regulation ATS requirement for {platform}"
  sec_determination:
    type: boolean
    name: whether the SEC has determined that the platform should not be exempt
    aliases: [SEC determination, Commission finding against exemption, public interest finding, adverse SEC order, whether the regulator has ruled against an exemption, SEC ruling, Commission decision]
    yes:
      rule: the SEC has determined that exempting the platform would be against the public interest
      says:
        - "the SEC has determined that any exemption for {platform} would be against the public interest"
        - "a final SEC order finds that the public interest is against exempting {platform}, should the question arise"
        - "the SEC has formally ruled, on public interest grounds, against any exemption that {platform} might seek"
    no:
      rule: the SEC has not determined that exempting the platform would be against the public interest
      says:
        - "the SEC has made no determination of any kind about {platform}"
        - "{platform} has never been the subject of an SEC finding, order or ruling"
        - "the SEC has yet to decide anything at all concerning {operator} or {platform}"
  quarters_security:
    type: number
    name: the number of quarters in which the platform had half of one security's dollar volume along with 5% of a class
    aliases: [single-security dominance, quarters at the 50% and 5% test, paired volume test, share of trading in one security, how often it handled half the trading in one stock, single-stock market share]
    rule: the number of the last four quarters in which the platform had 50% or more of the dollar volume in one security along with 5% or more in a class of securities is {}
    unit: "{}"
    range: [0, 4]
    step: 1
    says:
      - "for {value} of the last four quarters, {platform} had at least half of one security's dollar volume alongside 5% of a class"
      - "{platform} reached both 50% of one security and 5% of a class, by dollar volume, during {value} of the past four quarters"
      - "{value} of the latest four quarters saw {platform} reach both dollar volume marks, 50% in one security and 5% in a class"
  quarters_class:
    type: number
    name: the number of quarters in which the platform had 40% of a whole class
    aliases: [class-wide dominance, quarters at the 40% test, forty percent market share, share of an entire class of securities, how often it handled two-fifths of an asset class, asset-class market share]
    rule: the number of the last four quarters in which the platform had 40% or more of the dollar volume in a class of securities is {}
    unit: "{}"
    range: [0, 4]
    step: 1
    says:
      - "for {value} of the last four quarters, {platform} had 40% or more of the dollar volume in a class of securities"
      - "{platform} carried at least two-fifths of some securities class by dollar volume during {value} of the past four quarters"
      - "{value} of the latest four quarters saw {platform} reach 40% of dollar volume across a whole class of securities"
    near:
      - "a rival of {platform} had 40% or more of the dollar volume in one class of securities for {value} of the last four quarters"

rule:
  title: Exchange status and the ATS exemption
  status: law
  citation: Exchange Act Rules 3b-16 and 3a1-1, 17 CFR 240.3b-16 and 240.3a1-1
  version: The rules without the proposed extension to communication protocol systems (from memory, withdrawn in June 2025)
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.3b-16 and 240.3a1-1."
  simplified: "That the instruments are securities is taken as given. The exclusions for routers and single-dealer systems are folded into the multiple buyers and sellers limb. Each volume test is counted over the four quarters separately, so quarters under different tests are not added together. Left out: other exemptions, incidental matching, market makers' display of limit orders and the SEC's notice procedure."
  question: "What is the status of {platform}?"
  definitions:
    exchange:
      holds: the platform is an exchange
      fails: the platform is not an exchange
      when:
        all: [firm_orders, many_to_many, fixed_methods]
    dominant:
      holds: the platform is dominant
      fails: the platform is not dominant
      when:
        any: [quarters_security >= 3, quarters_class >= 3]
  cases:
    - outcome: outside the definition of an exchange
      when: not exchange
    - outcome: must register as an exchange
      when:
        any:
          - not reg_ats
          - all: [sec_determination, dominant]
  otherwise: exempt as an alternative trading system
  examples:
    - why: A platform without firm orders is not an exchange.
      given: {firm_orders: no}
      outcome: outside the definition of an exchange
    - why: Exactly three quarters at 40%, with an SEC determination, removes the exemption.
      given: {firm_orders: yes, many_to_many: yes, fixed_methods: yes, sec_determination: yes, quarters_class: 3}
      outcome: must register as an exchange
    - why: Volume alone does not remove the exemption.
      given: {firm_orders: yes, many_to_many: yes, fixed_methods: yes, reg_ats: yes, sec_determination: no, quarters_class: 4}
      outcome: exempt as an alternative trading system
    - why: An exchange that does not comply with Regulation ATS has no exemption.
      given: {firm_orders: yes, many_to_many: yes, fixed_methods: yes, reg_ats: no}
      outcome: must register as an exchange
    - why: The SEC has made its determination and the class test fails, so the single-security test decides.
      given: {firm_orders: yes, many_to_many: yes, fixed_methods: yes, reg_ats: yes, sec_determination: yes, quarters_class: 2}
      needed: [quarters_security]
