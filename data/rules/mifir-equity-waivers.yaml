format: 2
area: EU and UK
matter: trade

names:
  venue: ["{word} Exchange", "{word} Markets"]
  order: "order {number}"
  instrument: "{ticker}"

intro:
  - "{venue}, an EU trading venue where every order states a price, if only as a limit, is deciding whether to publish {order} in the equity instrument {instrument}"
  - "a member has submitted {order} in the equity instrument {instrument} to {venue}, an EU trading venue where orders of every type state a price, if only as a limit"

background:
  - "the member behind {order} has been with {venue} for six years"
  - "{venue} bills its members for trading fees once a month"
  - "trades in {instrument} on {venue} are cleared by a central counterparty"
  - "{instrument} is priced in euros on {venue}"
  - "the market operations team at {venue} referred {order} to compliance as part of a routine sample"
  - "{venue} gives every order a unique identifier on receipt"
  - "the member behind {order} connects to {venue} through a FIX gateway"
  - "{venue} synchronises its business clocks with a satellite time source"
  - "{instrument} settles at a central securities depository"
  - "{venue} runs all its members' activity through automated market abuse surveillance"
  - "the member behind {order} uses another firm to clear its trades"
  - "{venue} takes its corporate action data on {instrument} from a commercial vendor"
  - "{venue} consults a members' committee before changing its fees"
  - "the record of {order} at {venue} identifies the trader who entered it"

facts:
  lis_granted:
    type: boolean
    name: whether the venue holds the large-in-scale waiver
    aliases: [LIS waiver approval, large-in-scale permission, regulator's consent to hide large orders, LIS grant, whether the block-size waiver was authorised, clearance to keep big orders dark]
    yes:
      rule: the regulator has granted the venue the large-in-scale waiver
      says:
        - "the regulator has granted {venue} the waiver for large-in-scale orders"
        - "{venue} holds current regulatory permission to leave large-in-scale orders unpublished"
        - "the application by {venue} for a large-in-scale waiver was approved and has not been revoked"
    no:
      rule: the regulator has not granted the venue the large-in-scale waiver
      says:
        - "the regulator has never granted {venue} a waiver for large-in-scale orders"
        - "{venue} lacks regulatory permission to use the large-in-scale waiver"
        - "the only application by {venue} for a large-in-scale waiver was turned down"
    near:
      - "a rival of {venue} has been granted the large-in-scale waiver by the same regulator"
  omf_granted:
    type: boolean
    name: whether the order management waiver has been approved
    aliases: [OMF waiver approval, order management facility permission, regulator's consent for the order management waiver, OMF grant, whether the iceberg and stop waiver was authorised, clearance for the order-holding waiver]
    yes:
      rule: the regulator has granted the venue the order management waiver
      says:
        - "{venue} has been granted the order management waiver by its regulator"
        - "a regulatory decision in force lets {venue} use the waiver for order management facilities"
        - "the regulator's register shows a live order management waiver in the name of {venue}"
    no:
      rule: the regulator has not granted the venue the order management waiver
      says:
        - "{venue} has not been granted any order management waiver by its regulator"
        - "{venue} is still waiting for the regulator to approve its first order management waiver"
        - "the regulator has refused every request from {venue} for an order management waiver"
    planned:
      - "the project plan at {venue} had the grant of an order management waiver down for last quarter"
  negotiated_granted:
    type: boolean
    name: whether the regulator has allowed the negotiated trade waiver
    aliases: [NT waiver approval, negotiated transaction permission, regulator's consent for the negotiated waiver, NTW grant, whether the waiver for privately agreed deals was authorised, clearance for pre-arranged trades]
    yes:
      rule: the regulator has granted the venue the negotiated trade waiver
      says:
        - "a negotiated trade waiver granted by the regulator is in force at {venue}"
        - "the regulator has signed off on the use of the negotiated trade waiver by {venue}"
        - "{venue} sought the negotiated trade waiver from its regulator, obtained it and still holds it"
    no:
      rule: the regulator has not granted the venue the negotiated trade waiver
      says:
        - "no negotiated trade waiver has ever been granted to {venue}"
        - "the regulator has so far withheld the negotiated trade waiver from {venue}"
        - "{venue} has yet to obtain the negotiated trade waiver from its regulator"
    planned:
      - "the board of {venue} had set last year as its target for obtaining the negotiated trade waiver"
  reference_granted:
    type: boolean
    name: whether a reference price waiver was granted
    aliases: [RP waiver approval, reference price permission, regulator's consent for the reference price waiver, RPW grant, whether the midpoint waiver was authorised, clearance to run a dark pool]
    yes:
      rule: the regulator has granted the venue the reference price waiver
      says:
        - "the regulator granted the reference price waiver to {venue} last year"
        - "{venue} has the regulator's approval to use the reference price waiver"
        - "{venue} has a letter from its regulator, still in force, awarding it the reference price waiver"
    no:
      rule: the regulator has not granted the venue the reference price waiver
      says:
        - "the regulator has at no time granted the reference price waiver to {venue}"
        - "{venue} has neither applied for nor received a reference price waiver"
        - "the sole request by {venue} for a reference price waiver remains undecided at the regulator"
    near:
      - "a UK sister company of {venue} holds a reference price waiver from its own regulator"
  etf:
    type: boolean
    kind: instrument type
    name: whether the instrument is an exchange-traded fund
    aliases: [ETF or share, instrument type, ETF status, kind of security, whether it is a fund or a company stock, index tracker or ordinary share]
    yes:
      rule: the instrument is an exchange-traded fund
      says:
        - "{instrument} is an exchange-traded fund that tracks a stock index"
        - "the reference data at {venue} lists {instrument} as an ETF"
        - "{instrument} is not the stock of an operating company but a fund traded on exchange"
    no:
      rule: the instrument is not an exchange-traded fund
      says:
        - "{instrument} is an ordinary share in a chemicals manufacturer"
        - "the reference data at {venue} lists {instrument} as a company share, not an ETF"
        - "{instrument} is the common stock of a supermarket chain"
    near:
      - "the member behind {order} trades both company shares and exchange-traded funds"
  order_value:
    type: number
    name: the value of the order
    aliases: [order size, order notional, euro amount of the order, how large the order is, what the order is worth, ticket size]
    rule: the value of the order is {}
    unit: "EUR {}"
    range: [2000, 4500000]
    step: 1000
    says:
      - "the full value of {order} comes to {value}"
      - "{order} is for a total of {value} in {instrument}"
      - "filled in its entirety, {order} would be worth {value}"
    sums:
      - "{order} is a single order whose whole value is {a} for one client plus {b} for another"
    near:
      - "the order that reached {venue} just before {order}, from a different member, was worth {value}"
  turnover:
    type: number
    name: the instrument's average daily turnover
    aliases: [ADT, daily value traded, turnover band, typical trading per day in the instrument, how much of the stock trades on a normal day, average daily liquidity]
    rule: the instrument's average daily turnover is {}
    unit: "EUR {}"
    range: [1000000, 49000000]
    step: 100000
    says:
      - "the published average daily turnover of {instrument} is {value}"
      - "on an average day, trading in {instrument} across the EU is worth {value}"
      - "the regulator's latest calculation has {value} of {instrument} changing hands per day on average"
    sums:
      - "average daily turnover in {instrument} is {a} on its home market and {b} everywhere else combined"
    near:
      - "another instrument admitted to {venue} on the same day as {instrument} has an average daily turnover of {value}"
  handling:
    type: category
    name: how the order is to be handled
    aliases: [order type, execution mechanism, whether it is a reserve or iceberg order, whether it is held in an order management facility, whether it is a negotiated trade, whether it is matched at the midpoint, how the order will be executed, whether it is a stop-loss, whether the deal was privately agreed]
    rule: the order is {}
    values:
      reserve:
        label: a reserve order held in the order management facility
        says:
          - "{order} was submitted as a reserve order, to be held in the order management facility pending disclosure"
          - "{order} is an iceberg, or reserve, order that would wait in the order management facility and be released in slices"
      stop:
        label: a stop order held in the order management facility
        says:
          - "{order} was submitted as a stop order, to be held in the order management facility pending disclosure"
          - "{order} is a stop-loss instruction that would wait in the order management facility until the market price hits its trigger"
      negotiated:
        label: one side of a negotiated trade
        says:
          - "{order} was submitted as one side of a negotiated trade, outside all order books and facilities"
          - "{order} merely formalises a deal that two members negotiated privately and brought to {venue}"
      midpoint:
        label: for matching at the midpoint of the listing market
        says:
          - "{order} was submitted solely for automatic matching at the midpoint of the listing market"
          - "{order} would go straight to an automatic cross priced halfway between the best bid and offer on the listing market"
      other:
        says:
          - "{order} is a limit order bound directly for the central book, with no holding facility, negotiation or midpoint matching"
          - "{order} would rest in full on the ordinary continuous book at its limit price, outside any holding facility, negotiation or midpoint cross"
  in_spread:
    type: boolean
    name: whether the order's stated price is within the volume-weighted spread
    aliases: [price against the weighted spread, inside or outside the spread, VWS test, where the stated price sits, whether the price lies between the weighted bid and offer, limit price against the bid-ask range]
    yes:
      rule: the price stated on the order is within the volume-weighted spread
      says:
        - "the price stated on {order} is within the current volume-weighted spread"
        - "the price written on {order} lies between the volume-weighted bid and the volume-weighted offer"
        - "{order} states a price neither below the volume-weighted bid nor above the volume-weighted offer"
    no:
      rule: the price stated on the order is outside the volume-weighted spread
      says:
        - "the price stated on {order} falls outside the current volume-weighted spread"
        - "the price written on {order} is higher than both the volume-weighted bid and the volume-weighted offer"
        - "{order} states a price below both ends of the volume-weighted spread"
    near:
      - "the price stated on {order} lies within the previous week's trading range in {instrument}"
  contingent:
    type: boolean
    name: whether the order is subject to conditions other than the market price
    aliases: [non-price conditions, contingent order, link to another transaction, package or portfolio condition, whether it depends on another deal, strings attached to the order]
    yes:
      rule: the order is subject to conditions other than the current market price, such as a linked transaction
      says:
        - "{order} is subject to a condition that has nothing to do with the current market price"
        - "{order} may execute only if a linked futures transaction is completed as well"
        - "{order} cannot go ahead unless a linked transaction in another security is done at the same time"
    no:
      rule: the order is subject to no conditions other than the current market price
      says:
        - "apart from the current market price, no condition of any kind attaches to {order}"
        - "{order} is free of linked transactions and of every other non-price condition"
        - "a check of {order} for conditions other than the market price found that there are none"
  dark_share:
    type: number
    name: the share of EU trading done under the reference price waiver
    aliases: [volume cap usage, dark trading percentage, single volume cap figure, whether the volume cap is exceeded, EU-wide dark volume, how much of the stock trades in dark pools, percentage counted toward the 7% cap]
    rule: EU-wide trading under the reference price waiver was {} of the instrument's volume over the last 12 months
    unit: "{}%"
    range: [1, 13]
    step: 0.1
    says:
      - "across the EU, {value} of the volume in {instrument} over the last 12 months traded under the reference price waiver"
      - "the latest 12-month volume cap data puts EU-wide use of the reference price waiver in {instrument} at {value}"
      - "EU venues together used the reference price waiver for {value} of all trading in {instrument} in the past year"
    shares:
      - "over the last 12 months, {part} of every {whole} units of {instrument} traded EU-wide used the reference price waiver"
    near:
      - "in an instrument unrelated to {instrument}, EU-wide use of the reference price waiver was {value} of volume over the last 12 months"

rule:
  title: MiFIR equity pre-trade waivers (daily turnover from EUR 1 million to under EUR 50 million)
  status: law
  citation: Regulation (EU) No 600/2014 (MiFIR), Articles 4 and 5; Delegated Regulation (EU) 2017/587 (RTS 1), Articles 7 and 8 and Annex II
  version: MiFIR as consolidated on 23 November 2025, with the single 7% volume cap; RTS 1 as consolidated on 2 March 2026
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014R0600 and 32017R0587."
  simplified: >-
    Models three of the nine large-in-scale bands for shares, those for average daily turnover from EUR 1 million to under
    EUR 50 million. Leaves out the negotiated limb for illiquid instruments within a preset band, the most liquid market
    as a price source, opening and closing reference prices, and non-equity waivers. Stop orders stand for all non-reserve
    orders in an order management facility. The three-month suspension is taken to be in force exactly when use is above
    7%. Waivers can overlap in law; the order in which they are tried here is a modelling choice.
  question: "On what basis, if any, may {venue} leave {order} unpublished?"
  definitions:
    large:
      holds: the order is large in scale
      fails: the order is not large in scale
      when:
        any:
          - all: [etf, order_value >= 3000000]
          - all:
              - not etf
              - any:
                  - all: [turnover < 5000000, order_value >= 200000]
                  - all: [turnover < 25000000, order_value >= 300000]
                  - order_value >= 400000
  cases:
    - outcome: large-in-scale waiver
      when:
        all: [lis_granted, large]
    - outcome: order management waiver
      when:
        all:
          - omf_granted
          - any:
              - handling is stop
              - all: [handling is reserve, order_value >= 10000]
    - outcome: negotiated trade waiver
      when:
        all:
          - negotiated_granted
          - handling is negotiated
          - any: [in_spread, contingent]
    - outcome: reference price waiver
      when:
        all: [reference_granted, handling is midpoint, dark_share <= 7]
  otherwise: the order must be published
  examples:
    - why: Turnover of exactly EUR 5 million is in the EUR 300,000 band, and an order of exactly that size qualifies.
      given: {lis_granted: yes, etf: no, turnover: 5000000, order_value: 300000}
      outcome: large-in-scale waiver
    - why: A reserve order of exactly EUR 10,000 meets the minimum and is too small to be large in scale.
      given: {omf_granted: yes, handling: reserve, order_value: 10000}
      outcome: order management waiver
    - why: A negotiated trade within the spread needs no other condition.
      given: {lis_granted: no, negotiated_granted: yes, handling: negotiated, in_spread: yes}
      outcome: negotiated trade waiver
    - why: Use of exactly 7% does not exceed the cap.
      given: {order_value: 50000, reference_granted: yes, handling: midpoint, dark_share: 7}
      outcome: reference price waiver
    - why: An ETF order under EUR 3 million is not large in scale, and the cap shuts the midpoint route.
      given: {etf: yes, order_value: 2999000, handling: midpoint, dark_share: 7.1}
      outcome: the order must be published
    - why: A plain share order of EUR 250,000 is large only in the lowest of the three turnover bands.
      given: {lis_granted: yes, etf: no, order_value: 250000, handling: other}
      needed: [turnover]
