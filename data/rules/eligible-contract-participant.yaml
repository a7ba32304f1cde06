format: 2
area: Derivatives and Treasuries
matter: client

names:
  dealer: ["{word} Derivatives", "{word} Markets"]
  customer: "customer {number}"
  swap: "swap {number}"

intro:
  - "the dealer {dealer} is checking the status of {customer} before the two enter into {swap}"
  - "{customer} has asked for terms on {swap}, and the dealer {dealer} has opened an eligibility file"

background:
  - "{dealer} would confirm {swap} through an electronic platform"
  - "payments under {swap} would fall due every quarter"
  - "the draft terms of {swap} are governed by New York law"
  - "{dealer} would act as calculation agent for {swap}"
  - "{swap} would run for three years from its effective date"
  - "{swap} would be settled in cash, in US dollars"
  - "{customer} has asked two other dealers for indicative terms"
  - "{dealer} has sent {customer} its standard disclosure of material risks"
  - "the sanctions screening of {customer} by {dealer} produced no match"
  - "{dealer} has the tax forms of {customer} on file"
  - "outside counsel is reading the draft master agreement for {customer}"
  - "{dealer} would report {swap} to a swap data repository"
  - "{dealer} would send {customer} a daily mark for {swap}"
  - "{dealer} opens an eligibility file before quoting firm terms to any new counterparty"

facts:
  customer_type:
    type: category
    kind: customer type
    name: what type of person or entity the customer is
    aliases: [customer type, client category, individual or entity, kind of counterparty, "whether the customer is a bank, insurer, broker-dealer, pool or plan", what sort of client it is, person or company, legal form of the counterparty]
    rule: the customer is {}
    values:
      institution:
        label: a bank or regulated insurer
        says:
          - "{customer} is a bank that takes deposits under a state charter"
          - "{customer} is a state-regulated insurance company and acts in no other capacity"
      intermediary:
        label: an incorporated broker-dealer or futures commission merchant
        says:
          - "{customer} is a corporation whose sole business is that of a registered broker-dealer"
          - "{customer} is incorporated and operates purely as a registered futures commission merchant"
      pool:
        label: a commodity pool
        says:
          - "{customer} is organised as a commodity pool and nothing else"
          - "{customer} is a commodity pool in which several outside investors hold units"
      plan:
        label: an employee benefit plan
        says:
          - "{customer} is an employee benefit plan for hospital workers"
          - "{customer} is the pension plan that an employer maintains for its staff"
      individual:
        label: an individual
        says:
          - "{customer} is a natural person contracting in their own name"
          - "{customer} is a human being rather than any kind of organisation"
      company:
        says:
          - "{customer} is a corporation that makes furniture and offers no financial services"
          - "{customer} is an ordinary trucking company, outside the financial sector altogether"
    near:
      - "the onboarding papers of {customer} were forwarded to {dealer} by a registered broker-dealer"
      - "{customer} has a long-standing account with a state-chartered bank"
  total_assets:
    type: number
    name: the customer's total assets
    aliases: [total assets, gross assets, balance sheet size, asset total before debts, value of everything the client owns, gross value of holdings and property]
    varies: true
    rule: the customer's total assets are {}
    unit: "${}"
    range: [500000, 40000000]
    step: 50000
    says:
      - "the total assets of {customer} stand at {value}"
      - "before any debts are deducted, everything that {customer} owns is worth {value}"
      - "a complete list of the assets of {customer}, ignoring debts, adds up to {value}"
    sums:
      - "the assets of {customer} consist entirely of {a} held in the US and {b} held abroad"
  net_worth:
    type: number
    estimate: true
    name: the customer's net worth
    aliases: [net worth, net assets, assets minus liabilities, equity after debts, wealth after subtracting borrowings, what is left after liabilities]
    varies: true
    rule: the customer's net worth is {}
    unit: "${}"
    range: [100000, 4000000]
    step: 50000
    at_most: total_assets
    says:
      - "{customer} has a net worth of {value}"
      - "once all liabilities are subtracted, {customer} is worth {value}"
      - "what {customer} owns exceeds what {customer} owes by {value}"
    near:
      - "the lawyer who advises {customer} has a personal net worth of {value}"
  invested:
    type: number
    name: how much the customer has invested on a discretionary basis
    aliases: [discretionary investments, amount invested, size of the investment portfolio, sums invested on a discretionary basis, money placed in investments, how much the client has put into the markets]
    varies: true
    rule: the amount that the customer has invested on a discretionary basis is {}
    unit: "${}"
    range: [100000, 20000000]
    step: 50000
    at_most: total_assets
    says:
      - "{customer} has {value} in all invested on a discretionary basis"
      - "the discretionary investments of {customer}, across every account, come to {value}"
      - "a full tally of what {customer} holds as discretionary investments gives {value}"
    sums:
      - "the only discretionary investments of {customer} are {a} in one account and {b} in another"
  regulated_operator:
    type: boolean
    name: whether a CFTC-regulated operator manages the customer's money
    aliases: [regulated operator, pool operator status, CPO regulation, who manages the customer's money, whether the money manager is CFTC-registered, CFTC oversight of the fund's manager]
    varies: true
    yes:
      rule: a CFTC-regulated operator manages the customer's money
      says:
        - "a CFTC-regulated operator manages the money of {customer}"
        - "{customer} has placed all money management with an operator that the CFTC regulates"
        - "the funds of {customer} are run by an operator registered with and overseen by the CFTC"
    no:
      rule: no CFTC-regulated operator manages the customer's money
      says:
        - "no CFTC-regulated operator has any part in managing the money of {customer}"
        - "none of the funds of {customer} are run by an operator that the CFTC regulates"
        - "{customer} does entirely without the services of a CFTC-regulated operator"
  guaranteed:
    type: boolean
    name: whether a qualifying guarantor backs the customer's obligations
    aliases: [qualifying guarantee, guarantor, third-party credit support, whether anyone stands behind the customer, whether someone else will pay on default, parent backing or surety, letter of credit or keepwell]
    yes:
      rule: a qualifying guarantor backs the customer's obligations under the swap
      says:
        - "a qualifying guarantor backs the obligations of {customer} under {swap}"
        - "a third party that qualifies as a guarantor has guaranteed whatever {customer} may owe on {swap}"
        - "should {customer} fail to pay under {swap}, a qualifying guarantor is bound to pay instead"
    no:
      rule: no qualifying guarantor backs the customer's obligations under the swap
      says:
        - "nobody guarantees or otherwise supports the obligations of {customer} under {swap}"
        - "{customer} stands alone on {swap}, with no outside backing of any kind"
        - "the only party offered to back {customer} on {swap} fails to qualify as a guarantor"
    near:
      - "a bank guaranteed the obligations of {customer} under an earlier contract that has since ended"
  hedging:
    type: boolean
    name: whether the swap hedges a risk of the customer
    aliases: [hedging purpose, hedge or speculation, risk management use, whether the swap offsets an exposure, whether the deal protects against losses, whether the deal is a bet or reduces risk]
    yes:
      rule: the swap hedges a risk on one of the customer's assets or liabilities
      says:
        - "{swap} hedges the price risk on an asset that {customer} owns"
        - "{customer} wants {swap} to offset the interest rate risk on an existing debt"
        - "{swap} is designed to protect {customer} against a fall in the value of a current holding"
    no:
      rule: the swap hedges no risk on the customer's assets or liabilities
      says:
        - "{swap} offsets no risk that {customer} has or expects to have"
        - "{customer} wants {swap} purely to take on new exposure, with nothing being hedged"
        - "none of the present or expected assets or debts of {customer} is protected by {swap}"
    near:
      - "{dealer} would hedge its own exposure under {swap} in the futures market"
  business_link:
    type: boolean
    name: whether the swap is connected with the conduct of the customer's business
    aliases: [business connection, line-of-business link, in the course of business, commercial nexus of the swap, whether the deal relates to the client's trade or operations, commercial or private purpose]
    yes:
      rule: the swap is connected with the conduct of a business of the customer
      says:
        - "{swap} is connected with the conduct of a business that {customer} carries on"
        - "{swap} arises in the course of a trade or business that {customer} pursues"
        - "{swap} forms part of the way that {customer} does business"
    no:
      rule: the swap is unconnected with the conduct of any business of the customer
      says:
        - "{swap} has no connection with the conduct of whatever business {customer} has"
        - "whatever its aim, {swap} falls outside the running of any business of {customer}"
        - "{swap} is a side matter, unrelated to the way {customer} conducts any business"

rule:
  title: Eligible contract participant
  status: law
  citation: 7 U.S.C. 1a(18)
  version: Commodity Exchange Act as amended by the Dodd-Frank Act (the amending Act is named from memory)
  source: >-
    Partly opened: US Code copy at github.com/civic-source/us-code, 7 U.S.C. 1a. That copy omits the $1 million net worth
    limb, which was seen in commentary at writingonthewall.com/definitions/ecp/.
  simplified: >-
    Leaves out governments, regulated investment companies, agents, professionally managed plans, the look-through for
    retail forex pools and any limit on pools using the general entity test. Banks stand for all financial institutions,
    and incorporated firms for all broker-dealers and futures commission merchants that are not individuals or
    proprietorships. Who qualifies as a guarantor is taken as given, and a pool's operator is whoever manages its money.
  question: "What is the status of {customer} for {swap}?"
  definitions:
    strong_entity:
      holds: the customer passes the general entity test
      fails: the customer fails the general entity test
      when:
        all:
          - none: [customer_type is individual]
          - any:
              - total_assets > 10000000
              - guaranteed
              - all:
                  - net_worth > 1000000
                  - any: [hedging, business_link]
  cases:
    - outcome: an eligible contract participant
      when:
        any:
          - customer_type is institution or intermediary
          - all: [customer_type is pool, total_assets > 5000000, regulated_operator]
          - all: [customer_type is plan, total_assets > 5000000]
          - strong_entity
          - all: [customer_type is individual, invested > 10000000]
          - all: [customer_type is individual, invested > 5000000, hedging]
  otherwise: an ineligible customer
  examples:
    - why: A bank qualifies whatever its size.
      given: {customer_type: institution}
      outcome: an eligible contract participant
    - why: Exactly $10 million is not more than $10 million, and the lower figure is only for hedgers.
      given: {customer_type: individual, invested: 10000000, hedging: no}
      outcome: an ineligible customer
    - why: A small company qualifies on net worth above $1 million when it hedges.
      given: {customer_type: company, total_assets: 3000000, net_worth: 1050000, hedging: yes}
      outcome: an eligible contract participant
    - why: A company with exactly $10 million of assets and $1 million of net worth can qualify only through a guarantor.
      given: {customer_type: company, total_assets: 10000000, net_worth: 1000000}
      needed: [guaranteed]
