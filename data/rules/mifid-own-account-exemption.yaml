format: 2
area: EU and UK
held_out: true

names:
  firm: ["{word} Group", "{word} International"]

intro:
  - "{firm}, an EU company that deals on its own account both on and off trading venues, is checking whether the own-account exemption covers it"
  - "this note tests the own-account exemption for {firm}, an EU company with on-venue and off-venue dealing on its own account"

background:
  - "the auditors of {firm} raised the question of authorisation while planning their annual audit"
  - "{firm} marks its positions to market at each month end"
  - "the board of {firm} has delegated approval of dealing limits to a committee"
  - "{firm} keeps its dealing records in a system licensed from an outside vendor"
  - "staff who deal for {firm} are separate from those who confirm and settle its trades"
  - "{firm} funds its working capital through a committed bank line"
  - "the general counsel of {firm} will present the conclusion to the audit committee"
  - "{firm} prepares its accounts under international financial reporting standards"
  - "{firm} renewed its legal entity identifier on time"
  - "each dealer at {firm} works under a written mandate signed by the finance director"
  - "{firm} checks the credit standing of a counterparty before first trading with it"
  - "outside counsel last advised {firm} on a reorganisation of its share capital"
  - "{firm} records the telephone lines on which its trades are agreed"
  - "the internal audit team at {firm} samples trade confirmations every quarter"

facts:
  instruments:
    type: category
    kind: instrument type
    name: what kind of instruments the firm deals in
    aliases: [instrument type, asset class, products traded, whether the firm deals in commodity derivatives, whether the firm deals in emission allowances, what the firm buys and sells, whether it trades carbon permits]
    varies: true
    rule: the instruments in which the firm deals are {}
    values:
      commodity:
        label: commodity derivatives
        says:
          - "{firm} deals in commodity derivatives and in no other instruments"
          - "the only instruments that {firm} trades are futures and options on commodities such as wheat and copper"
      emissions:
        label: emission allowances
        says:
          - "{firm} deals in emission allowances and in no other instruments"
          - "the only instruments that {firm} trades are allowances to emit carbon dioxide, bought and sold outright"
      other:
        says:
          - "the dealing of {firm} is confined to government and corporate bonds"
          - "the only instruments that {firm} trades are ordinary company shares"
          - "{firm} deals in interest rate derivatives and in nothing else"
    near:
      - "{firm} subscribes to a price service that covers commodity derivatives, emission allowances, bonds and shares"
  other_services:
    type: boolean
    name: whether the firm provides an investment service other than dealing
    aliases: [other investment services, advice or portfolio management, additional MiFID services, services beyond dealing, whether the firm advises investors, whether it manages money for others]
    varies: true
    yes:
      rule: the firm provides an investment service that involves no own-account dealing, such as advice
      says:
        - "as a sideline, {firm} provides the investment service of advising outside customers on the instruments it trades"
        - "a small team at {firm} supplies portfolio management, an investment service separate from its dealing, for a fee"
        - "{firm} does not stop at dealing, since it sells personal investment advice to a few outside investors"
    no:
      rule: the firm provides no investment service apart from those that involve own-account dealing
      says:
        - "leaving aside dealing from its own book, whoever that is for, {firm} offers no advice or other investment service"
        - "every investment service or activity of {firm}, whether or not clients are involved, entails dealing on its own account"
        - "{firm} stays out of advice, portfolio management and all other investment services that involve no own-account dealing"
    near:
      - "{firm} buys investment advice from an outside consultancy"
  market_maker:
    type: boolean
    kind: capacity
    name: whether the firm is a market maker
    aliases: [market making, continuous two-way quoting, liquidity provider role, market-maker status, whether the firm quotes buy and sell prices all day, whether it makes markets]
    varies: true
    yes:
      rule: the firm is a market maker
      says:
        - "one desk at {firm} acts as a market maker in the off-venue market"
        - "{firm} makes a market away from trading venues, continuously showing other dealers its own buying and selling prices"
        - "{firm} never stops quoting two-way prices in an off-venue dealer network, where it is a recognised market maker"
    no:
      rule: the firm is not a market maker
      says:
        - "{firm} is not a market maker in any instrument, on or off venue"
        - "{firm} never makes markets or holds itself out as continuously willing to buy and sell"
        - "market making of every kind is banned at {firm}, and the ban is fully observed"
    near:
      - "a bank with which {firm} often trades is a registered market maker"
  high_frequency:
    type: boolean
    name: whether the firm uses a high-frequency trading technique
    aliases: [HFT, high-frequency algorithmic trading, ultra-fast automated trading, speed of the firm's trading method, high-speed trading, low-latency algorithms]
    varies: true
    yes:
      rule: the firm uses a high-frequency trading technique
      says:
        - "{firm} applies a high-frequency technique to part of its dealing"
        - "the regulator has classed one of the execution programs that {firm} runs as high-frequency trading"
        - "{firm} times some of its orders with a high-frequency algorithm that needs no human input"
    no:
      rule: the firm does not use a high-frequency trading technique
      says:
        - "no part of the dealing of {firm} relies on a high-frequency technique"
        - "the order systems of {firm} are all too slow to count as high-frequency trading"
        - "all of the trading methods of {firm} fall short of high-frequency trading"
  client_orders:
    type: boolean
    name: whether the firm fills client orders from its own book
    aliases: [executing client orders as principal, customer order fills, client facilitation, principal execution for customers, whether the firm takes the other side of customer trades, filling customers from inventory]
    varies: true
    yes:
      rule: the firm deals on its own account to fill client orders
      says:
        - "{firm} sometimes deals on its own account off venue to fill client orders"
        - "when a client places an order, {firm} executes it off venue by taking the other side itself"
        - "{firm} executes occasional off-venue orders for clients against its own holdings"
    no:
      rule: the firm does not deal on its own account to fill client orders
      says:
        - "{firm} never deals on its own account to fill an order from a client"
        - "none of the trades on the book of {firm} is made to execute a client's order"
        - "{firm} refuses every request to execute a client's order against its own book"
  member:
    type: boolean
    kind: capacity
    name: whether the firm is a member of a regulated market or MTF
    aliases: [exchange membership, venue participant status, multilateral trading facility membership, whether the firm has a seat on a market, whether the firm has joined an exchange, whether it belongs to a trading venue]
    varies: true
    yes:
      rule: the firm is a member of a regulated market or a multilateral trading facility
      says:
        - "{firm} is a member of a regulated market in its home country"
        - "a multilateral trading facility lists {firm} among its current members"
        - "{firm} needs no broker on one regulated market, where it holds membership in its own name"
    no:
      rule: the firm is a member of neither a regulated market nor a multilateral trading facility
      says:
        - "{firm} belongs to no regulated market and to no multilateral trading facility"
        - "{firm} reaches trading venues only as a broker's customer and holds no membership anywhere"
        - "no trading venue of any kind counts {firm} as a member or participant"
    near:
      - "{firm} is a member of a trade association for users of regulated markets"
  non_financial:
    type: boolean
    name: whether the firm is a non-financial entity
    aliases: [financial or non-financial entity, firm's sector, main line of business, commercial company status, whether the firm is an industrial business, whether it is a financial institution]
    yes:
      rule: the firm is a non-financial entity
      says:
        - "whatever its side activities, {firm} is classed as a non-financial entity"
        - "{firm} is at heart a machinery manufacturer and counts as a non-financial company"
        - "the regulator treats {firm}, whose main business is shipping, as outside the financial sector"
    no:
      rule: the firm is a financial entity
      says:
        - "{firm} is classed as a financial entity for regulatory purposes"
        - "{firm} is at heart a commercial lender and counts as a financial company"
        - "the regulator treats {firm}, whose main business is lease finance, as part of the financial sector"
    near:
      - "the chair of {firm} also sits on the board of an unrelated industrial company"
  purpose:
    type: category
    name: the purpose of the firm's on-venue trades
    aliases: [reason for trading on venues, hedging purpose, liquidity management purpose, hedging or speculation, why the firm trades on exchanges, whether the trades offset risk or manage cash]
    varies: true
    rule: the firm's on-venue trades are all for {}
    values:
      hedging:
        label: hedging
        says:
          - "every on-venue trade by {firm} is made to hedge a risk that it already bears"
          - "{firm} trades on venues solely to offset existing risks arising in its business"
      liquidity:
        label: liquidity management
        says:
          - "every on-venue trade by {firm} is made as part of its liquidity management"
          - "{firm} trades on venues solely to manage its liquidity, so that cash is on hand when bills fall due"
      other:
        says:
          - "the on-venue trades of {firm} are purely speculative and serve neither hedging nor liquidity needs"
          - "{firm} trades on venues solely to profit from price moves, unconnected with any risk or cash need"
    near:
      - "some of the off-venue trades of {firm} are made to hedge existing risks"

rule:
  title: MiFID II own-account dealing exemption
  status: law
  citation: Directive 2014/65/EU (MiFID II), Article 2(1)(d)
  version: Consolidated text of 6 June 2026, in which direct electronic access is no longer a disqualifier
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065, Article 2."
  simplified: >-
    Leaves out the commodity ancillary-activity exemption, the treatment of insurers and funds, and derivatives on emission
    allowances. Takes as given that the firm deals on its own account, in one kind of instrument; any other investment
    service is taken to concern those instruments. Membership stands for membership or participation.
  question: "Can {firm} rely on the own-account exemption from authorisation?"
  definitions:
    commercial_user:
      holds: the firm is a commercial user of venues
      fails: the firm is not a commercial user of venues
      when:
        all: [non_financial, purpose is hedging or liquidity]
  cases:
    - outcome: cannot rely on the exemption
      when:
        any:
          - instruments is commodity or emissions
          - other_services
          - market_maker
          - high_frequency
          - client_orders
          - all: [member, not commercial_user]
  otherwise: exempt from authorisation
  examples:
    - why: A market maker is outside the exemption whatever else is true.
      given: {market_maker: yes}
      outcome: cannot rely on the exemption
    - why: A non-financial venue member that only hedges keeps the exemption.
      given: {instruments: other, other_services: no, market_maker: no, high_frequency: no, client_orders: no, member: yes, non_financial: yes, purpose: hedging}
      outcome: exempt from authorisation
    - why: A non-member with no other disqualifier is exempt, whatever its sector or purpose.
      given: {instruments: other, other_services: no, market_maker: no, high_frequency: no, client_orders: no, member: no}
      outcome: exempt from authorisation
    - why: A venue member that speculates loses the exemption even if it is non-financial.
      given: {member: yes, non_financial: yes, purpose: other}
      outcome: cannot rely on the exemption
    - why: A financial entity cannot use the commercial-user carve-out, so membership decides.
      given: {instruments: other, other_services: no, market_maker: no, high_frequency: no, client_orders: no, non_financial: no}
      needed: [member]
