format: 2
area: Digital assets

names:
  firm: ["{word} Digital", "{word} Group", "{word} Technologies"]
  platform: "the {word} platform"
  token: "the {ticker} token"

intro:
  - "{firm}, which has several lines of business, is reviewing its involvement in {platform}, where the only underlying asset is {token}"
  - "this file covers one of several ventures of {firm}, its involvement in {platform}, whose sole underlying asset is {token}"

background:
  - "{firm} follows the progress of the bill through a weekly legal bulletin"
  - "the board of {firm} asked for a review of each of its ventures against the bill"
  - "{firm} has retained outside counsel in Washington to advise on the bill"
  - "{firm} is privately owned by its founders and two venture funds"
  - "{platform} can be reached through a web browser or a mobile app"
  - "users sign in to {platform} with two-factor authentication"
  - "{platform} was renamed after a trade mark dispute"
  - "{firm} belongs to a trade association that has commented on the bill"
  - "a prospective investor in {firm} has asked how the bill would affect the company"
  - "the ledger that records {token} confirms a new block every few seconds"
  - "{firm} has its financial statements audited each year"
  - "{firm} carries professional liability insurance for all of its businesses"
  - "{platform} gives advance notice of scheduled maintenance on a status page"
  - "the general counsel of {firm} will report on {platform} to the risk committee"

facts:
  facility:
    type: boolean
    name: whether the platform is a trading facility
    aliases: [trading facility status, multilateral or single-dealer venue, whether users trade with one another, many-to-many order book, whether buyers and sellers meet directly, open marketplace or one dealer, multilateral matching]
    yes:
      rule: the platform is a many-to-many trading facility
      says:
        - "{platform} is a trading facility on which many participants accept one another's bids and offers"
        - "{platform} has an open order book in which any user can trade against the orders of all the others"
        - "no single dealer stands in the middle of {platform}, where many buyers and sellers trade on each other's quotes"
    no:
      rule: the platform is not a many-to-many trading facility
      says:
        - "{platform} is not a trading facility, as participants can never accept one another's bids or offers"
        - "every trade on {platform} is with one outside dealer at its price, and users cannot deal with each other"
        - "users of {platform} can only take quotes from a single independent market maker and can post none themselves"
  spot:
    type: boolean
    name: whether the platform offers or seeks to offer a spot market
    aliases: [spot trading, cash market, spot or derivatives only, immediate-delivery trading, whether tokens can be bought outright, outright purchases and sales, plans to launch cash trading]
    varies: true
    yes:
      rule: the platform offers or seeks to offer a spot market in the token
      says:
        - "{platform} offers a spot market in {token} to its users"
        - "users of {platform} can buy and sell {token} outright for immediate delivery"
        - "{platform} has no spot market in {token} yet but is actively seeking to open one"
    no:
      rule: the platform neither offers nor seeks to offer a spot market in the token
      says:
        - "{platform} neither offers nor seeks to offer spot trading in {token}"
        - "{platform} carries only cash-settled futures on {token}, and adding a spot market has been ruled out"
        - "options on {token} are all that {platform} lists or ever intends to list"
    near:
      - "{platform} displays a spot reference price for {token} that is taken from outside venues"
  commodity:
    type: boolean
    kind: instrument type
    name: whether the token is a digital commodity
    aliases: [digital commodity status, asset classification, legal category of the token, commodity or security, how the coin is classified, what kind of asset the token is, token classification]
    yes:
      rule: the token is a digital commodity
      says:
        - "{token} is a digital commodity as the bill defines that term"
        - "{token} satisfies every element of the bill's definition of a digital commodity"
        - "none of the exclusions applies to {token}, which counts as a digital commodity"
    no:
      rule: the token is not a digital commodity
      says:
        - "{token} is not a digital commodity as the bill defines that term"
        - "{token} is a tokenised company share, which puts it outside the definition of a digital commodity"
        - "{token} belongs to a class of assets expressly excluded from being digital commodities"
    near:
      - "a market data website lists {token} under the heading of commodities"
  role:
    type: category
    kind: capacity
    name: what role the firm has in the platform
    aliases: [the firm's function, operator or technology provider, whether the firm only validates or publishes software, DeFi activity exclusion, nature of the firm's involvement, what the firm does for the platform, who runs the platform, whether the firm is the operator]
    rule: the firm's only role in the platform is {}
    values:
      nodes:
        label: validating transactions on its nodes
        says:
          - "all that {firm} does for {platform} is run nodes that validate transactions"
          - "{firm} serves as a validator node for {platform} and has no other part in it"
      data:
        label: offering a data interface
        says:
          - "all that {firm} does for {platform} is offer an interface for reading its data"
          - "{firm} supplies a read-only data dashboard for {platform} and has no other part in it"
      software:
        label: publishing the protocol software
        says:
          - "all that {firm} does for {platform} is publish the protocol software that others run"
          - "{firm} writes and releases the protocol code behind {platform} and has no other part in it"
      wallets:
        label: supplying self-custody wallets
        says:
          - "all that {firm} does for {platform} is supply wallets whose keys users keep themselves"
          - "{firm} provides the self-custody wallet app for {platform} and has no other part in it"
      other:
        says:
          - "{firm} owns and operates {platform}, admitting its users and setting its fees"
          - "{firm} manages {platform} from day to day and writes and enforces its terms of use"
          - "{firm} is the commercial operator of {platform}, with full control over how it is run"
    near:
      - "{firm} runs validator nodes for a blockchain that has no connection with {platform}"
      - "{firm} operates an online analytics business that is separate from {platform}"
  de_minimis:
    type: boolean
    name: whether the platform's trading activity is de minimis
    aliases: [de minimis status, trading volume against the CFTC threshold, whether activity is minimal, small-platform exemption level, how much trading takes place, whether volume is small enough, turnover against the ceiling]
    yes:
      rule: the platform's trading activity is within the CFTC's de minimis level
      says:
        - "trading activity on {platform} is within the de minimis level set by the CFTC"
        - "{platform} handles about a tenth of the trading that the CFTC's de minimis limit allows"
        - "trading on {platform} has never come close to reaching the CFTC's de minimis ceiling"
    no:
      rule: the platform's trading activity is above the CFTC's de minimis level
      says:
        - "trading activity on {platform} is above the de minimis level set by the CFTC"
        - "{platform} handles roughly three times the trading that the CFTC's de minimis limit allows"
        - "trading on {platform} is too heavy to fit under the CFTC's de minimis ceiling"
  one_state:
    type: boolean
    kind: jurisdiction
    name: whether all the platform's customers are in one state or territory
    aliases: [customer locations, single-state operation, intrastate or interstate user base, where users are based, where clients live, geographic spread of users, whether clients cross state lines]
    varies: true
    yes:
      rule: all the platform's customers are in one US state or territory
      says:
        - "all the customers of {platform} are in a single US state"
        - "every last customer of {platform} is located in Wyoming"
        - "{platform} has no customers anywhere outside the US territory of Puerto Rico"
    no:
      rule: the platform's customers are not all in one US state or territory
      says:
        - "the customers of {platform} are spread over several US states"
        - "{platform} serves some customers in Nevada and others in Oregon"
        - "most customers of {platform} are in Texas, but a handful are located in Oklahoma"
    near:
      - "all the servers that host {platform} are located in Wyoming"
  funds:
    type: boolean
    name: whether the firm accepts customer funds that must be segregated
    aliases: [customer money held, segregated funds, whether the firm takes client deposits, custody of client cash, whether client money is ring-fenced, client cash kept separate, handling of client money]
    varies: true
    yes:
      rule: at least one of the firm's businesses accepts customer funds that must be segregated
      says:
        - "in at least one of its businesses, {firm} accepts customer funds that must be segregated"
        - "somewhere among its ventures, {firm} takes in client money that the law requires it to keep apart"
        - "the company-wide accounts of {firm} show customer deposits that it may not lawfully mix with its own money"
    no:
      rule: none of the firm's businesses accepts customer funds that must be segregated
      says:
        - "{firm} accepts no customer funds in any of its businesses"
        - "client money and assets never pass into the hands of {firm} for any purpose"
        - "all customer funds stay with unrelated custodians, and {firm} never takes in any itself"
    near:
      - "{firm} keeps the money for its own payroll in a segregated bank account"

rule:
  title: CLARITY Act exchange registration
  status: bill
  citation: H.R. 3633, 119th Congress, sections 404 and 409 (proposed Commodity Exchange Act sections 5i and 4v)
  version: As introduced on 29 May 2025, which is not the text that the House passed
  source: "Opened, as introduced only: bill text at github.com/AgriTechLLC/clarity-act-comparator, H.R. 3633 sections 404 and 409"
  simplified: >-
    The platform has one underlying asset, and the firm has one role in it. The exclusion for running liquidity pools is
    left out. The bill leaves the de minimis level to the CFTC, and the scenarios assume that one has been set. Customer
    funds are counted across all the firm's businesses. Provisional registration, SEC-registered venues and the fraud
    powers that remain are left out.
  question: "Under the bill, must {firm} register with the CFTC as a digital commodity exchange on account of {platform}?"
  definitions:
    exempt:
      holds: an exemption applies
      fails: no exemption applies
      when:
        any: [de_minimis, one_state]
  cases:
    - outcome: out of scope
      when:
        any: [not facility, not spot, not commodity, role is nodes or data or software or wallets]
    - outcome: must register and join a futures association
      when:
        all: [not exempt, funds]
    - outcome: must register, with no association membership
      when: not exempt
  otherwise: exempt from registration
  examples:
    - why: A firm that only publishes the protocol is out of scope, whatever the platform does.
      given: {role: software}
      outcome: out of scope
    - why: A covered operator with no exemption that takes segregated funds must also join an association.
      given: {facility: yes, spot: yes, commodity: yes, role: other, de_minimis: no, one_state: no, funds: yes}
      outcome: must register and join a futures association
    - why: Without customer funds, registration alone is enough.
      given: {facility: yes, spot: yes, commodity: yes, role: other, de_minimis: no, one_state: no, funds: no}
      outcome: must register, with no association membership
    - why: A single-state platform is exempt, however much it trades.
      given: {facility: yes, spot: yes, commodity: yes, role: other, one_state: yes}
      outcome: exempt from registration
    - why: De minimis activity is exempt, wherever the customers are.
      given: {facility: yes, spot: yes, commodity: yes, role: other, de_minimis: yes}
      outcome: exempt from registration
    - why: Above the de minimis level, only the customers' location can still exempt the platform.
      given: {facility: yes, spot: yes, commodity: yes, role: other, de_minimis: no, funds: yes}
      needed: [one_state]
