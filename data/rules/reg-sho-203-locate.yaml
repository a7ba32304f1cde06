format: 2
area: US equities and options
matter: trade

names:
  firm: ["{word} Securities", "{word} Capital Markets"]
  stock: "{ticker}"
  order: "order {number}"

intro:
  - "the broker-dealer {firm} is deciding whether it may go ahead with {order}, a sale of the common stock {stock} that is marked short"
  - "this review covers {order}, a proposed sale of {stock} common stock, marked short and pending at the broker-dealer {firm}"

background:
  - "{order} is set to expire at the end of the trading day"
  - "the issuer of {stock} makes commercial kitchen equipment"
  - "{firm} synchronizes its order clocks every morning before the open"
  - "{order} carries a limit price"
  - "{firm} licenses its order management system from an outside vendor"
  - "the desk supervisor at {firm} sends every sale marked short through the same review"
  - "the issuer of {stock} has a single class of common stock"
  - "{firm} reviews its written supervisory procedures once a year"
  - "{firm} takes its reference data on {stock} from a commercial vendor"
  - "{firm} would route {order} to the venue showing the best price"
  - "the issuer of {stock} pays a quarterly dividend"
  - "{firm} is owned by a privately held holding company"
  - "{firm} records the telephone lines on its equities desk"
  - "the chief compliance officer of {firm} will receive a copy of the decision on {order}"

facts:
  origin:
    type: category
    kind: capacity
    name: where the order came from
    aliases: [order source, who sent the order, whether the sender is another registered broker-dealer, whether the sale is bona fide market making, origin of the short sale, who placed the order, whether it is a customer or house order, whether the firm was acting as market maker]
    rule: the order is {}
    values:
      broker:
        label: one received from another registered broker-dealer that is bound by this rule
        says:
          - "{order} was sent to {firm} by another registered broker-dealer, which is itself bound by the locate rule"
          - "a second registered broker-dealer, subject to the same locate rule, originated {order} and routed it to {firm}, which is handling it purely as agent"
      market_making:
        label: part of the firm's own bona fide market making
        says:
          - "{order} arose in-house, as part of the bona fide market making that {firm} does in {stock}"
          - "{firm} generated {order} itself in the course of making a genuine two-sided market in {stock}"
      other:
        says:
          - "{order} came straight from a private investor, who is no broker-dealer and is selling for personal gain"
          - "{firm} generated {order} itself for its own investment book, unconnected with any market making"
    near:
      - "{firm} does bona fide market making in the shares of a company unrelated to the issuer of {stock}"
  contracted:
    type: boolean
    name: whether the firm has contracted to do locates for other broker-dealers
    aliases: [contractual locate responsibility, locate agreement with the sending broker, whether the firm took on the locate duty by contract, contract terms on who does the locate, whether the firm agreed to handle other brokers' locates, outsourced locate arrangement, who is responsible for locates under the agreement]
    varies: true
    yes:
      rule: the firm has contracted to do the locate on orders from other broker-dealers
      says:
        - "{firm} has contracted to do the locate on any order that another broker-dealer sends it"
        - "the standard agreement that {firm} signs with all other broker-dealers makes {firm} responsible for their locates"
        - "no broker-dealer can route to {firm} without a contract under which {firm} takes over the locate duty"
    no:
      rule: the firm has not contracted to do the locate on orders from other broker-dealers
      says:
        - "{firm} has never contracted to do a locate for another broker-dealer"
        - "every agreement that {firm} has with other broker-dealers leaves the locate duty with the sender"
        - "{firm} refuses, without exception, to take on other broker-dealers' locate duties by contract"
    planned:
      - "{firm} once drew up a plan to offer other broker-dealers a locate service under contract"
  deemed_owner:
    type: boolean
    name: whether the seller is deemed to own the shares
    aliases: [deemed ownership, seller's title to the stock, whether the seller counts as the owner, Rule 200 ownership, whether the stock belongs to the seller, legal ownership of the stock, whether the seller has title]
    yes:
      rule: the seller is deemed to own the shares
      says:
        - "the seller in {order} is deemed to own all the shares being sold"
        - "counsel has established that the seller in {order} counts in law as the owner of the shares offered"
        - "the law treats every share offered in {order} as already belonging to the seller"
    no:
      rule: the seller is not deemed to own the shares
      says:
        - "the seller in {order} is not deemed to own any of the shares being sold"
        - "counsel has established that the seller in {order} has no ownership of {stock}, actual or deemed"
        - "the law treats none of the shares offered in {order} as belonging to the seller"
    near:
      - "the seller in {order} owns non-convertible bonds of the issuer of {stock}"
  will_deliver:
    type: boolean
    name: whether the seller intends to deliver once any restrictions lift
    aliases: [intent to deliver, seller's delivery plans, prompt delivery after restrictions end, when the seller means to hand over the stock, whether the seller plans to hand over the stock promptly, willingness to deliver on time, seller's intention to settle]
    yes:
      rule: the seller intends to deliver as soon as any restrictions on delivery lift
      says:
        - "the seller in {order} intends to deliver as soon as any restrictions on delivery have lifted"
        - "the seller's plan for {order} is to hand over stock the moment nothing bars it from doing so"
        - "the seller behind {order} is set on making delivery on the first day that delivery is permitted"
    no:
      rule: the seller does not intend to deliver as soon as any restrictions on delivery lift
      says:
        - "the seller in {order} does not intend to deliver promptly, even with no restriction in the way"
        - "the seller's plan for {order} is to keep the buyer waiting after any bar on delivery has gone"
        - "the seller behind {order} is set on delaying delivery past the first day that delivery is permitted"
  borrow:
    type: category
    name: what the firm has done about borrowing the shares
    aliases: [borrow status, whether the stock was borrowed or a loan arranged, pre-borrow, reasonable grounds to expect a borrow, availability of a stock loan, whether a lender is lined up, whether a stock loan was secured, whether the stock is easy to borrow]
    rule: the firm has {}
    values:
      borrowed:
        label: borrowed the shares
        says:
          - "{firm} has already borrowed all the shares for {order}"
          - "a lender has transferred to {firm}, on loan, the full quantity of {stock} for {order}"
      arranged:
        label: made a binding arrangement to borrow the shares
        says:
          - "{firm} has a binding arrangement to borrow the shares for {order}, though the loan has yet to be drawn"
          - "a lender is contractually committed to lend {firm} the full quantity for {order} on the settlement date"
      grounds:
        label: found reasonable grounds to expect a timely borrow
        says:
          - "{firm} has neither borrowed nor arranged to borrow for {order}, but has reasonable grounds to expect a timely loan"
          - "with no loan made or agreed, {firm} reasonably expects from fresh lender data that it can borrow in time for {order}"
      nothing:
        says:
          - "{firm} has no loan for {order}, no arrangement for one and no reason to think it could get one"
          - "every lender has turned {firm} down for {order}, leaving it with no borrowed stock and no prospect of any"
    near:
      - "{firm} borrowed {stock} for an unrelated sale last year and has since returned it"
    planned:
      - "the stock loan desk at {firm} had planned to call its lenders about {order} first thing this morning"
  documented:
    type: boolean
    name: whether the firm has documented its locate check
    aliases: [locate documentation, written record of the check, locate log entry, recordkeeping for the order, whether the locate was written down, paper trail for the locate, whether the check was logged]
    yes:
      rule: the firm has documented the result of its locate check
      says:
        - "{firm} has documented the result of its locate check on {order}, as it does whatever the finding"
        - "the locate log at {firm} has a complete entry recording how the check on {order} came out"
        - "nothing is missing from the written record that {firm} made of the locate check on {order}"
    no:
      rule: the firm has not documented the result of its locate check
      says:
        - "{firm} has not documented the result of its locate check on {order}"
        - "no record, paper or electronic, exists at {firm} of how the locate check on {order} came out"
        - "the locate check on {order} was handled by word of mouth and went entirely unrecorded"
    planned:
      - "{firm} had assigned a clerk to write up the locate check on {order} this morning"
  threshold:
    type: boolean
    name: whether the stock is a threshold security
    aliases: [threshold list status, Reg SHO threshold list, threshold security designation, whether the stock is on the SRO's list, whether the ticker is on the threshold list, persistent-fails list, threshold listing]
    varies: true
    yes:
      rule: the stock is a threshold security
      says:
        - "{stock} currently has the status of a threshold security"
        - "{stock} appears on the official list of threshold securities"
        - "the listing exchange names {stock} among its threshold securities"
    no:
      rule: the stock is not a threshold security
      says:
        - "{stock} does not have the status of a threshold security"
        - "{stock} is absent from every official list of threshold securities"
        - "the listing exchange's complete roll of threshold securities leaves out {stock}"
    near:
      - "{stock} was a threshold security for a spell two years ago"
  fail_days:
    type: number
    name: how long the firm's fail to deliver has lasted
    aliases: [age of the fail, consecutive settlement days of failing, FTD duration, days the firm's delivery has been overdue, how long delivery has been outstanding, how old the failed settlement is, length of the delivery failure]
    rule: the unbroken age of the firm's open fail to deliver in the stock is {}
    unit: "{} settlement day(s)"
    range: [2, 22]
    step: 1
    says:
      - "{firm} has an open fail to deliver in {stock} that has run without a break for {value}"
      - "the clearing agency shows {firm} still failing to deliver {stock} from earlier trades after {value} in a row"
      - "the current unbroken run of failed {stock} deliveries by {firm} stands at {value}"
    sums:
      - "the open {stock} fail at {firm} began last month and has run unbroken, for {a} in that month and {b} in this one"
    near:
      - "in a stock unrelated to {stock}, {firm} has a fail to deliver that has run without a break for {value}"

rule:
  title: Short sale locate requirement
  status: law
  citation: Regulation SHO Rule 203(b), 17 CFR 242.203
  version: eCFR text as copied at commit cbd86b68
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.203"
  simplified: >-
    The security is given as a common stock, so the exception for security futures is left out. Also left out: the 35-day
    variants and the test for becoming a threshold security, which is one fact here. The stock's threshold status is taken
    to have held throughout the fail. Market making means the firm's own, and an order has one origin.
    The fail is the firm's own, and an arrangement to borrow is taken to be a binding one.
  question: "May {firm} go ahead with {order}?"
  definitions:
    aged_fail:
      holds: the firm has an aged threshold fail
      fails: the firm has no aged threshold fail
      when:
        all: [threshold, fail_days >= 13]
  cases:
    - outcome: barred
      when:
        all:
          - aged_fail
          - none: [borrow is borrowed or arranged]
    - outcome: allowed, exempt from the locate
      when:
        any:
          - all: [origin is broker, not contracted]
          - all: [deemed_owner, will_deliver]
          - origin is market_making
    - outcome: allowed, locate satisfied
      when:
        all: [documented, borrow is borrowed or arranged or grounds]
  otherwise: barred
  examples:
    - why: At exactly 13 settlement days even a market maker must borrow or arrange to borrow.
      given: {threshold: yes, fail_days: 13, borrow: grounds, origin: market_making}
      outcome: barred
    - why: At 12 days the market making exception still stands.
      given: {threshold: yes, fail_days: 12, origin: market_making}
      outcome: allowed, exempt from the locate
    - why: A documented borrow satisfies the rule for an ordinary customer, whatever the age of a fail.
      given: {origin: other, deemed_owner: no, borrow: borrowed, documented: yes}
      outcome: allowed, locate satisfied
    - why: Reasonable grounds are not enough without a record.
      given: {origin: other, will_deliver: no, borrow: grounds, documented: no}
      outcome: barred
    - why: An order from another broker-dealer is exempt unless the firm took on the locate.
      given: {threshold: no, origin: broker, deemed_owner: no, borrow: nothing}
      needed: [contracted]
