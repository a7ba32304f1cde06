format: 2
area: US equities and options

names:
  system: ["{word} Cross", "{word} Match", "{word} Link"]
  stock: "{ticker}"

intro:
  - "the trading system {system} is reviewing what it must do with subscriber orders in the stock {stock}"
  - "this file concerns orders in the stock {stock} that subscribers send to {system}, a trading system"

background:
  - "{system} invoices its subscribers monthly, at a flat rate for each share executed"
  - "the matching engine of {system} runs in a leased data center in New Jersey"
  - "the issuer of {stock} makes packaging for the food industry"
  - "{system} rehearses its disaster recovery plan twice a year"
  - "the issuer of {stock} recently appointed a new transfer agent"
  - "subscribers send their orders to {system} over FIX connections"
  - "{system} ranks resting orders by price and then by time of arrival"
  - "the review of {stock} is part of a rolling check of every symbol that {system} handles"
  - "{system} keeps its order records in a tamper-proof archive"
  - "{system} cancels all unfilled orders at the end of each session"
  - "each subscriber to {system} signs a standard agreement governed by New York law"
  - "{system} synchronizes its order timestamps to a satellite clock"
  - "{system} lets a subscriber block trades between its own orders"
  - "the general counsel of {system} has asked for the findings on {stock} in writing"

facts:
  nms_stock:
    type: boolean
    kind: instrument type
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
    near:
      - "a different class of shares from the issuer of {stock} is an NMS stock"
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
    near:
      - "{system} sends reports of its completed trades to several outside data vendors"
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
    near:
      - "a rival of {system} had 5% or more of average daily share volume in {stock} in {value} of the last six months"
  standing:
    type: category
    kind: capacity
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
    near:
      - "{system} licenses its matching software from a registered exchange"
      - "the chief executive of {system} used to work for a national securities association"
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
    planned:
      - "{system} had scheduled a precautionary application to the SEC for exemption from the order display rule"

rule:
  title: ATS order display
  status: law
  citation: 17 CFR 242.301(b)(3)
  version: Regulation ATS as amended through 2018
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.301"
  simplified: >-
    Leaves out fee limits, the duty to give access to the published orders, and what counts as display. Showing orders to
    anyone outside the staff and showing the best-priced ones to more than one person are merged into the stricter test.
  question: "Does this rule require {system} to publish its best-priced orders in {stock} in the public quote?"
  definitions:
    excused:
      holds: the system is excused
      fails: the system is not excused
      when:
        any: [standing is exchange or association, exempted]
  cases:
    - outcome: the orders must be published
      when:
        all: [nms_stock, displayed, heavy_months >= 4, not excused]
  otherwise: the orders need not be published
  examples:
    - why: Four months out of six is enough, and nothing excuses the system.
      given: {nms_stock: yes, displayed: yes, heavy_months: 4, standing: broker, exempted: no}
      outcome: the orders must be published
    - why: Three months fall short.
      given: {heavy_months: 3}
      outcome: the orders need not be published
    - why: A dark book has no display duty, whatever its volume.
      given: {displayed: no, heavy_months: 6}
      outcome: the orders need not be published
    - why: Every other limb of the duty is met, so only an exemption could change things.
      given: {nms_stock: yes, displayed: yes, heavy_months: 6, standing: broker}
      needed: [exempted]
