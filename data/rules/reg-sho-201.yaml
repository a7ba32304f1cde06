format: 2
area: US equities and options
matter: trade

names:
  venue: ["{word} Exchange", "{word} Crossing"]
  seller: ["{word} Securities", "{word} Brokerage"]
  stock: "{ticker}"
  order: "order {number}"

intro:
  - "{venue} is about to execute {order}, a displayed order from the broker-dealer {seller} to sell short the NMS stock {stock}"
  - "this file concerns {order}, a short sale of the NMS stock {stock} that the broker-dealer {seller} has on display at {venue}"

background:
  - "{seller} connects to {venue} through two separate data centers"
  - "{venue} invoices {seller} for transaction fees once a month"
  - "the issuer of {stock} makes heating and ventilation equipment"
  - "{venue} keeps the audit trail for {order} in a write-once archive"
  - "{venue} sends execution reports to {seller} over a dedicated line"
  - "{seller} clears its trades on {venue} through another firm"
  - "{order} was entered as good for the day only"
  - "{seller} has been trading on {venue} for six years"
  - "{venue} synchronizes its clocks with the national time standard"
  - "the surveillance team at {venue} picked {order} for a routine check"
  - "the issuer of {stock} has a single class of common stock"
  - "{seller} licenses its order management system from an outside vendor"
  - "the record of {order} identifies the trader at {seller} who entered it"
  - "{venue} reviews its written procedures for short sales once a year"

facts:
  decline:
    type: number
    name: the largest percentage fall in the stock's price today
    aliases: [today's price drop, intraday decline, how far the stock has fallen from the prior close, "today's low against the last close", size of the decline, how much the stock is down today, depth of today's sell-off, percentage lost since the last close]
    rule: the largest fall from the prior close that the listing market has found today is {}
    unit: "{}%"
    range: [1, 24]
    step: 0.5
    says:
      - "the listing market found that {stock} was down {value} from the prior close at its lowest point today"
      - "today's steepest drop in {stock}, as measured by the listing market from the last closing price, was {value}"
      - "the listing market puts today's low for {stock} at {value} below the last close"
    near:
      - "the shares of a company unrelated to the issuer of {stock} fell {value} from their prior close today"
  carried_over:
    type: boolean
    name: whether the circuit breaker was triggered on the previous trading day
    aliases: [prior-day trigger, whether the breaker tripped yesterday, restriction carried over from the last session, previous session's SSR trigger, whether the restriction was set off the day before, yesterday's circuit breaker, whether the stock was tripped last session]
    yes:
      rule: the short sale circuit breaker was triggered for the stock on the previous trading day
      says:
        - "the short sale circuit breaker for {stock} was triggered on the previous trading day"
        - "{stock} tripped its short sale circuit breaker during the session immediately before today's"
        - "the last trading day before today did not end without {stock} setting off its short sale circuit breaker"
    no:
      rule: the short sale circuit breaker was not triggered for the stock on the previous trading day
      says:
        - "nothing triggered the short sale circuit breaker for {stock} on the previous trading day"
        - "{stock} got through the session immediately before today's without tripping its short sale circuit breaker"
        - "the short sale circuit breaker log for {stock} shows zero triggers on the last trading day before today"
    near:
      - "the short sale circuit breaker for {stock} was triggered on a day three weeks ago"
  at_bid:
    type: boolean
    name: whether the execution price is at or below the current national best bid
    aliases: [execution price against the current bid, fill price versus the NBB, whether the sale would hit the bid, price at which the trade would execute, whether the fill is higher than the best bid now, sale price relative to the top bid right now, whether it trades at the bid or lower]
    yes:
      rule: the sale would execute at or below the current national best bid
      says:
        - "{order} would execute at a price no higher than the current national best bid"
        - "the fill now proposed for {order} exactly matches the national best bid at this moment"
        - "{order} would trade one cent under the national best bid as that bid stands now"
    no:
      rule: the sale would execute above the current national best bid
      says:
        - "{order} would execute at a price above the current national best bid"
        - "the fill now proposed for {order} is two cents higher than the national best bid at this moment"
        - "the national best bid right now falls short of the price at which {order} would trade"
    near:
      - "{order} would execute above the price of the last sale in {stock}"
  displayed_above:
    type: boolean
    name: whether the order was above the bid when first displayed
    aliases: [price at initial display, how the order was priced when first posted, initial display exception, original posting price versus the NBB, whether it was over the bid when it was originally shown, price when the order first appeared in the quote, bid at the time of posting]
    yes:
      rule: the order was priced above the national best bid when first displayed
      says:
        - "when first displayed, {order} was priced above the national best bid of that time"
        - "{order} first appeared in the public quote three cents higher than the national best bid then prevailing"
        - "at the instant {order} was first posted for the market to see, its price topped the national best bid"
    no:
      rule: the order was priced at or below the national best bid when first displayed
      says:
        - "when first displayed, {order} was priced no higher than the national best bid of that time"
        - "{order} first appeared in the public quote exactly level with the national best bid then prevailing"
        - "at the instant {order} was first posted for the market to see, its price equaled the national best bid"
    near:
      - "when first displayed, {order} was priced above the most recent sale in {stock} at that time"
  marked:
    type: boolean
    name: whether the order is marked short exempt
    aliases: [short exempt marking, SSE flag, order marking, how the ticket is tagged, whether the order is labeled exempt, exempt tag on the ticket, whether it is flagged short or short exempt]
    yes:
      rule: the order is marked short exempt
      says:
        - "{order} was marked short exempt when it was entered and remains so"
        - "the marking field on the ticket for {order} reads short exempt"
        - "{order} carries the short exempt flag rather than the plain short one"
    no:
      rule: the order is not marked short exempt
      says:
        - "{order} has at no point been marked short exempt"
        - "the marking field on the ticket for {order} reads plain short, with no exempt flag"
        - "the short exempt flag is absent from {order} in every system"
    near:
      - "the order entry system at {seller} supports the short exempt flag"
  owns_restricted:
    type: boolean
    name: whether the seller owns restricted shares that cover the sale
    aliases: [restricted stock holding, deemed ownership, seller's ownership of the shares, whether the seller holds legended stock, whether the seller has locked-up stock, restricted shares held against the sale, whether the seller already holds enough restricted stock]
    yes:
      rule: the seller owns restricted shares that cover the sale
      says:
        - "{seller} owns enough restricted shares of {stock} to cover {order}"
        - "restricted {stock} stock belonging to {seller} comes to twice the size of {order}"
        - "every share offered in {order} is matched by a restricted share of {stock} that is the property of {seller}"
    no:
      rule: the seller does not own restricted shares that cover the sale
      says:
        - "{seller} does not own any restricted shares of {stock}"
        - "not a single restricted share of {stock} belongs to {seller}"
        - "a full search of what {seller} owns turned up zero restricted {stock} stock"
    near:
      - "a director of {seller} personally owns restricted shares of {stock}"
  will_deliver:
    type: boolean
    name: whether the seller intends to deliver as soon as it can
    aliases: [intent to deliver, delivery plans, prompt delivery once restrictions lift, when the seller means to hand over the shares, whether the seller will hand over the stock promptly, plan to settle without delay, intention to deliver once free to]
    yes:
      rule: the seller intends to deliver as soon as it can
      says:
        - "{seller} intends to deliver on {order} as soon as it can"
        - "{seller} plans to hand over the shares for {order} at the first moment it is able"
        - "{seller} means to lose no time and make the earliest possible delivery on {order}"
    no:
      rule: the seller does not intend to deliver as soon as it can
      says:
        - "{seller} has no intention of delivering on {order} as soon as it can"
        - "{seller} plans to put off handing over the shares for {order} until well after it is able"
        - "{seller} means to deliver on {order} later than it could, purely for its own convenience"
  purpose:
    type: category
    name: the purpose of the sale
    aliases: [reason for the trade, trading strategy behind the order, whether it is arbitrage or an over-allotment, whether it is an odd-lot offset, whether it is a riskless principal or VWAP trade, kind of transaction, why the order was entered, what sort of sale it is, what the seller is trying to do]
    rule: the sale is {}
    values:
      odd_lot:
        label: an offset of a customer's odd-lot order
        says:
          - "{order} offsets a customer's odd-lot order and is not an arbitrage, over-allotment, riskless principal or VWAP trade"
          - "{seller} entered {order} at its own risk and a fixed price to balance a customer's odd lot, without arbitrage or underwriting"
      arbitrage:
        label: an arbitrage trade
        says:
          - "the sole purpose of {order} is arbitrage between the US and London prices of {stock}"
          - "{seller} entered {order} only as one leg of an arbitrage on a price gap between two markets"
      overallotment:
        label: an underwriter's over-allotment
        says:
          - "{order} is purely an over-allotment sale that {seller} is making as an underwriter"
          - "{seller} entered {order} only to over-allot shares in an offering that it is underwriting"
      riskless:
        label: a riskless principal trade
        says:
          - "{order} is a riskless principal trade mirroring a customer's round-lot order, with no arbitrage, underwriting or VWAP element"
          - "{seller} entered {order} as riskless principal for a round-lot customer, and no arbitrage, over-allotment or VWAP pricing is involved"
      vwap:
        label: a volume-weighted average price (VWAP) trade
        says:
          - "{order} is purely a VWAP trade that {seller} is making at its own risk"
          - "{seller} entered {order} only to trade at the volume-weighted average price, bearing the risk itself"
      other:
        says:
          - "{order} is an ordinary fixed-price trade at the risk of {seller}, unconnected with any customer order, arbitrage or offering"
          - "{seller} entered {order} at its own risk and a fixed price after weak earnings, with no customer, arbitrage or underwriting involved"
  market_maker:
    type: boolean
    kind: capacity
    name: whether the seller is a market maker in the stock
    aliases: [market maker status, MM registration, whether the seller makes a market, market-making role, whether the seller quotes both sides in the stock, liquidity provider in the name, whether the seller is a registered dealer making markets]
    varies: true
    yes:
      rule: the seller is a market maker in the stock
      says:
        - "{seller} is registered and active as a market maker in {stock}"
        - "{stock} is among the names in which {seller} makes a two-sided market"
        - "{seller} runs a desk that makes a market in {stock} every day"
    no:
      rule: the seller is not a market maker in the stock
      says:
        - "{seller} is not a market maker in {stock} on any venue"
        - "{stock} falls outside whatever market making {seller} does, on or off an exchange"
        - "{seller} stays out of the business of making markets altogether"
    near:
      - "a separately run sister company of {seller} is a market maker in {stock}"
  allocation_time:
    type: number
    estimate: true
    name: how long the seller takes to allocate an execution
    aliases: [allocation time, seconds to allocate, booking delay after a fill, allocation within 60 seconds, how quickly fills are booked to an account, lag before a trade is assigned, speed of allocation]
    rule: the time that the seller takes to allocate an execution to an account is {}
    unit: "{} second(s)"
    range: [5, 180]
    step: 5
    says:
      - "{seller} takes {value} to allocate each execution to an account"
      - "every fill that {seller} receives is allocated to its final account {value} after the trade"
      - "at {seller}, the lag from an execution to its allocation is {value}"
    sums:
      - "allocating an execution at {seller} has just two back-to-back steps, which take {a} and {b}"
    near:
      - "a vendor has told {seller} that another broker-dealer takes {value} to allocate an execution"

rule:
  title: Short sale price test
  status: law
  citation: Regulation SHO Rule 201, 17 CFR 242.201
  version: eCFR text as copied at commit 8cc2ced9
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.201"
  simplified: >-
    The security is given as an NMS stock and the order as displayed. A fall of 10% or more on the previous trading day is
    stated as the circuit breaker having been triggered. Left out: the short exempt ground for an order that was above the
    bid when submitted, lay-off sales, and the detailed conditions for arbitrage, riskless principal and VWAP trades.
    Domestic and international arbitrage are merged, and each sale has one purpose. Delivery once restrictions are removed is
    stated as delivery as soon as the seller can.
  question: "How does the price test treat {order}?"
  definitions:
    restricted:
      holds: the price test is in force
      fails: the price test is not in force
      when:
        any: [decline >= 10, carried_over]
    ground:
      holds: there is a ground for a short exempt mark
      fails: there is no ground for a short exempt mark
      when:
        any:
          - all: [owns_restricted, will_deliver]
          - all: [market_maker, purpose is odd_lot]
          - all: [purpose is riskless, allocation_time <= 60]
          - purpose is arbitrage or overallotment or vwap
  cases:
    - outcome: the restriction is off
      when: not restricted
    - outcome: restricted, but the sale is allowed
      when:
        any:
          - not at_bid
          - displayed_above
          - all: [marked, ground]
  otherwise: the sale is blocked
  examples:
    - why: A fall short of 10%, with no trigger the day before, leaves the restriction off.
      given: {decline: 9.5, carried_over: no}
      outcome: the restriction is off
    - why: A fall of exactly 10% triggers the restriction, and an unmarked sale at the bid has no exception.
      given: {decline: 10, at_bid: yes, displayed_above: no, marked: no}
      outcome: the sale is blocked
    - why: A riskless principal trade allocated in exactly 60 seconds may be marked short exempt.
      given: {carried_over: yes, marked: yes, purpose: riskless, allocation_time: 60}
      outcome: restricted, but the sale is allowed
    - why: Being a market maker is no ground by itself.
      given: {decline: 14, at_bid: yes, displayed_above: no, marked: yes, market_maker: yes, purpose: other, owns_restricted: no}
      outcome: the sale is blocked
    - why: The odd-lot ground is the only one left, and it is open to market makers alone.
      given: {decline: 12, at_bid: yes, displayed_above: no, marked: yes, purpose: odd_lot, owns_restricted: no}
      needed: [market_maker]
