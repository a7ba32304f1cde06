format: 2
area: EU and UK

names:
  firm: ["{word} Trading", "{word} Dealing"]
  venue: ["{word} Exchange", "{word} Bourse"]

intro:
  - "{firm} trades liquid instruments algorithmically for its own account on {venue}, an EU trading venue, where a single order can generate many messages"
  - "this self-assessment covers the algorithmic, own-account trading of {firm} in liquid instruments on the EU trading venue {venue}, where one order can generate many messages"

background:
  - "{firm} clears its trades on {venue} through a general clearing member"
  - "the board of {firm} asked for the classification as part of its regular review of regulatory matters"
  - "{venue} opens and closes each trading day with an auction"
  - "{firm} keeps the source code of its algorithms under version control"
  - "{venue} offers a test environment in which new algorithms can be tried before release"
  - "{firm} is owned by its founders and a small group of outside investors"
  - "the risk function at {firm} sets a daily loss limit for each strategy"
  - "{firm} reconciles its positions on {venue} with its clearing statements each morning"
  - "{venue} halts trading in an instrument when its price moves outside a set band"
  - "{firm} licenses its trade surveillance software from an outside vendor"
  - "the internal audit team at {firm} will receive a copy of the finished assessment"
  - "trades on {venue} are cleared by a central counterparty"
  - "{firm} funds its trading from retained earnings and a bank credit line"
  - "{venue} has changed owners once since {firm} began trading there"

facts:
  colocation:
    type: boolean
    name: whether the firm uses co-location
    aliases: [colocation, colo rack, servers inside the venue's data centre, co-located servers, machines housed at the exchange, rack space beside the matching engine, whether the firm is co-located]
    varies: true
    yes:
      rule: the firm uses co-location in the venue's own data centre
      says:
        - "{firm} uses the co-location service in the data centre of {venue}"
        - "{firm} runs some of its trading servers from a rack inside the data centre that belongs to {venue}"
        - "some trading machines of {firm} are housed by {venue} in the same hall as its matching engine"
    no:
      rule: the firm does not use co-location in the venue's own data centre
      says:
        - "{firm} makes no use of co-location at {venue}, directly or through anyone else"
        - "every machine that {firm} uses sits outside the data centre of {venue}"
        - "{firm} neither owns nor rents nor uses any equipment inside the data centre of {venue}"
    near:
      - "{firm} rents rack space in the data centre of a US futures exchange that is unconnected with {venue}"
  proximity:
    type: boolean
    name: whether the firm uses proximity hosting
    aliases: [proximity hosting, third-party hosting near the venue, nearby hosting site, servers at a neighbouring provider, machines hosted next door, servers close by with an outside host, off-site hosting nearby]
    varies: true
    yes:
      rule: the firm uses proximity hosting at a third-party site near the venue
      says:
        - "{firm} buys proximity hosting from an independent provider close to {venue}"
        - "{firm} runs some of its trading servers at a third-party hosting site next door to {venue} to cut delay"
        - "an outside company hosts some trading machines for {firm} across the street from {venue} to shorten the signal path"
    no:
      rule: the firm does not use proximity hosting at a third-party site near the venue
      says:
        - "{firm} has no proximity hosting arrangement of any kind for {venue}"
        - "no third-party site anywhere near {venue} hosts equipment that {firm} uses"
        - "{firm} does entirely without hosting from third-party providers anywhere near {venue}"
    near:
      - "{firm} buys proximity hosting for its trading on an exchange in Tokyo"
  fast_access:
    type: boolean
    name: whether the firm uses high-speed direct electronic access
    aliases: [high-speed DEA, fast direct market access, low-latency DMA, high-speed sponsored access, ultra-fast direct line, low-latency direct connection, speed of the direct link]
    varies: true
    yes:
      rule: the firm uses high-speed direct electronic access to the venue
      says:
        - "{firm} reaches {venue} by means of high-speed direct electronic access"
        - "a broker gives {firm} an ultra-fast direct electronic link on which it sends orders straight into {venue}"
        - "{firm} sends orders to {venue} over a direct access line of the fastest, low-latency grade"
    no:
      rule: the firm does not use high-speed direct electronic access to the venue
      says:
        - "none of the connections from {firm} to {venue} is high-speed direct electronic access"
        - "{firm} has never taken up high-speed direct electronic access to {venue} from any provider"
        - "high-speed direct access is absent from the full list of services that {firm} uses at {venue}"
  human:
    type: boolean
    name: whether a person intervenes in individual orders
    aliases: [human intervention, manual approval of orders, fully automated order handling, trader involvement in each order, whether staff release each order, human in the loop, whether orders go out by hand]
    varies: true
    yes:
      rule: a person intervenes in the firm's individual orders
      says:
        - "a person at {firm} intervenes in each individual order for {venue}, however many or few messages that order then generates"
        - "no order leaves {firm} for {venue} until a trader releases it, though software may send follow-up messages"
        - "staff at {firm} approve by hand every order for {venue}, leaving any later price updates to the algorithms"
    no:
      rule: no person intervenes in the firm's individual orders
      says:
        - "{firm} creates, routes and executes its orders on {venue} without any human intervention"
        - "software alone handles each order that {firm} sends to {venue}, from start to finish"
        - "the staff of {firm} never touch or approve an individual order for {venue}"
    near:
      - "a person at {firm} signs off each algorithm before it is first used on {venue}"
  single_rate:
    type: number
    name: the average message rate in the firm's busiest instrument
    aliases: [single-instrument message rate, messages per second in one instrument, per-instrument traffic, rate in the most active security, traffic in the top stock, messages in the most traded symbol, highest per-symbol rate]
    rule: the firm's average rate in its busiest single instrument on the venue is {}
    unit: "{} message(s) a second"
    range: [0.3, 3.8]
    step: 0.1
    at_most: venue_rate
    says:
      - "in its busiest single instrument on {venue}, {firm} averages {value}"
      - "the highest average that {firm} records in any one instrument on {venue} is {value}"
      - "traffic from {firm} in the one security where it messages {venue} most runs at an average of {value}"
    near:
      - "a competitor of {firm} averages {value} in its own busiest instrument on {venue}"
  venue_rate:
    type: number
    name: the average message rate across all instruments on the venue
    aliases: [venue-wide message rate, total messages per second, aggregate traffic, combined rate for all securities, overall messaging speed, exchange-wide traffic, messages over all symbols together]
    rule: the firm's average rate across all instruments on the venue is {}
    unit: "{} message(s) a second"
    range: [0.5, 9]
    step: 0.1
    says:
      - "across all instruments on {venue} taken together, {firm} averages {value}"
      - "total traffic from {firm} to {venue}, with every instrument counted, runs at an average of {value}"
      - "the logs of {venue} put the combined, venue-wide average for {firm} at {value}"
    sums:
      - "venue-wide on {venue}, {firm} averages {a} on the buy side and {b} on the sell side, and sends nothing else"
    near:
      - "on an unrelated exchange in Asia, {firm} averages {value} across all instruments"

rule:
  title: MiFID II high-frequency algorithmic trading technique
  status: law
  citation: Directive 2014/65/EU (MiFID II), Article 4(1)(40); Delegated Regulation (EU) 2017/565, Article 19
  version: MiFID II as consolidated on 6 June 2026; the Delegated Regulation's text of 2 August 2022
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065 and 32017R0565 (2022 text; later amendments not checked)."
  simplified: >-
    Takes as given that the firm trades algorithmically, on one venue, in liquid instruments and for its own account, so
    the rules on which messages count are left out. An order that a person releases counts as having human intervention,
    even if software updates it afterwards.
  question: "How is the trading of {firm} on {venue} classified?"
  definitions:
    low_latency:
      holds: the firm has latency-reducing infrastructure
      fails: the firm has no latency-reducing infrastructure
      when:
        any: [colocation, proximity, fast_access]
    high_rate:
      holds: the firm has a high message rate
      fails: the firm does not have a high message rate
      when:
        any: [single_rate >= 2, venue_rate >= 4]
  cases:
    - outcome: high-frequency technique
      when:
        all: [low_latency, not human, high_rate]
  otherwise: ordinary algorithmic trading
  examples:
    - why: Exactly two messages a second in one instrument is enough for a co-located, fully automated firm.
      given: {colocation: yes, human: no, single_rate: 2}
      outcome: high-frequency technique
    - why: Both rates fall just short.
      given: {single_rate: 1.9, venue_rate: 3.9}
      outcome: ordinary algorithmic trading
    - why: Human intervention rules out the technique.
      given: {human: yes}
      outcome: ordinary algorithmic trading
    - why: A high message rate is not enough without latency-reducing infrastructure.
      given: {colocation: no, proximity: no, fast_access: no, venue_rate: 8}
      outcome: ordinary algorithmic trading
    - why: The venue-wide rate is met exactly, and only one kind of infrastructure has not been ruled out.
      given: {colocation: no, fast_access: no, human: no, venue_rate: 4}
      needed: [proximity]
