format: 1
area: US equities and options

names:
  ats: ["{word} ATS", "{word} Platform"]
  product: "product line {number}"

intro:
  - "{ats}, an alternative trading system, is reviewing its fair access position for {product}, one of the product lines that it offers"
  - "this file records the fair access check on {product}, a product line traded on the alternative trading system {ats}"

background:
  - "{ats} tests its disaster recovery site twice a year"
  - "the help desk at {ats} opens at seven each morning"
  - "the product manager for {product} is based in Boston"
  - "{ats} changed its outside auditor two years ago"
  - "the user guide for {product} was reissued with new screenshots"
  - "{ats} sends subscribers a newsletter at the start of each quarter"

facts:
  security_class:
    type: category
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
  refused_applicant:
    type: boolean
    name: whether the ATS has turned down an applicant this year
    aliases: [denial of access, rejected applications, refused would-be subscribers, applicant turned away, whether anyone was denied membership, declined requests to join, whether anybody was kept out]
    yes:
      rule: the ATS has turned down an applicant this year
      says:
        - "{ats} turned down an application to subscribe earlier this year"
        - "a firm that asked to join {ats} this year was told no"
        - "two would-be subscribers have been refused admission to {ats} this year"
    no:
      rule: the ATS has turned down no applicant this year
      says:
        - "{ats} has accepted every application to subscribe made this year"
        - "nobody who asked to join {ats} this year has been refused"
        - "the count of applicants rejected by {ats} this year stands at zero"
  subscriber_owned:
    type: boolean
    name: whether a subscriber owns a stake in the ATS
    aliases: [subscriber ownership, who owns the ATS, user shareholders, equity held by participants, whether a user is part-owner, whether members hold shares in the operator, ownership of the venue]
    varies: true
    yes:
      rule: a subscriber owns a stake in the ATS
      says:
        - "one of the subscribers to {ats} owns a stake in the business"
        - "{ats} is part-owned by three of the firms that subscribe to the system"
        - "the shareholders of {ats} include its largest subscriber"
    no:
      rule: no subscriber owns a stake in the ATS
      says:
        - "no subscriber holds any ownership interest in {ats}, directly or indirectly"
        - "{ats} is wholly owned by its two founders, neither of whom is a subscriber"
        - "all the equity in {ats} is in the hands of non-subscribers"
  negotiated_fees:
    type: boolean
    name: whether any subscriber pays individually negotiated fees
    aliases: [bespoke fee deals, negotiated commissions, uniform or special fee schedule, private discounts, special rates for some users, whether everyone pays list price, custom commission deals]
    varies: true
    yes:
      rule: a subscriber pays individually negotiated fees
      says:
        - "several subscribers pay {ats} fees that they negotiated individually"
        - "{ats} charges one subscriber commissions set by a privately negotiated deal"
        - "one subscriber bargained its own special fee rate with {ats} and pays that rate"
    no:
      rule: no subscriber pays individually negotiated fees
      says:
        - "every subscriber pays {ats} the published standard fees, without exception"
        - "{ats} has no special fee deal with any subscriber"
        - "a single non-negotiable fee schedule applies to all users of {ats}"
  subscribers:
    type: number
    name: the number of subscribers
    aliases: [subscriber count, how many participants, size of the user base, number of member firms, how many users there are, membership headcount, size of the roster]
    rule: the ATS has {}
    unit: "{} subscribers"
    range: [20, 300]
    step: 1
    varies: true
    says:
      - "{ats} has a total of {value} on its books"
      - "the full roster of {ats} runs to {value}"
      - "counting every kind of user, {ats} serves {value}"
    sums:
      - "the whole roster of {ats} comprises {a} on direct lines and another {b} connecting through vendors"

rule:
  title: ATS fair access rule
  status: law
  citation: Regulation ATS Rule 301(b)(5), 17 CFR 242.301
  version: As amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.301."
  simplified: "One product line is tested at a time. The exclusion speaks of a public price tape for any product, where the text names an effective transaction reporting plan. Left out: the 301(a)(4) carve-out for systems confined to government securities, records and reports, and the 301(b)(6) capacity test. The internal access review is a fictional policy."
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
    - outcome: not triggered, but must hold an internal access review
      firm_policy: true
      when:
        any:
          - all: [refused_applicant, subscriber_owned]
          - all: [negotiated_fees, subscribers >= 100]
  otherwise: not triggered, with nothing to do
  examples:
    - why: Exactly four months meets the trigger, and a visible book defeats the exclusion.
      given: {security_class: corporate, months: 4, hidden: no}
      outcome: must adopt written fair access standards
    - why: A dark customer-to-customer system that takes its prices from the tape is excluded.
      given: {security_class: nms, months: 6, customer_matching: yes, hidden: yes, tape_prices: yes}
      outcome: triggered, but excluded from the duty
    - why: Three months falls short, and neither policy route is met.
      given: {months: 3, refused_applicant: no, negotiated_fees: no}
      outcome: not triggered, with nothing to do
    - why: Government bonds are outside the listed classes, but the policy reaches negotiated fees at exactly 100 subscribers.
      given: {security_class: other, negotiated_fees: yes, subscribers: 100}
      outcome: not triggered, but must hold an internal access review
    - why: The trigger and two limbs of the exclusion are met, so the price source decides.
      given: {security_class: otc, months: 5, customer_matching: yes, hidden: yes}
      needed: [tape_prices]
