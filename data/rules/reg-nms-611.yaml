format: 2
area: US equities and options
matter: trade

names:
  venue: ["{word} Markets", "{word} Execution"]
  exchange: "the {word} Exchange"
  stock: "{ticker}"
  order: "order {number}"

intro:
  - "{venue} filled {order} in the NMS stock {stock} outside any auction, bypassing a quote on {exchange} by trading below a bid or above an offer"
  - "this file concerns a quote on {exchange} in the NMS stock {stock}, which {venue} bypassed by filling {order} below a bid or above an offer, outside any auction"

background:
  - "{venue} keeps its execution records in a write-once archive"
  - "the issuer of {stock} makes packaging for the food industry"
  - "the fill of {order} came up in a sample drawn by the surveillance team at {venue}"
  - "{venue} reported the fill of {order} to the consolidated tape"
  - "{venue} clears its trades through another firm"
  - "{order} was filled in a single execution"
  - "{venue} synchronizes its clocks with the national time standard"
  - "the sender of {order} has been trading with {venue} for several years"
  - "the chief compliance officer of {venue} will sign off the conclusion on {order}"
  - "{venue} bills for its executions once a month"
  - "the issuer of {stock} has a single class of common stock"
  - "{exchange} and {venue} have no owner in common"
  - "{venue} licenses its surveillance software from an outside vendor"
  - "the record of {order} at {venue} carries a unique identifier for the audit trail"

facts:
  regular_hours:
    type: boolean
    name: whether the fill took place during regular trading hours
    aliases: [time of execution, regular or extended session, RTH status, whether it was a pre-market or after-hours trade, whether it traded in the normal session, time of day of the trade, whether the market was open]
    yes:
      rule: the fill took place during regular trading hours
      says:
        - "{order} was filled while regular trading hours were under way"
        - "the fill of {order} came late in the morning, well inside the regular session"
        - "{order} was executed after the regular session opened and before that session closed"
    no:
      rule: the fill took place outside regular trading hours
      says:
        - "{order} was filled in the evening, after the regular session had ended"
        - "the fill of {order} came before dawn, hours ahead of the regular session"
        - "the execution time of {order} falls outside regular trading hours"
    near:
      - "the trading desk at {venue} was fully staffed when {order} was filled"
  automated:
    type: boolean
    name: whether the bypassed quote was automated
    aliases: [automated or manual quotation, quote automation flag, fast or slow quote, whether the quote was electronically executable, whether the skipped quote needed a human to execute, electronic or floor quote]
    yes:
      rule: the bypassed quote was an automated quote
      says:
        - "the quote that {order} bypassed on {exchange} was an automated one"
        - "{exchange} had set up the bypassed {stock} quote for automatic execution, with no human step"
        - "the bypassed {stock} quote on {exchange} was of the fully electronic kind that executes automatically"
    no:
      rule: the bypassed quote was not an automated quote
      says:
        - "the quote that {order} bypassed on {exchange} was a manual one"
        - "the bypassed {stock} quote on {exchange} was of the kind that a floor clerk must execute by hand"
        - "by design, {exchange} offered no automatic execution against the bypassed {stock} quote"
    near:
      - "{venue} received the bypassed {stock} quote over an electronic data feed"
  top_of_book:
    type: boolean
    name: whether the bypassed quote was the exchange's best bid or offer
    aliases: [top of book or depth, position of the quote in the exchange's book, exchange BBO status, price level of the bypassed quote, whether the skipped quote was the best price there, whether the quote sat deeper in the book]
    yes:
      rule: the bypassed quote was the exchange's best bid or offer
      says:
        - "the quote that {order} bypassed was the best on its side of the book at {exchange}"
        - "nothing on the same side of the book at {exchange} was priced better than the bypassed {stock} quote"
        - "the bypassed {stock} quote stood at the top price level on {exchange}"
    no:
      rule: the bypassed quote was not the exchange's best bid or offer
      says:
        - "the quote that {order} bypassed sat three price levels below the top of the book at {exchange}"
        - "the {stock} quote under review ranked behind the best price on its side at {exchange}"
        - "the quote that {order} bypassed was neither the best bid nor the best offer of {exchange}"
    near:
      - "the bypassed {stock} quote showed more shares than any other on its side of the book at {exchange}"
  failure:
    type: boolean
    name: whether the exchange had a systems failure or material delay
    aliases: [exchange outage, self-help grounds, system malfunction at the quoting market, health of the exchange's systems, whether the exchange was down, technical glitch or slowdown at the exchange]
    yes:
      rule: the exchange was suffering a systems failure or material delay
      says:
        - "{exchange} was in the middle of a systems failure when {order} was filled"
        - "a hardware fault was seriously delaying responses from {exchange} at the time of {order}"
        - "the order gateways at {exchange} had broken down and were not working when {order} executed"
    no:
      rule: the exchange was suffering no systems failure or material delay
      says:
        - "every system at {exchange} was working properly and at normal speed when {order} was filled"
        - "{exchange} had neither a fault nor a slowdown of any kind on the day of {order}"
        - "operations at {exchange} ran free of failures and delays throughout the handling of {order}"
    near:
      - "{exchange} had a brief systems failure a month before {order}"
  iso_marked:
    type: boolean
    name: whether the order arrived marked as an intermarket sweep
    aliases: [ISO marking, inbound ISO flag, intermarket sweep designation, sweep tag on the incoming order, whether the order was labelled ISO, whether the sender flagged it as a sweep]
    yes:
      rule: the order arrived marked as an intermarket sweep order
      says:
        - "{order} reached {venue} carrying the intermarket sweep flag"
        - "the sender of {order} had tagged the message as an intermarket sweep"
        - "the intermarket sweep field on {order} was already switched on at arrival"
    no:
      rule: the order arrived without an intermarket sweep marking
      says:
        - "{order} reached {venue} with no intermarket sweep flag"
        - "the sender of {order} left the intermarket sweep field blank"
        - "the inbound message for {order} lacked any intermarket sweep designation"
    near:
      - "the sender of {order} has used intermarket sweep orders at {venue} on other days"
  routed_out:
    type: boolean
    name: whether the venue simultaneously routed orders to take the better quotes in full
    aliases: [outbound routing by the venue, whether the full displayed size was taken out, simultaneous route-out, whether the venue cleared the better quotes, whether the venue sent orders to the better-priced markets, whether it swept the away markets itself]
    yes:
      rule: the venue simultaneously routed orders for the full displayed size of every better quote
      says:
        - "while filling {order}, {venue} routed out for the full displayed size of every better quote"
        - "at the instant of filling {order}, {venue} sent orders for all the shares showing at better prices elsewhere"
        - "{venue} left no better-priced displayed share out of the orders dispatched simultaneously with the fill of {order}"
    no:
      rule: the venue did not simultaneously route orders for the full displayed size of every better quote
      says:
        - "{venue} sent nothing to any other market when filling {order}"
        - "the orders that {venue} routed out while filling {order} covered only half the size showing at better prices"
        - "the outbound router at {venue} stayed idle before, during and after the fill of {order}"
    planned:
      - "{venue} had scheduled for the week before {order} the launch of a router that would take out every better quote at the moment of a fill"
  quote_based:
    type: boolean
    name: whether the fill price was based on the stock's quoted price
    aliases: [pricing basis, whether the price was tied to the quote, benchmark pricing, how the price was derived, whether the price came from the live market, VWAP or formula pricing]
    yes:
      rule: the fill price was based on the stock's quoted price at the time
      says:
        - "the price of {order} was worked out from the live quote for {stock}"
        - "{venue} priced {order} by applying an offset to the {stock} quote prevailing at execution"
        - "the current quoted price of {stock} was the starting point for pricing {order}"
    no:
      rule: the fill price was not based on the stock's quoted price at the time
      says:
        - "the live quote for {stock} played no part, direct or indirect, in pricing {order}"
        - "{venue} priced {order} by a method wholly independent of the current {stock} quote"
        - "the price of {order} was arrived at without any reference to where {stock} was then quoted"
  terms_known:
    type: boolean
    name: whether the key terms could be determined at the time of commitment
    aliases: [material terms known at commitment, whether the terms were determinable in advance, certainty of terms when the venue committed, terms fixed up front, whether the main details were settled when the deal was struck, open terms at commitment]
    yes:
      rule: the trade's key terms could be determined when the venue committed to it
      says:
        - "every key term of {order} was already known when {venue} committed to the trade"
        - "{venue} took on {order} with no important term of the trade left to be worked out"
        - "at the moment of committing to {order}, {venue} could state all the main terms of the deal"
    no:
      rule: the trade's key terms could not be determined when the venue committed to it
      says:
        - "{venue} committed to {order} before anyone could work out the key terms of the trade"
        - "the main terms of {order} depended on events still to come when {venue} bound itself to trade"
        - "when {venue} took on {order}, the material terms of the deal were impossible to establish"
  stopped:
    type: boolean
    name: whether the venue had guaranteed a price agreed for this particular order
    aliases: [stopped order, price guarantee, order-by-order stop agreement, whether the order was stopped, whether a worst-case price was promised, assured price floor or ceiling]
    yes:
      rule: the venue had guaranteed a worst-case price, agreed for this particular order
      says:
        - "{venue} had guaranteed a worst-case price negotiated and accepted for {order} alone"
        - "the sender and {venue} had agreed, specifically for {order}, a level that the fill was guaranteed to match or beat"
        - "{venue} had promised that {order} would do no worse than a level individually agreed with the sender"
    no:
      rule: the venue had not guaranteed a worst-case price agreed for this particular order
      says:
        - "{venue} gave no worst-case price guarantee of any kind on {order}"
        - "the sender of {order} was never promised a worst-case price by {venue}"
        - "{order} carried no stop agreement or other promise from {venue} of a worst-case price"
    near:
      - "{venue} has guaranteed worst-case prices to other senders on orders unrelated to {order}"
  customer:
    type: boolean
    kind: customer type
    name: whether the order was for a customer's account
    aliases: [customer or broker-dealer order, account type, whose account the order was for, customer versus proprietary capacity, whether it was a client or house order, agency or prop order]
    yes:
      rule: the order was for a customer's account, as opposed to a broker-dealer's own
      says:
        - "{order} was placed for the account of a customer"
        - "the account behind {order} belongs to a pension plan customer that is not a broker-dealer"
        - "{order} was entered for an investing customer and for no broker-dealer's own book"
    no:
      rule: the order was for a broker-dealer's own account, as opposed to a customer's
      says:
        - "{order} was a broker-dealer's proprietary order for its own book"
        - "no customer stood behind {order}, which a broker-dealer placed for itself"
        - "the account behind {order} is the house trading account of a broker-dealer"
    near:
      - "{order} was transmitted to {venue} by a broker-dealer"
  underwater:
    type: boolean
    name: whether the order bought below the national best bid or sold above the national best offer
    aliases: [underwater fill, fill price against the NBBO, side and price relative to the national best quote, buy below the NBB or sell above the NBO, whether it bought under the best bid or sold over the best offer, execution price versus the national inside market]
    yes:
      rule: the order bought below the national best bid or sold above the national best offer
      says:
        - "{order} was a purchase filled at a price under the national best bid"
        - "{order} sold shares for more than the national best offer"
        - "{order} was a buy that paid less than the national best bid for {stock}"
    no:
      rule: the order neither bought below the national best bid nor sold above the national best offer
      says:
        - "{order} was a purchase filled at a price higher than the national best bid"
        - "{order} sold shares for less than the national best offer"
        - "{order} was a buy that paid no less than the national best bid for {stock}"

rule:
  title: Order protection rule
  status: law
  citation: Regulation NMS Rule 611, 17 CFR 242.611
  version: The rule as it stood before the SEC's June 2026 proposal to rescind it
  source: "Partly opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.611, for the exceptions. The Rule 600 definitions of a trade-through (including regular hours) and of a protected quote are from memory."
  simplified: "The real duty is to keep reasonable policies, not a ban on each trade. An NMS stock and a price below the exchange's bid or above its offer are taken as given, and only that one quote is tested. Four of the nine exceptions are left out: single-price openings, reopenings and closings; settlement other than regular way; crossed markets; and quotes that flickered in the prior second. So are exemptive orders and options. The stopped order's guarantee and its order-by-order agreement are one fact."
  question: "How does the rule treat the fill of {order} with respect to the bypassed quote on {exchange}?"
  definitions:
    protected:
      holds: the bypassed quote is protected
      fails: the bypassed quote is not protected
      when:
        all: [automated, top_of_book]
  cases:
    - outcome: not a trade-through
      when:
        any: [not regular_hours, not protected]
    - outcome: a trade-through that an exception permits
      when:
        any:
          - failure
          - iso_marked
          - routed_out
          - all: [not quote_based, not terms_known]
          - all: [stopped, customer, underwater]
  otherwise: a trade-through that must be prevented
  examples:
    - why: A manual quote is not protected, so bypassing it is no trade-through.
      given: {automated: no}
      outcome: not a trade-through
    - why: An incoming intermarket sweep order may be filled through a protected quote.
      given: {regular_hours: yes, automated: yes, top_of_book: yes, iso_marked: yes}
      outcome: a trade-through that an exception permits
    - why: The stopped-order exception covers only customers, and no other exception is met.
      given: {regular_hours: yes, automated: yes, top_of_book: yes, failure: no, iso_marked: no, routed_out: no, quote_based: yes, stopped: yes, customer: no}
      outcome: a trade-through that must be prevented
    - why: The price was not tied to the quote, so the benchmark exception turns on whether the terms were known.
      given: {regular_hours: yes, automated: yes, top_of_book: yes, failure: no, iso_marked: no, routed_out: no, quote_based: no, stopped: no}
      needed: [terms_known]
