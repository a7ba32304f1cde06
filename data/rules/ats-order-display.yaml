format: 1
area: US equities and options

names:
  system: ["{word} Cross", "{word} Match", "{word} Link"]
  stock: "{ticker}"

intro:
  - "the trading system {system} is reviewing what it must do with subscriber orders in the stock {stock}"
  - "this file concerns orders in the stock {stock} that subscribers send to {system}, a trading system"

background:
  - "{system} invoices its subscribers on the fifth business day of each month"
  - "the matching engine of {system} moved to newer hardware in the spring"
  - "the issuer of {stock} ends its financial year in September"
  - "{system} rehearses its disaster recovery plan on two Saturdays a year"
  - "the help desk at {system} opens at seven in the morning"
  - "the issuer of {stock} recently appointed a new transfer agent"

facts:
  nms_stock:
    type: boolean
    name: whether the stock is an NMS stock
    aliases: [NMS status, national market system stock, NMS or non-NMS security, regulatory classification of the stock, whether the shares count as NMS, Reg NMS coverage of the symbol]
    yes:
      rule: the stock is an NMS stock
      says:
        - "{stock} meets the definition of an NMS stock"
        - "the security master correctly classes {stock} among the NMS stocks"
        - "{stock} has held NMS stock status without a break since it first traded"
    no:
      rule: the stock is not an NMS stock
      says:
        - "{stock} falls outside the definition of an NMS stock"
        - "the security master correctly classes {stock} as a non-NMS security"
        - "{stock} has never had the status of an NMS stock"
  displayed:
    type: boolean
    name: whether the system shows its best-priced orders to more than one outside person
    aliases: [order visibility, lit or dark book, who can see subscriber orders, display of orders to outsiders, audience for the best-priced orders, whether top-of-book quotes are visible externally, how many outsiders view the book, hidden or visible orders]
    yes:
      rule: the system shows its best-priced orders in the stock to more than one person outside its staff
      says:
        - "{system} shows its best-priced orders in {stock} to several people outside its staff"
        - "dozens of subscribers see the best buy and sell orders for {stock} on the screens of {system}"
        - "{system} streams its top-of-book orders in {stock} to every one of its many subscribers"
    no:
      rule: the system shows its best-priced orders in the stock to at most one person outside its staff
      says:
        - "nobody but its own employees can see any order that {system} holds in {stock}"
        - "{system} keeps every order in {stock} hidden from subscribers and all other outsiders"
        - "apart from staff, exactly one person is shown any of the orders in {stock} on {system}"
  heavy_months:
    type: number
    name: the number of the last six months in which the system had 5% or more of the stock's volume
    aliases: [months at or above 5% of volume, monthly market share history, share of average daily volume by month, volume threshold months, ADV share over the six-month look-back, how often it hit five percent of trading, slice of the stock's turnover each month]
    rule: the number of the last six months in which the system had 5% or more of the stock's average daily share volume is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    month_bar: 5
    says:
      - "{system} had 5% or more of average daily share volume in {stock} in {value} of the last six months"
      - "in {value} of the past six months, {system} handled at least 5% of average daily share volume in {stock}"
      - "of the last six months, {value} saw {system} reach 5% of average daily share volume in {stock}"
    months:
      - "over the last six months, the monthly shares that {system} had of average daily share volume in {stock} were {series}"
      - "month by month for the past six months, {system} handled {series} of average daily share volume in {stock}"
  standing:
    type: category
    name: whether the system is a registered exchange or is run by a securities association
    aliases: [exchange registration, who operates the system, type of venue, regulatory form of the system, association-run facility, whether the venue is licensed as a stock exchange, whether a broker or an association runs the platform]
    varies: true
    rule: the system is {}
    values:
      exchange:
        label: a registered exchange
        says:
          - "{system} is registered as an exchange in its own right, with no association running it"
          - "{system} operates under its own exchange registration, independently of any securities association"
      association:
        label: a facility run by a national securities association
        says:
          - "a national securities association runs {system}, which holds no exchange registration"
          - "{system} is a non-exchange facility operated by a national securities association"
      broker:
        says:
          - "{system} is run solely by a broker-dealer and holds no exchange registration"
          - "{system} is neither a registered exchange nor operated by any securities association"
  exempted:
    type: boolean
    name: whether the SEC has exempted the system from this rule
    aliases: [SEC exemption, exemptive order, exemptive relief, waiver from the Commission, whether the regulator let it off, SEC dispensation, relief granted by the SEC]
    varies: true
    yes:
      rule: the system holds an SEC exemption from this rule
      says:
        - "{system} stands exempted by the SEC from the order display rule"
        - "an SEC order now in force releases {system} from the order display rule"
        - "{system} holds a valid SEC exemption from the order display rule"
    no:
      rule: the system holds no SEC exemption from this rule
      says:
        - "no SEC exemption from the order display rule is in force for {system}"
        - "{system} holds no exemptive relief of any kind from the SEC"
        - "the SEC's complete list of exemptions in force has no entry for {system}"
  retail_flow:
    type: boolean
    name: whether the system accepts retail orders
    aliases: [retail order flow, retail participation, orders from retail investors, institutional-only access, whether small investors can trade there, orders from ordinary individuals]
    varies: true
    yes:
      rule: the system accepts retail orders
      says:
        - "{system} accepts orders that originate with retail investors"
        - "several online brokers route their retail customers' orders into {system}"
        - "retail orders make up part of the daily flow on {system}"
    no:
      rule: the system does not accept retail orders
      says:
        - "{system} rejects every order that originates with a retail investor"
        - "{system} takes institutional orders only and screens out all retail flow"
        - "no retail order is allowed into {system} by any route"
  spread:
    type: number
    name: the stock's average bid-ask spread
    aliases: [quoted spread, spread width, gap between bid and offer, average spread in cents, difference between buying and selling prices, typical bid-offer gap]
    rule: the stock's average bid-ask spread is {}
    unit: "{} cent(s)"
    range: [1, 25]
    step: 1
    says:
      - "the average bid-ask spread in {stock} is {value}"
      - "across the market, bids and offers for {stock} sit {value} apart on average"
      - "the gap between the bid and the offer for {stock} averages {value}"
  affiliate_trades:
    type: boolean
    name: whether an affiliate of the operator trades on the system
    aliases: [affiliate trading, affiliated subscriber, related-company participation, sister company activity on the venue, whether a group company deals on the platform, trading by the owner's subsidiaries]
    varies: true
    yes:
      rule: an affiliate of the system's operator trades on the system
      says:
        - "an affiliate of the operator of {system} trades there regularly"
        - "a sister company of the operator is an active subscriber that trades on {system}"
        - "the operator of {system} has a subsidiary that buys and sells on the platform"
    no:
      rule: no affiliate of the system's operator trades on the system
      says:
        - "no affiliate of the operator of {system} ever trades there"
        - "everyone who trades on {system} is unrelated to its operator"
        - "the operator of {system} keeps all of its affiliates off the platform"
  complaint:
    type: boolean
    name: whether a subscriber has complained this year
    aliases: [subscriber complaint, grievances received, complaint log, whether a user has raised a grievance, whether any customer has objected, unhappy users this year]
    yes:
      rule: a subscriber has complained to the system this year
      says:
        - "a subscriber sent {system} a written complaint earlier this year"
        - "this year's complaint log at {system} holds two entries from subscribers"
        - "{system} has had to answer a subscriber's formal grievance lodged this year"
    no:
      rule: no subscriber has complained to the system this year
      says:
        - "{system} has received no complaint from any subscriber this year"
        - "the count of subscriber complaints to {system} this year stands at zero"
        - "the most recent complaint to {system} from anyone dates from last year"

rule:
  title: ATS order display
  status: law
  citation: 17 CFR 242.301(b)(3)
  version: Regulation ATS as amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.301"
  simplified: >-
    Leaves out fee limits, the duty to give access to the published orders, and what counts as display. Showing orders to
    anyone outside the staff and showing the best-priced ones to more than one person are merged into the stricter test.
    The internal review case is a fictional firm policy.
  question: "What must {system} do about its best-priced orders in {stock}?"
  definitions:
    excused:
      holds: the system is excused
      fails: the system is not excused
      when:
        any: [standing is exchange or association, exempted]
  cases:
    - outcome: publish them in the public quote
      when:
        all: [nms_stock, displayed, heavy_months >= 4, not excused]
    - outcome: hold an internal transparency review only
      firm_policy: true
      when:
        any:
          - all: [retail_flow, spread > 8]
          - all: [affiliate_trades, complaint]
  otherwise: take no action
  examples:
    - why: Four months out of six is enough, and nothing excuses the system.
      given: {nms_stock: yes, displayed: yes, heavy_months: 4, standing: broker, exempted: no}
      outcome: publish them in the public quote
    - why: Three months fall short, and a spread of exactly 8 cents does not trigger the policy.
      given: {heavy_months: 3, spread: 8, complaint: no}
      outcome: take no action
    - why: A dark book has no display duty, but affiliate trading with a complaint calls for the review.
      given: {displayed: no, affiliate_trades: yes, complaint: yes}
      outcome: hold an internal transparency review only
    - why: Every other limb of the duty is met and the policy is not engaged, so only an exemption could change things.
      given: {nms_stock: yes, displayed: yes, heavy_months: 6, standing: broker, retail_flow: no, affiliate_trades: no}
      needed: [exempted]
