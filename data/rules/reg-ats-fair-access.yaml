format: 2
area: US equities and options

names:
  ats: ["{word} ATS", "{word} Platform"]
  product: "product line {number}"

intro:
  - "{ats}, an alternative trading system, is reviewing its fair access position for {product}, one of the product lines that it offers"
  - "this file records the fair access check on {product}, a product line traded on the alternative trading system {ats}"

background:
  - "{ats} tests its disaster recovery site twice a year"
  - "subscribers reach {ats} through a FIX connection or a service bureau"
  - "{ats} bills its subscribers monthly in arrears"
  - "the chief compliance officer of {ats} runs the same check on every product line"
  - "trades in {product} settle by delivery against payment"
  - "{ats} licenses its matching software from an outside vendor"
  - "each subscriber signs a user agreement before trading on {ats}"
  - "{ats} time-stamps every order in {product} on receipt"
  - "the operator of {ats} uses another firm to clear its trades"
  - "{ats} has a written procedure for canceling trades made in error"
  - "outside counsel to {ats} will read the conclusion before it goes to the board"
  - "{ats} takes its reference data for {product} from a commercial vendor"
  - "{ats} sends subscribers a report of their own executions at the end of each day"
  - "the operator of {ats} is owned by a holding company based in Delaware"

facts:
  security_class:
    type: category
    kind: instrument type
    name: what kind of security the product line covers
    aliases: [security type, asset class, equities or bonds, instrument category, what is traded in the product line, whether it is stocks or debt, sort of instrument traded]
    rule: the product line covers {}
    values:
      nms:
        label: one NMS stock
        says:
          - "{product} is the book for a single NMS stock"
          - "the only security traded under {product} is one company's NMS stock"
      otc:
        label: one non-NMS equity whose trades are reported to a self-regulatory organization
        says:
          - "{product} is the book for a single non-NMS equity whose trades are reported to a self-regulatory organization"
          - "{product} covers just one company's shares, which are not NMS stock but have trades reported to a self-regulatory organization"
      municipal:
        label: municipal securities as a class
        says:
          - "{product} spans the whole class of municipal securities and nothing else"
          - "{product} is the market for all municipal bonds taken together"
      corporate:
        label: corporate debt as a class
        says:
          - "{product} spans the whole class of corporate debt and nothing else"
          - "{product} is the market for all company-issued bonds and notes taken together"
      other:
        says:
          - "{product} is confined to securities issued by the US Treasury"
          - "{product} covers only the sovereign bonds of foreign national governments"
    near:
      - "the manager of {product} previously traded both NMS stocks and corporate bonds at another firm"
  months:
    type: number
    name: the number of the last six months with a volume share of 5% or more
    aliases: [months at or above 5%, market share history, volume share by month, four-of-six volume test, how often the share reached five percent, monthly slice of the market, high-volume months]
    rule: the number of the last six months in which the ATS had 5% or more of market-wide average daily volume in the product line is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    month_bar: 5
    says:
      - "{ats} had 5% or more of market-wide average daily volume in {product} in {value} of the last six months"
      - "in {value} of the past six months, {ats} handled at least 5% of the whole market's average daily volume for {product}"
      - "for {product}, the share of {ats} in market-wide average daily volume reached 5% in {value} of the latest six months"
    months:
      - "over the last six months, the monthly shares of {ats} in market-wide average daily volume for {product} were {series}"
    near:
      - "a rival of {ats} had 5% or more of market-wide average daily volume in the securities of {product} in {value} of the last six months"
  customer_matching:
    type: boolean
    name: whether customer orders are matched only with other customer orders
    aliases: [customer-to-customer matching, who takes the other side, principal or dealer participation, contra side of customer orders, whether clients trade only with clients, whether the house trades against users, who the counterparties are]
    varies: true
    yes:
      rule: the ATS matches customer orders only with other customer orders
      says:
        - "{ats} matches each customer order only against another customer order"
        - "both sides of every match on {ats} are orders from customers"
        - "nothing but another customer's order can take the other side of a customer order on {ats}"
    no:
      rule: the ATS does not match customer orders only with other customer orders
      says:
        - "customer orders on {ats} often trade against the operator's own proprietary orders"
        - "{ats} fills many customer orders from the inventory of dealers that are not customers"
        - "the house trading desk, acting for itself, takes the other side of some customer orders on {ats}"
  hidden:
    type: boolean
    name: whether orders are hidden from everyone but ATS staff
    aliases: [order visibility, dark or lit book, who can see the orders, order display, whether the book is dark, whether outsiders can view orders, pre-trade transparency]
    varies: true
    yes:
      rule: orders on the ATS are hidden from everyone but its staff
      says:
        - "orders on {ats} are hidden from everyone except its own staff"
        - "nobody outside the workforce of {ats} is ever shown an order resting there"
        - "only employees of {ats} can see any of the orders in its book"
    no:
      rule: orders on the ATS are shown to someone besides its staff
      says:
        - "subscribers to {ats} can view one another's resting orders on screen"
        - "{ats} streams the orders in its book to an outside data vendor"
        - "{ats} does not keep its book private, showing resting orders to selected outside firms"
    near:
      - "{ats} keeps its list of subscribers confidential"
  tape_prices:
    type: boolean
    name: whether execution prices come from the public tape
    aliases: [price source, derived pricing, consolidated tape reference prices, how execution prices are set, where trade prices come from, whether fills are pegged to the public feed, pricing method]
    varies: true
    yes:
      rule: all execution prices on the ATS are taken or derived from the public price tape
      says:
        - "every execution price on {ats} is taken or derived from the public price tape"
        - "{ats} executes solely at the latest price published on the public tape"
        - "{ats} sets no prices of its own, computing each one from an average of public tape prices"
    no:
      rule: not all execution prices on the ATS are taken or derived from the public price tape
      says:
        - "{ats} sets execution prices from the limits on the matched orders, without reference to the public tape"
        - "trades on {ats} are priced by an internal auction that ignores the public tape"
        - "execution prices on {ats} come from a private model that uses no public tape data"
    near:
      - "{ats} buys a feed of the public price tape for its surveillance staff"

rule:
  title: ATS fair access rule
  status: law
  citation: Regulation ATS Rule 301(b)(5), 17 CFR 242.301
  version: As amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.301."
  simplified: "One product line is tested at a time. The exclusion speaks of a public price tape for any product, where the text names an effective transaction reporting plan. Left out: the 301(a)(4) carve-out for systems confined to government securities, records and reports, and the 301(b)(6) capacity test."
  question: "Where does {ats} stand on written access standards for {product}?"
  definitions:
    triggered:
      holds: the volume trigger is met
      fails: the volume trigger is not met
      when:
        all: [security_class is nms or otc or municipal or corporate, months >= 4]
    passive:
      holds: the ATS is a passive system
      fails: the ATS is not a passive system
      when:
        all: [customer_matching, hidden, tape_prices]
  cases:
    - outcome: must adopt written fair access standards
      when:
        all: [triggered, not passive]
    - outcome: triggered, but excluded from the duty
      when: triggered
  otherwise: not triggered
  examples:
    - why: Exactly four months meets the trigger, and a visible book defeats the exclusion.
      given: {security_class: corporate, months: 4, hidden: no}
      outcome: must adopt written fair access standards
    - why: A dark customer-to-customer system that takes its prices from the tape is excluded.
      given: {security_class: nms, months: 6, customer_matching: yes, hidden: yes, tape_prices: yes}
      outcome: triggered, but excluded from the duty
    - why: Three months falls short.
      given: {months: 3}
      outcome: not triggered
    - why: Government bonds are outside the listed classes, whatever the volume.
      given: {security_class: other, months: 6}
      outcome: not triggered
    - why: The trigger and two limbs of the exclusion are met, so the price source decides.
      given: {security_class: otc, months: 5, customer_matching: yes, hidden: yes}
      needed: [tape_prices]
