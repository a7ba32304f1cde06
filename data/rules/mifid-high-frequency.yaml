format: 1
area: EU and UK

names:
  firm: ["{word} Trading", "{word} Dealing"]
  venue: ["{word} Exchange", "{word} Bourse"]

intro:
  - "{firm} trades liquid instruments algorithmically for its own account on {venue}, an EU trading venue, where a single order can generate many messages"
  - "this self-assessment covers the algorithmic, own-account trading of {firm} in liquid instruments on the EU trading venue {venue}, where one order can generate many messages"

background:
  - "{venue} publishes its holiday calendar in November each year"
  - "{firm} files its self-assessments with the company secretary"
  - "{venue} redesigned its public website in the spring"
  - "the compliance team at {firm} recently adopted a new report template"
  - "{venue} has appointed a new head of communications"
  - "two employees of {firm} attended the annual conference held by {venue}"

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
  new_code:
    type: boolean
    name: whether the firm released a new algorithm this quarter
    aliases: [new algorithm launch, recent algo deployment, new strategy go-live, algorithm release this quarter, whether a fresh algo went live, recent strategy rollout, newly deployed trading code]
    yes:
      rule: the firm released a new algorithm this quarter
      says:
        - "{firm} released a new trading algorithm earlier this quarter"
        - "a newly written algorithm went live at {firm} during the current quarter"
        - "{firm} put into production this quarter an algorithm that it had never run before"
    no:
      rule: the firm released no new algorithm this quarter
      says:
        - "{firm} has not released any new trading algorithm this quarter"
        - "the most recent launch of an algorithm at {firm} took place more than a year ago"
        - "a freeze on launching algorithms has held at {firm} throughout the current quarter"
  vendor:
    type: boolean
    name: whether the firm's risk controls come from an outside vendor
    aliases: [source of the risk-control software, vendor-supplied risk checks, in-house or bought-in controls, outsourced risk system, who built the risk checks, third-party risk software, risk tool supplier]
    varies: true
    yes:
      rule: the firm's risk-control software comes from an outside vendor
      says:
        - "the risk-control software at {firm} comes from an outside vendor"
        - "{firm} licenses all of its risk-checking software from an unrelated supplier"
        - "{firm} did not write its risk-control system but bought it from a software house"
    no:
      rule: the firm's risk-control software does not come from an outside vendor
      says:
        - "no outside vendor supplies any of the risk-control software at {firm}"
        - "employees of {firm} wrote every line of its risk-checking software"
        - "the risk-control system of {firm} was built entirely in house"
  outage:
    type: boolean
    name: whether the firm had a system outage in the past year
    aliases: [trading system failure, downtime in the last twelve months, outage history, recent breakdown, whether the system crashed, whether trading went down recently, uptime record]
    yes:
      rule: the firm's trading system had an outage in the past year
      says:
        - "the trading system of {firm} suffered an outage within the past year"
        - "a power fault took the trading system of {firm} down for an hour four months ago"
        - "{firm} could not trade one morning last month because its trading system had crashed"
    no:
      rule: the firm's trading system had no outage in the past year
      says:
        - "the trading system of {firm} has been free of outages for the past year"
        - "{firm} recorded full uptime for its trading system throughout the last twelve months"
        - "the last time that the trading system of {firm} went down was three years ago"
  overnight:
    type: boolean
    name: whether the firm holds positions overnight
    aliases: [overnight exposure, flat at the close, end-of-day positions, carrying inventory to the next day, whether the book is closed out each evening, open exposure after the close, whether the firm ends the day flat]
    varies: true
    yes:
      rule: the firm holds positions overnight
      says:
        - "{firm} regularly holds some of its trading positions overnight"
        - "{firm} usually carries open positions from one trading day into the next"
        - "{firm} does not close out its book in the evening and keeps positions until the following day"
    no:
      rule: the firm holds no positions overnight
      says:
        - "{firm} never holds a trading position of any kind overnight"
        - "{firm} closes out every position before each trading day ends"
        - "the book of {firm} is empty of positions every evening without exception"

rule:
  title: MiFID II high-frequency algorithmic trading technique
  status: law
  citation: Directive 2014/65/EU (MiFID II), Article 4(1)(40); Delegated Regulation (EU) 2017/565, Article 19
  version: MiFID II as consolidated on 6 June 2026; the Delegated Regulation's text of 2 August 2022
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065 and 32017R0565 (2022 text; later amendments not checked)."
  simplified: >-
    Takes as given that the firm trades algorithmically, on one venue, in liquid instruments and for its own account, so
    the rules on which messages count are left out. An order that a person releases counts as having human intervention,
    even if software updates it afterwards. The internal systems audit is a fictional firm policy.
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
    - outcome: ordinary algorithmic trading with an internal systems audit
      firm_policy: true
      when:
        any:
          - all: [new_code, vendor]
          - all: [outage, overnight]
  otherwise: ordinary algorithmic trading with no extra step
  examples:
    - why: Exactly two messages a second in one instrument is enough for a co-located, fully automated firm.
      given: {colocation: yes, human: no, single_rate: 2}
      outcome: high-frequency technique
    - why: Both rates fall just short, and neither policy route applies.
      given: {single_rate: 1.9, venue_rate: 3.9, new_code: no, outage: no}
      outcome: ordinary algorithmic trading with no extra step
    - why: Human intervention rules out the technique, and the firm's policy catches an outage with overnight positions.
      given: {human: yes, outage: yes, overnight: yes}
      outcome: ordinary algorithmic trading with an internal systems audit
    - why: The venue-wide rate is met exactly, and only one kind of infrastructure has not been ruled out.
      given: {colocation: no, fast_access: no, human: no, venue_rate: 4, vendor: no, overnight: no}
      needed: [proximity]
