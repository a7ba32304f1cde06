format: 2
area: US equities and options
matter: client

names:
  seller: ["{word} Securities", "{word} Markets"]
  buyer: ["counterparty {number}", "buyer {number}"]
  trade: "trade {number}"

intro:
  - "{seller} is checking the status of an entity, {buyer}, before selling it unregistered notes in {trade}"
  - "in {trade}, {seller} would resell privately placed notes to an entity that it records as {buyer}"

background:
  - "the notes in {trade} pay interest twice a year"
  - "{seller} keeps its buyer questionnaires in a central database"
  - "{trade} was negotiated by telephone over two afternoons"
  - "the notes in {trade} were issued by a pipeline operator"
  - "{buyer} has named a single contact for settlement queries"
  - "{trade} would settle by delivery against payment"
  - "the notes in {trade} rank as senior unsecured debt of their issuer"
  - "{seller} has screened {buyer} against sanctions lists"
  - "{seller} has sent {buyer} the offering memorandum for the notes"
  - "the notes in {trade} carry a legend restricting their transfer"
  - "{seller} has held the notes in inventory for several weeks ahead of {trade}"
  - "the price for {trade} was quoted as a spread over Treasuries"
  - "the issuer may redeem the notes in {trade} early at a premium"
  - "the legal department of {seller} signs off every resale of privately placed notes"

facts:
  buyer_type:
    type: category
    kind: customer type
    name: what type of entity the buyer is
    aliases: [buyer type, entity category, whether the buyer is a registered dealer, whether the buyer is a bank or an insurer, whether the buyer is a registered fund, kind of institution, what sort of organization the purchaser is, the counterparty's line of business]
    rule: the buyer is {}
    values:
      insurer:
        label: an insurance company
        says:
          - "{buyer} is an insurance company rather than a bank, dealer or investment company"
          - "{buyer} is a property and casualty insurer, and is not a bank, savings association, dealer or fund"
      fund:
        label: a registered investment company
        says:
          - "{buyer} is a registered investment company and holds no other license"
          - "{buyer} is a bond fund whose only registration is as an investment company"
      dealer:
        label: a registered dealer
        says:
          - "{buyer} is a registered dealer and holds no other license or charter"
          - "{buyer} is a securities house whose only registration is with the SEC as a dealer"
      bank:
        label: a bank or savings association
        says:
          - "{buyer} is a commercial bank with no registration as a dealer or anything else"
          - "{buyer} is a savings association, and is not an insurer, dealer or fund"
      other:
        says:
          - "{buyer} is an unincorporated property venture with no financial license or registration"
          - "{buyer} is an unincorporated shipping venture that holds no financial charter, license or registration"
    near:
      - "the chief executive of {buyer} previously ran an unrelated insurance company"
  portfolio:
    type: number
    estimate: true
    name: the value of unaffiliated securities that the buyer owns and invests
    aliases: [securities portfolio size, discretionary investments, buyer's own securities holdings, amount owned and invested, how much it holds in stocks and bonds, size of its investment book]
    varies: true
    rule: the value of unaffiliated issuers' securities that the buyer owns and invests at its discretion is {}
    unit: "${}"
    range: [2000000, 220000000]
    step: 1000000
    says:
      - "{buyer} owns and invests at its discretion {value} in securities of unaffiliated issuers"
      - "the discretionary securities portfolio of {buyer}, leaving out anything issued by affiliates, is worth {value}"
      - "securities of unrelated issuers that {buyer} holds and invests as it sees fit total {value}"
    sums:
      - "the unaffiliated securities that {buyer} owns and invests at its discretion consist solely of {a} in bonds and {b} in stocks"
    near:
      - "the investment plan of {buyer} sets a long-term target of {value} for its securities portfolio"
  capacity:
    type: category
    kind: capacity
    name: for whom the buyer is acting
    aliases: [buyer's capacity, own account or on behalf of others, riskless principal for a QIB, who the purchase is for, ultimate purchaser, whether it is purchasing for itself or for clients, principal or agent]
    rule: the buyer is acting {}
    values:
      own:
        label: for itself alone
        says:
          - "{buyer} is making {trade} for itself alone, with no resale lined up"
          - "{buyer} means to keep the notes from {trade} as its own investment, with nobody else behind the purchase"
      agent:
        label: as agent for qualified institutional buyers
        says:
          - "{buyer} is making {trade} purely as agent for other parties, all of them qualified institutional buyers"
          - "in {trade}, {buyer} takes no position itself and is only the agent of two qualified institutional buyers"
      riskless:
        label: as riskless principal for a qualified institutional buyer
        says:
          - "{buyer} is making {trade} as riskless principal for a party that is a qualified institutional buyer"
          - "in {trade}, {buyer} buys as principal at no risk, simultaneously reselling to the qualified institutional buyer that ordered the notes"
      other:
        says:
          - "{buyer} is making {trade} solely on behalf of a party that is not a qualified institutional buyer"
          - "in {trade}, {buyer} is only the agent of three small investors, none of them a qualified institutional buyer"
    near:
      - "in an earlier purchase from {seller}, unrelated to {trade}, {buyer} acted for itself alone"
  family:
    type: number
    estimate: true
    name: the holdings of registered funds served by the buyer's adviser
    aliases: [fund family assets, family of investment companies total, sister funds' holdings, fund complex size, combined assets of related mutual funds, how much the same manager's funds hold]
    varies: true
    rule: the value of securities owned by registered funds that share the buyer's investment adviser, not counting the buyer's own, is {}
    unit: "${}"
    range: [20000000, 300000000]
    step: 5000000
    says:
      - "registered funds that use the same investment adviser as {buyer} own {value} in securities, not counting anything {buyer} holds"
      - "the investment adviser to {buyer} has other clients, among which the registered funds own securities worth {value} in all"
      - "the investment adviser to {buyer} runs registered funds, all separate from {buyer}, whose securities total {value}"
    sums:
      - "apart from {buyer}, its investment adviser serves only two clients, both registered funds, which own securities of {a} and {b}"
    near:
      - "registered funds run by an adviser that {buyer} interviewed and did not hire own {value} in securities"
  owned_by_qibs:
    type: boolean
    name: whether all of the buyer's owners are qualified institutional buyers
    aliases: [ownership of the buyer, whether every equity owner is a QIB, wholly QIB-owned entity, status of the shareholders, who its shareholders are, whether its parents are all QIBs]
    varies: true
    yes:
      rule: all of the buyer's equity owners are qualified institutional buyers
      says:
        - "all of the equity owners of {buyer} are qualified institutional buyers"
        - "{buyer} belongs entirely to three owners, each a qualified institutional buyer"
        - "nobody but qualified institutional buyers holds any of the equity in {buyer}"
    no:
      rule: at least one of the buyer's equity owners is not a qualified institutional buyer
      says:
        - "at least one equity owner of {buyer} is not a qualified institutional buyer"
        - "a tenth of the equity in {buyer} belongs to an investor that lacks qualified institutional buyer status"
        - "qualified institutional buyers hold only part of the equity in {buyer}, and other investors hold the rest"
    near:
      - "the largest lender to {buyer} is a qualified institutional buyer"
  net_worth:
    type: number
    name: the buyer's net worth
    aliases: [net worth figure, equity capital, assets minus liabilities, shareholders' equity, net assets, book value after debts]
    rule: the net worth shown in the buyer's latest annual financial statements is {}
    unit: "${}"
    range: [8000000, 70000000]
    step: 500000
    says:
      - "the latest annual financial statements of {buyer} show a net worth of {value}"
      - "assets exceed liabilities by {value} in the most recent annual accounts of {buyer}"
      - "{buyer} reported {value} as its net worth in its newest annual statements"
    sums:
      - "net worth in the latest annual statements of {buyer} is made up wholly of {a} in capital and {b} in reserves"
    near:
      - "a competitor of {buyer} shows a net worth of {value} in its latest annual statements"
  audited:
    type: boolean
    name: whether the buyer's financial statements are audited
    aliases: [audit status, audited or unaudited accounts, auditor's opinion, independent audit of the figures, whether accountants have certified the books, whether the financials were independently checked]
    yes:
      rule: the buyer's latest annual financial statements are audited
      says:
        - "the latest annual financial statements of {buyer} have been audited"
        - "an outside accounting firm completed a full audit of the most recent annual accounts of {buyer}"
        - "the newest annual statements of {buyer} carry a signed audit opinion with no reservations"
    no:
      rule: the buyer's latest annual financial statements are not audited
      says:
        - "the latest annual financial statements of {buyer} are unaudited"
        - "no auditor has examined the most recent annual accounts of {buyer}"
        - "the newest annual statements of {buyer} are management's own figures and still await any audit"
    planned:
      - "{buyer} had booked an outside firm to audit its latest annual financial statements"
  statement_age:
    type: number
    name: the age of the buyer's financial statements
    aliases: [date of the latest accounts, how recent the financials are, balance sheet date, staleness of the statements, how old the accounts are, months since the last fiscal year end]
    rule: the age of the buyer's latest annual financial statements on the date of sale is {}
    unit: "{} month(s)"
    range: [8, 25]
    step: 1
    says:
      - "the latest annual financial statements of {buyer} will be {value} old on the date of {trade}"
      - "the most recent annual accounts of {buyer} are drawn up to a date {value} before {trade}"
      - "the gap from the date of the newest annual statements of {buyer} to {trade} is {value}"
  foreign:
    type: boolean
    kind: jurisdiction
    name: whether the buyer is organized outside the United States
    aliases: [buyer's jurisdiction, US or foreign entity, country of organization, domicile, where it was incorporated, American or overseas company]
    yes:
      rule: the buyer is organized outside the United States
      says:
        - "{buyer} is organized under the laws of a country other than the United States"
        - "{buyer} was formed in Canada and exists under Canadian law"
        - "{buyer} is not a US entity, having been set up under Dutch law"
    no:
      rule: the buyer is organized in the United States
      says:
        - "{buyer} is organized in the United States under domestic law"
        - "{buyer} was formed in Illinois and exists under the law of that state"
        - "{buyer} is a US entity that was set up under New York law"
    near:
      - "{buyer} has an office in London"

rule:
  title: Qualified institutional buyer
  status: superseded
  citation: Securities Act Rule 144A(a)(1), 17 CFR 230.144A
  version: Text from before the 2020 amendment, which added further types of entity
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 230.144A, at commit 46ca9d54. That a 2020 amendment added entity types is from memory"
  simplified: >-
    The buyer is given as an entity, since individuals never qualify. Insurers and registered funds stand for all the
    listed entity types. The fund family test counts only the other funds, where the rule adds the buyer's own holdings.
    Left out: valuation, the seller's reasonable belief and the other resale conditions.
  question: "Is {buyer} a qualified institutional buyer for {trade}?"
  definitions:
    recent:
      holds: the buyer's statements are recent
      fails: the buyer's statements are not recent
      when:
        any:
          - statement_age <= 16
          - all: [foreign, statement_age <= 18]
    capital_test:
      holds: the buyer passes the capital test
      fails: the buyer fails the capital test
      when:
        all: [net_worth >= 25000000, audited, recent]
  cases:
    - outcome: does not qualify
      when:
        none: [capacity is own or agent or riskless]
    - outcome: qualifies
      when:
        any:
          - all: [buyer_type is insurer or fund, portfolio >= 100000000]
          - all:
              - buyer_type is dealer
              - any: [portfolio >= 10000000, capacity is riskless]
          - all: [buyer_type is fund, family >= 100000000]
          - all: [buyer_type is bank, portfolio >= 100000000, capital_test]
          - owned_by_qibs
  otherwise: does not qualify
  examples:
    - why: Exactly $100 million is enough for an insurer buying for itself.
      given: {buyer_type: insurer, portfolio: 100000000, capacity: own}
      outcome: qualifies
    - why: A dealer acting as riskless principal for a qualified institutional buyer needs no portfolio.
      given: {buyer_type: dealer, capacity: riskless}
      outcome: qualifies
    - why: A large bank still needs a net worth of $25 million.
      given: {buyer_type: bank, portfolio: 200000000, net_worth: 24500000, owned_by_qibs: no}
      outcome: does not qualify
    - why: No buyer qualifies when it acts for others who do not.
      given: {capacity: other}
      outcome: does not qualify
    - why: Statements that are 17 months old will do only for a foreign bank.
      given: {buyer_type: bank, portfolio: 150000000, capacity: own, owned_by_qibs: no, net_worth: 25000000, audited: yes, statement_age: 17}
      needed: [foreign]
