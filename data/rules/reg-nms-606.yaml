format: 1
area: US equities and options
held_out: true

names:
  firm: ["{word} Brokerage", "{word} Securities"]
  client: "the {word} account"
  batch: "batch {number}"

intro:
  - "{firm} is working out what routing disclosure, if any, is due on {batch}, a set of orders that {client} placed with it"
  - "this file concerns {batch}, a group of recent orders from {client}, and the routing disclosure position of {firm}, the broker that handled them"

background:
  - "{firm} stores its order records with an outside archiving company"
  - "{client} is invoiced by {firm} at the end of each quarter"
  - "the file on {batch} was opened on a Tuesday"
  - "{firm} redesigned its client portal over the summer"
  - "correspondence for {client} goes to an address in Denver"
  - "the compliance team at {firm} took on two trainees this year"

facts:
  requested:
    type: boolean
    name: whether the client has requested routing information
    aliases: [client request, whether a report was asked for, routing inquiry, request for disclosure, whether the client asked where its orders went, whether the client wants a routing report, demand for routing details]
    yes:
      rule: the client has requested routing information on the orders
      says:
        - "{client} has requested routing information on the orders in {batch}"
        - "{client} wrote to {firm} asking to be told where {batch} was sent for execution"
        - "{firm} has received a demand from {client} for a report on how {batch} was routed"
    no:
      rule: the client has not requested routing information on the orders
      says:
        - "{client} has never asked for anything about the routing of {batch}"
        - "no inquiry about where or how {batch} was routed has come from {client} in any form"
        - "{client} has stayed entirely silent on the subject of how {batch} was routed"
  customer:
    type: boolean
    name: whether the client is a customer rather than a broker-dealer
    aliases: [customer status, whether the client is a broker-dealer, client type, kind of account holder, whether the account belongs to a brokerage, investor or broker, whether the account owner is a securities firm]
    yes:
      rule: the client is a customer, meaning a person that is not a broker-dealer
      says:
        - "{client} is owned by a customer with no broker-dealer status"
        - "{client} belongs to a family office that does no business as a broker or dealer"
        - "the owner of {client} is an insurer and has never been a broker-dealer"
    no:
      rule: the client is a broker-dealer, and so not a customer
      says:
        - "the owner of {client} is itself a registered broker-dealer"
        - "{client} is the trading account of a competing broker-dealer"
        - "a regional securities broker and dealer holds {client} for its own use"
  product:
    type: category
    name: what kind of instrument the orders were for
    aliases: [product type, asset class, stocks or options, whether the orders were in NMS stocks, instrument traded, what was being bought or sold, type of security, equities or options or bonds]
    rule: the orders were for {}
    values:
      stock:
        label: NMS stocks
        says:
          - "every order in {batch} was for shares of an NMS stock"
          - "{batch} consists of NMS stock orders and nothing else"
      option:
        label: listed options
        says:
          - "every order in {batch} was for exchange-listed option contracts"
          - "{batch} consists of orders for listed put and call options and nothing else"
      other:
        says:
          - "every order in {batch} was for a corporate bond"
          - "{batch} consists of orders for municipal bonds and nothing else"
  not_held:
    type: boolean
    name: whether the orders were submitted on a not-held basis
    aliases: [held or not held, price and time discretion, handling instruction on the orders, broker discretion over the orders, whether the broker could choose when and at what price to trade, whether immediate execution was required, latitude in working the orders]
    yes:
      rule: the orders were not-held orders, which give the firm discretion over price and timing
      says:
        - "all of {batch} was submitted on a not-held basis"
        - "{client} left the price and timing of every order in {batch} to the judgment of {firm}"
        - "{firm} was free to choose when and at what price to work the orders in {batch}"
    no:
      rule: the orders were held orders, which give the firm no discretion over price and timing
      says:
        - "all of {batch} was submitted on a held basis"
        - "{client} required immediate handling of every order in {batch}, leaving {firm} no say on price or timing"
        - "{firm} had to act on the orders in {batch} at once, without any latitude over price or timing"
  firm_share:
    type: number
    name: the not-held percentage of the firm's customer NMS share volume
    aliases: [firm-wide not-held percentage, firm-level de minimis, not-held share of the firm's order flow, proportion of the firm's flow that is not held, how much of the broker's overall volume is discretionary, fraction of all customers' shares that were not held, broker-wide not-held ratio]
    rule: the not-held percentage of all NMS shares in the firm's customer orders over the prior six months is {}
    unit: "{}%"
    range: [1, 20]
    step: 0.5
    says:
      - "not-held orders made up {value} of all NMS shares that customers sent {firm} over the prior six months"
      - "across all customers of {firm}, {value} of the NMS shares ordered in the prior six months were marked not held"
      - "the firm-wide not-held portion of customer NMS share volume received by {firm} was {value} for the prior six months"
  client_value:
    type: number
    name: the client's average monthly dollar value of not-held trading
    aliases: [client's monthly notional, customer-level de minimis, how much the client trades each month, average monthly traded value, dollars the client trades in a typical month, size of the account's monthly not-held business, client's monthly turnover]
    rule: the client's average monthly not-held trading in NMS stocks through the firm over the prior six months is {}
    unit: "${}"
    range: [100000, 4000000]
    step: 50000
    says:
      - "counting all its business with {firm}, {client} averaged {value} a month in not-held NMS stock trades over the prior six months"
      - "over the prior six months, overall not-held NMS stock trading by {client} through {firm} ran at a monthly average of {value}"
      - "the monthly mean of all not-held NMS stock trading by {client} at {firm} was {value} for the prior six months"
    sums:
      - "over the prior six months, all not-held NMS stock trading by {client} at {firm} averaged {a} bought plus {b} sold monthly"
  complaint:
    type: boolean
    name: whether the client has complained about execution quality
    aliases: [execution quality complaint, client grievance, complaint about fills, whether the client objected to its prices, whether the client protested about poor fills, client unhappy with executions, dissatisfaction raised by the client]
    yes:
      rule: the client has complained about execution quality
      says:
        - "{client} has lodged a complaint with {firm} about execution quality"
        - "{client} protested to {firm} that its fills have been poor"
        - "{firm} has logged a grievance from {client} over bad execution prices"
    no:
      rule: the client has not complained about execution quality
      says:
        - "{client} has never complained to anyone about the quality of its executions"
        - "no grievance of any sort has been raised by {client}"
        - "{client} has only ever expressed satisfaction with the fills from {firm}"
  paid_for_flow:
    type: boolean
    name: whether the firm receives payment for order flow
    aliases: [PFOF, routing payments, order flow compensation, whether venues pay the firm, whether the broker is paid for sending orders, rebates from wholesalers, kickbacks for routing]
    varies: true
    yes:
      rule: the firm receives payment for order flow
      says:
        - "{firm} receives payment for order flow on part of its business"
        - "two wholesalers pay {firm} in return for being sent orders"
        - "{firm} earns revenue from venues as a reward for directing orders to them"
    no:
      rule: the firm receives no payment for order flow
      says:
        - "{firm} refuses payment for order flow in every form"
        - "nobody gives {firm} money, rebates or other benefits in return for being sent orders"
        - "{firm} routes all its business without compensation of any kind from the destinations"
  affiliated_venue:
    type: boolean
    name: whether the firm has an affiliated trading venue
    aliases: [affiliated venue, in-group dark pool, ownership link to a venue, sister ATS, whether a related company runs a market, exchange owned by the same group, whether the broker is tied to a trading platform]
    varies: true
    yes:
      rule: the firm has an affiliated trading venue
      says:
        - "{firm} is affiliated with a trading venue in New York"
        - "a sister company of {firm} operates an electronic trading venue"
        - "the parent of {firm} wholly owns a securities exchange"
    no:
      rule: the firm has no affiliated trading venue
      says:
        - "no trading venue is affiliated with {firm} in any way"
        - "neither {firm} nor any related company owns, runs or is owned by a trading venue"
        - "every trading venue is wholly independent of {firm} and its group"
  premium:
    type: boolean
    name: whether the client is on the premium service plan
    aliases: [service plan, premium tier, client's service level, subscription package, whether the client has the top package, standard or upgraded plan, VIP service]
    varies: true
    yes:
      rule: the client is on the firm's premium service plan
      says:
        - "{client} is enrolled in the premium service plan at {firm}"
        - "{client} pays {firm} for premium rather than standard service"
        - "{firm} looks after {client} under its top plan, the premium one"
    no:
      rule: the client is not on the firm's premium service plan
      says:
        - "{client} is on the standard plan at {firm} and no other"
        - "{client} goes without the premium service offered by {firm}"
        - "{firm} looks after {client} under its entry-level plan, one step below premium"

rule:
  title: Order routing disclosure on request
  status: law
  citation: Regulation NMS Rule 606(b), 17 CFR 242.606
  version: As amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.606. The Rule 600 definition of a customer is from memory."
  simplified: "The orders are one batch, all of one instrument type and one handling basis. Left out: the six-month lock-in after the firm reaches 5%, the start-up delay and the public quarterly report under 606(a). The review call is a fictional policy."
  question: "What does {firm} owe {client} on {batch}?"
  definitions:
    de_minimis:
      holds: a de minimis exception applies
      fails: no de minimis exception applies
      when:
        any: [firm_share < 5, client_value < 1000000]
  cases:
    - outcome: no report
      when:
        any:
          - not requested
          - not customer
          - none: [product is stock or option]
    - outcome: a detailed handling report within seven business days
      when:
        all: [product is stock, not_held, not de_minimis]
    - outcome: a basic venue report plus a review call
      firm_policy: true
      when:
        any:
          - all: [complaint, paid_for_flow]
          - all: [affiliated_venue, premium]
  otherwise: a basic venue report only
  examples:
    - why: Nothing is owed until the customer asks.
      given: {requested: no}
      outcome: no report
    - why: Exactly 5% and exactly $1,000,000 both miss the de minimis exceptions.
      given: {requested: yes, customer: yes, product: stock, not_held: yes, firm_share: 5, client_value: 1000000}
      outcome: a detailed handling report within seven business days
    - why: Option orders get the basic report even when not held.
      given: {requested: yes, customer: yes, product: option, not_held: yes, complaint: no, premium: no}
      outcome: a basic venue report only
    - why: Held orders get the basic report, and the policy adds a call after a complaint to a firm that is paid for flow.
      given: {requested: yes, customer: yes, product: stock, not_held: no, complaint: yes, paid_for_flow: yes}
      outcome: a basic venue report plus a review call
    - why: The firm is over 5%, so the customer's own trading decides.
      given: {requested: yes, customer: yes, product: stock, not_held: yes, firm_share: 12, complaint: no, premium: no}
      needed: [client_value]
