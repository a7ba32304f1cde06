format: 2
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
  - "{batch} includes both purchases and sales"
  - "every order in {batch} was time-stamped when it reached {firm}"
  - "{firm} clears its trades through another firm"
  - "{client} has been open at {firm} for about four years"
  - "the trades that came out of {batch} all settled on time"
  - "{firm} uses an outside vendor to format its regulatory reports"
  - "two people are authorized to place orders for {client}"
  - "{client} receives its confirmations from {firm} electronically"
  - "the chief compliance officer of {firm} will sign off the conclusion on {batch}"
  - "{firm} holds standing settlement instructions for {client}"
  - "the order management system at {firm} gives each order in {batch} its own identifier"
  - "the supervisory manual of {firm} is refreshed annually"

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
    near:
      - "{client} has asked {firm} for a statement of the commissions charged on {batch}"
    planned:
      - "an internal work plan of the owner of {client} listed a request for routing information on {batch} as a task for last week"
  customer:
    type: boolean
    kind: customer type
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
    near:
      - "the sales staff of {firm} refer to every account that it carries, {client} included, as one of their customers"
  product:
    type: category
    kind: instrument type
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
    near:
      - "{client} is approved by {firm} to trade stocks, listed options and bonds"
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
    near:
      - "{client} submitted an earlier set of orders, separate from {batch}, on a not-held basis"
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
    near:
      - "not-held orders made up {value} of the NMS shares that customers sent to a competitor of {firm} over the prior six months"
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
    near:
      - "through a broker unrelated to {firm}, {client} averaged {value} a month in not-held NMS stock trades over the prior six months"

rule:
  title: Order routing disclosure on request
  status: law
  citation: Regulation NMS Rule 606(b), 17 CFR 242.606
  version: As amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.606. The Rule 600 definition of a customer is from memory."
  simplified: "The orders are one batch, all of one instrument type and one handling basis. Left out: the six-month lock-in after the firm reaches 5%, the start-up delay and the public quarterly report under 606(a)."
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
  otherwise: a basic venue report
  examples:
    - why: Nothing is owed until the customer asks.
      given: {requested: no}
      outcome: no report
    - why: Exactly 5% and exactly $1,000,000 both miss the de minimis exceptions.
      given: {requested: yes, customer: yes, product: stock, not_held: yes, firm_share: 5, client_value: 1000000}
      outcome: a detailed handling report within seven business days
    - why: Option orders get the basic report even when not held.
      given: {requested: yes, customer: yes, product: option, not_held: yes}
      outcome: a basic venue report
    - why: Held orders get the basic report.
      given: {requested: yes, customer: yes, product: stock, not_held: no}
      outcome: a basic venue report
    - why: The firm is over 5%, so the customer's own trading decides.
      given: {requested: yes, customer: yes, product: stock, not_held: yes, firm_share: 12}
      needed: [client_value]
