format: 2
area: EU and UK

names:
  venue: ["{word} Exchange", "{word} Bourse"]
  firm: ["{word} Group", "{word} Financial"]
  instrument: "{ticker}"

intro:
  - "the European trading venue {venue} is carrying out its periodic review of {firm}, a member of its market maker scheme for the instrument {instrument}"
  - "{firm} quotes the instrument {instrument} under the market maker scheme of {venue}, a European trading venue that is now reviewing the arrangement"

background:
  - "{venue} runs its market maker scheme to deepen the order books of the instruments in it"
  - "{venue} publishes the terms of its market maker scheme on its website"
  - "{venue} matches orders in {instrument} by price and then by time"
  - "{firm} flags its quotes in {instrument} as market making orders"
  - "{venue} publishes the names of the firms that belong to its scheme"
  - "{instrument} is priced and settled in euros"
  - "{venue} gives scheme members notice before it changes the terms"
  - "{firm} has named its head of trading as the contact for the review"
  - "{venue} will share a draft of its findings with {firm} for factual comment"
  - "trades in {instrument} settle through a central securities depository"
  - "{venue} relaxes the quoting duties of all scheme members in exceptional market conditions"
  - "{venue} sells its order book data for {instrument} through market data vendors"
  - "the order book for {instrument} does not reveal which member placed each order"
  - "{venue} identifies the orders of {firm} by a member code"
  - "{venue} sets the minimum price increment for {instrument}"
  - "{firm} may leave the scheme by giving {venue} written notice"
  - "the surveillance team at {venue} monitors all trading in {instrument}"
  - "{venue} draws the figures for its reviews from its own trading records and from members' returns"

facts:
  main_business:
    type: category
    name: the firm's main line of business
    aliases: [firm type, principal activity, what kind of firm it is, whether the firm is a bank or a proprietary trader or a broker, industry sector, what the firm chiefly does]
    rule: the firm's main business is {}
    values:
      banking:
        label: commercial banking
        says:
          - "the main business of {firm} is commercial banking"
          - "{firm} is first and foremost a bank that takes deposits and lends to businesses"
      proprietary:
        label: proprietary trading
        says:
          - "{firm} is chiefly a proprietary trading house, dealing with its own money"
          - "trading its own capital for its own profit is the principal activity of {firm}"
      broking:
        label: retail broking
        says:
          - "retail broking is by far the largest business of {firm}"
          - "{firm} mainly earns its living as a broker executing orders for private investors"
      other:
        says:
          - "the principal activity of {firm} is managing investment portfolios for pension schemes"
          - "{firm} is above all a corporate finance house, with most of its business in merger advice"
    near:
      - "{firm} was founded by a group of former commercial bankers"
      - "the longest-standing rival of {firm} in the scheme is a proprietary trading house"
  head_office:
    type: category
    name: the country of the firm's head office
    aliases: [firm's jurisdiction, home state, headquarters location, HQ country, where the firm is based, nation the firm is run from, seat of management]
    varies: true
    rule: the firm's head office is in {}
    values:
      netherlands:
        label: the Netherlands
        says:
          - "the head office of {firm} is in the Netherlands"
          - "{firm} is run from its headquarters in Amsterdam, in the Netherlands"
      ireland:
        label: Ireland
        says:
          - "{firm} has its headquarters in Dublin, the capital of Ireland"
          - "the Republic of Ireland is where {firm} keeps its head office"
      uk:
        label: the United Kingdom
        says:
          - "{firm} is headquartered in London, in the United Kingdom"
          - "the member register gives a United Kingdom address for the head office of {firm}"
      other:
        says:
          - "{firm} directs its affairs from a head office in Stockholm, Sweden"
          - "the one headquarters of {firm} is in Milan, Italy"
    near:
      - "the traders who quote {instrument} for {firm} sit in Amsterdam, in the Netherlands"
      - "{firm} has a recruitment office in the United Kingdom"
  instrument_type:
    type: category
    name: what type of instrument is quoted
    aliases: [instrument type, asset class, product category, whether it is a share or an ETF or a bond, kind of security, sort of product]
    rule: the instrument is {}
    values:
      share:
        label: an ordinary share in an operating company
        says:
          - "{instrument} is the ordinary share of an operating company in the chemicals industry"
          - "each unit of {instrument} is one share of common stock in a supermarket chain"
      etf:
        label: an exchange-traded fund
        says:
          - "{instrument} is an exchange-traded fund that follows a broad index"
          - "{venue} classifies {instrument} as an ETF, a pooled fund whose units trade all day"
      bond:
        label: a government bond
        says:
          - "{instrument} is a government bond with ten years to run"
          - "{instrument} is a long-dated debt security issued by a national treasury"
      other:
        says:
          - "{instrument} is a call warrant on the price of gold"
          - "{instrument} is a corporate bond issued by a privately owned carmaker"
    near:
      - "most of the instruments in the market maker scheme of {venue} are exchange-traded funds"
      - "the first product that {firm} ever quoted on any market was a government bond"

  presence:
    type: number
    name: the firm's two-way quote presence last month
    aliases: [quoting presence, time at quote, share of snapshots with a bid and an offer, presence percentage, how often it showed both sides, two-sided quoting uptime]
    rule: the share of last month's order book snapshots in which the firm had a two-way quote is {}
    unit: "{}%"
    range: [30, 98]
    step: 1
    thresholds: [50, 65, 80, 90]
    says:
      - "{firm} had a two-way quote in {instrument} in {value} of last month's order book snapshots"
      - "{value} of the snapshots taken of the {instrument} book last month showed {firm} both bidding and offering"
      - "measured across all of last month's snapshots, the two-sided presence of {firm} in {instrument} was {value}"
    shares:
      - "{firm} was both bidding and offering in {part} of the {whole} snapshots taken of the {instrument} book last month"
    near:
      - "the internal target that {firm} set for its two-way presence in {instrument} last month was {value}"
  spread:
    type: number
    name: the firm's average quoted spread
    aliases: [bid-ask spread, quote width, spread in bps, gap between bid and offer, how wide its prices are, tightness of quotes]
    rule: the firm's average quoted spread in the instrument is {}
    unit: "{} basis point(s)"
    range: [3, 160]
    step: 1
    thresholds: [10, 25, 50, 100]
    says:
      - "the average spread that {firm} quotes in {instrument} is {value}"
      - "the gap from the bid of {firm} to its offer in {instrument} averages {value}"
      - "on average {firm} offers {instrument} at a price {value} above its own bid"
    near:
      - "another member of the scheme quotes {instrument} at an average spread of {value}"
  quote_size:
    type: number
    name: the firm's average quote size
    aliases: [quoted size, displayed depth, value shown per quote, size on each side, typical amount bid or offered, mean quoted quantity]
    rule: the firm's average quote size in the instrument is {}
    unit: "€{}"
    range: [2000, 180000]
    step: 500
    thresholds: [10000, 25000, 50000, 100000]
    says:
      - "the average size of a quote from {firm} in {instrument} is {value}"
      - "each bid or offer that {firm} posts in {instrument} is good for {value} on average"
      - "the quotes of {firm} in {instrument} have a mean value of {value} apiece"
  own_funds:
    type: number
    name: the firm's regulatory capital
    aliases: [own funds, capital base, capital resources, how much capital the firm has, prudential capital, net worth for regulatory purposes]
    varies: true
    rule: the firm's regulatory capital is {}
    unit: "€{} million"
    range: [10, 480]
    step: 1
    thresholds: [25, 50, 100, 250]
    says:
      - "{firm} has regulatory capital of {value} in total"
      - "the capital that {firm} holds for regulatory purposes adds up to {value}"
      - "the prudential return of {firm} reports a total capital base of {value}"
    sums:
      - "the regulatory capital of {firm} consists wholly of {a} in paid-up equity and {b} in retained earnings"
    near:
      - "the business plan of {firm} set a regulatory capital target of {value}"
  traders:
    type: number
    name: how many traders the firm has registered with the venue
    aliases: [registered trader count, number of dealers on the register, trading headcount, named traders, enrolled dealing staff, size of the trader roster]
    varies: true
    rule: the firm has {} registered with the venue
    unit: "{} trader(s)"
    range: [2, 60]
    step: 1
    thresholds: [5, 10, 20, 40]
    says:
      - "{firm} has a total of {value} registered with {venue}"
      - "the register kept by {venue} names {value} in all from {firm}"
      - "the full roster that {firm} has enrolled at {venue} runs to {value}"
    sums:
      - "the roster that {firm} has registered with {venue} comprises {a} of senior grade and {b} of all other grades"
  downtime:
    type: number
    name: how long the firm's trading system was down last year
    aliases: [system downtime, outage minutes, total outage duration, time lost to system failures, time the platform was offline, minutes of service interruption]
    rule: the downtime of the firm's trading system last year was {}
    unit: "{} minute(s)"
    range: [10, 480]
    step: 5
    thresholds: [30, 60, 120, 240]
    says:
      - "downtime on the trading system of {firm} totalled {value} last year"
      - "outages kept the trading system of {firm} out of action for {value} in all last year"
      - "over the whole of last year {firm} lost {value} to stoppages of its trading system"
    sums:
      - "the trading system of {firm} went down just twice last year, for {a} and then for {b}"
  order_ratio:
    type: number
    name: the firm's order-to-trade ratio
    aliases: [OTR, orders per execution, message-to-fill ratio, how many orders are sent for each trade, messages per fill, orders sent per deal done]
    rule: for each trade on the venue the firm sends on average {}
    unit: "{} order(s)"
    range: [10, 900]
    step: 5
    thresholds: [50, 100, 250, 500]
    says:
      - "{firm} sends an average of {value} for each trade on {venue}"
      - "the order-to-trade ratio of {firm} on {venue} works out at {value} per execution"
      - "on average {venue} receives {value} from {firm} for every one deal that results"
  fail_months:
    type: number
    name: the number of the last six months in which the firm's settlement fail rate was 4% or more
    aliases: [months with high settlement fails, monthly fail rates, settlement failure history, late settlement record, how often unsettled trades hit four percent, monthly failed deliveries]
    rule: the number of the last six months in which the firm's settlement fail rate was 4% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 4
    says:
      - "the settlement fail rate of {firm} was 4% or more during {value} of the last six months"
      - "{value} of the past six months saw {firm} fail to settle at least 4% of its trades"
      - "{firm} had settlement fails running at 4% or higher for {value} of the latest six months"
    months:
      - "the monthly settlement fail rates of {firm} over the last six months were {series}"

  colocated:
    type: boolean
    name: whether the firm has servers in the venue's data centre
    aliases: [co-location, colo status, rack space at the venue, where the firm's servers are hosted, colocation, machines hosted at the exchange]
    varies: true
    yes:
      rule: the firm has servers in the venue's data centre
      says:
        - "{firm} has servers inside the data centre of {venue}"
        - "{firm} runs some of its servers from a rented rack in the data centre that {venue} operates"
        - "some servers of {firm} are co-located with those of {venue} in the exchange's own data centre"
    no:
      rule: the firm has no servers in the venue's data centre
      says:
        - "{firm} has no equipment at all in the data centre of {venue}"
        - "every server that {firm} uses is miles from any building used by {venue}"
        - "{firm} keeps all of its computers outside the data centre of {venue}"
    near:
      - "{firm} has servers in a commercial data centre that has no connection with {venue}"
  kill_switch:
    type: boolean
    name: whether the firm has a kill switch
    aliases: [kill switch, kill functionality, emergency mass cancel, panic button for orders, emergency stop, ability to pull every order instantly]
    varies: true
    yes:
      rule: the firm has a kill switch that cancels all its orders at once
      says:
        - "{firm} has a working kill switch for all of its orders"
        - "one emergency command lets {firm} pull every one of its orders at the same moment"
        - "staff at {firm} need press only a single button to leave no order standing anywhere"
    no:
      rule: the firm has no kill switch that cancels all its orders at once
      says:
        - "{firm} has no kill switch or anything equivalent to one"
        - "even in an emergency {firm} can only withdraw its orders one at a time"
        - "{firm} lacks any means of pulling all of its orders in a single step"
  self_clearing:
    type: boolean
    name: whether the firm clears its own trades
    aliases: [self-clearing status, clearing arrangement, direct clearing membership, use of a third-party clearer, in-house clearance, outside clearing agent]
    varies: true
    yes:
      rule: the firm clears its own trades
      says:
        - "{firm} clears all of its own trades as a clearing member"
        - "{firm} clears every trade itself, with no intermediary between it and the clearing house"
        - "{firm} handles the clearing of its deals in-house, facing the central counterparty directly"
    no:
      rule: the firm does not clear its own trades
      says:
        - "{firm} does not clear any of its own trades"
        - "an unrelated clearing agent clears every deal on behalf of {firm}"
        - "{firm} has handed the whole of its clearing to an outside provider"
  conformance:
    type: boolean
    name: whether the firm has passed this year's conformance test
    aliases: [conformance testing, annual certification test, conformance result, technical recertification, yearly compatibility check, certified this year]
    yes:
      rule: the firm has passed this year's conformance test
      says:
        - "{firm} has passed this year's conformance test at {venue}"
        - "{venue} issued {firm} with a pass certificate after the current year's conformance session"
        - "{firm} completed this year's conformance testing successfully, with no faults found"
    no:
      rule: the firm has not passed this year's conformance test
      says:
        - "{firm} has not passed this year's conformance test at {venue}"
        - "{firm} has still to make its first attempt at the current year's conformance test"
        - "the only try that {firm} has had at this year's conformance testing ended in failure"
    near:
      - "{firm} passed last year's conformance test at {venue}"
    planned:
      - "{firm} had booked its sitting of this year's conformance test at {venue} for yesterday"
  issuer_contract:
    type: boolean
    name: whether the firm has a liquidity contract with the instrument's issuer
    aliases: [issuer liquidity contract, issuer-paid quoting, liquidity agreement with the issuer, issuer mandate, retained by the issuer, sponsored liquidity provision deal]
    varies: true
    yes:
      rule: the firm has a liquidity contract with the instrument's issuer
      says:
        - "{firm} has a liquidity contract with the issuer of {instrument}"
        - "the issuer of {instrument} pays {firm} under a signed agreement to keep the market liquid"
        - "{firm} is contractually retained by the issuer of {instrument} as its liquidity provider"
    no:
      rule: the firm has no liquidity contract with the instrument's issuer
      says:
        - "{firm} has no liquidity contract with the issuer of {instrument}"
        - "there is no agreement of any kind between {firm} and the issuer of {instrument}"
        - "{firm} quotes {instrument} without any mandate from, or dealings with, the issuer"
  shareholder:
    type: boolean
    name: whether the firm owns a stake in the venue
    aliases: [shareholding in the venue, equity stake in the exchange, ownership link, whether the firm is a part-owner, holds equity in the exchange, investor in the bourse]
    varies: true
    yes:
      rule: the firm owns a stake in the venue
      says:
        - "{firm} owns a small minority stake in {venue}"
        - "{firm} appears on the register of shareholders of {venue}"
        - "{venue} is owned by a consortium of investors that includes {firm}"
    no:
      rule: the firm owns no stake in the venue
      says:
        - "{firm} owns no stake in {venue}, directly or indirectly"
        - "all of the equity in {venue} belongs to parties unconnected with {firm}"
        - "the ownership interest of {firm} in {venue} is nil"
  other_venue:
    type: boolean
    name: whether the firm quotes the instrument on another venue
    aliases: [multi-venue quoting, quoting elsewhere, exclusivity to the venue, activity on rival exchanges, makes prices on competing platforms, also quoting on a second market]
    varies: true
    yes:
      rule: the firm quotes the instrument on another venue
      says:
        - "{firm} quotes {instrument} on another venue as well as on {venue}"
        - "two rival exchanges carry bids and offers from {firm} in {instrument}"
        - "{venue} is not the only exchange on which {firm} posts prices for {instrument}"
    no:
      rule: the firm does not quote the instrument on another venue
      says:
        - "{firm} does not quote {instrument} on any venue other than {venue}"
        - "{venue} is the only place where {firm} posts prices for {instrument}"
        - "{firm} shows its bids and offers in {instrument} exclusively on {venue}"
    near:
      - "{instrument} is admitted to trading on two other venues besides {venue}"
  fined:
    type: boolean
    name: whether a regulator has fined the firm in the last five years
    aliases: [regulatory fine, enforcement history, disciplinary record, recent financial penalty, penalised by a watchdog, monetary sanction from an authority]
    yes:
      rule: a regulator has fined the firm in the last five years
      says:
        - "a regulator has fined {firm} within the last five years"
        - "{firm} paid a penalty imposed by its supervisory authority two years ago over a late filing"
        - "last year the national regulator ordered {firm} to pay a fine for poor record keeping"
    no:
      rule: no regulator has fined the firm in the last five years
      says:
        - "no regulator has fined {firm} in the last five years"
        - "{firm} has never had a financial penalty from any authority"
        - "the one fine in the history of {firm} was imposed nine years ago"
    near:
      - "a regulator sent {firm} a written warning two years ago"
  backup_site:
    type: boolean
    name: whether the firm has a disaster recovery site
    aliases: [DR site, backup location, business continuity premises, standby dealing room, fallback office, emergency relocation facility]
    varies: true
    yes:
      rule: the firm has a disaster recovery site
      says:
        - "{firm} maintains a disaster recovery site in another town"
        - "a standby dealing room is kept ready for {firm} in case its main premises are lost"
        - "{firm} has a second location equipped to take over after a fire or flood"
    no:
      rule: the firm has no disaster recovery site
      says:
        - "{firm} has no disaster recovery site, whether owned or rented"
        - "{firm} would have nowhere to carry on from if a disaster struck its usual facilities"
        - "{firm} operates without a backup location of any description"
  self_match:
    type: boolean
    name: whether the firm uses self-match prevention
    aliases: [SMP, self-trade prevention, wash trade blocker, control against trading with itself, anti-internalisation control, block on own orders crossing]
    varies: true
    yes:
      rule: the firm uses self-match prevention
      says:
        - "{firm} uses self-match prevention on all of its orders"
        - "an automatic check applied by {firm} stops its buy orders from trading with its own sell orders"
        - "{firm} has switched on the feature that means its orders can never execute against each other"
    no:
      rule: the firm does not use self-match prevention
      says:
        - "{firm} does not use self-match prevention in any form"
        - "nothing is in place to stop the orders of {firm} from trading with each other"
        - "{firm} leaves every control against trading with itself switched off"
  drop_copy:
    type: boolean
    name: whether the firm takes the venue's drop copy feed
    aliases: [drop copy subscription, duplicate execution feed, dropcopy session, copy of trade reports, mirror feed of fills, duplicate fill messages]
    varies: true
    yes:
      rule: the firm takes the venue's drop copy feed
      says:
        - "{firm} takes the drop copy feed from {venue}"
        - "{venue} streams duplicate execution reports to {firm} through its drop copy service"
        - "the back office of {firm} has a live drop copy session with {venue}"
    no:
      rule: the firm does not take the venue's drop copy feed
      says:
        - "{firm} does not take the drop copy feed from {venue}"
        - "{firm} is absent from the complete list of drop copy users at {venue}"
        - "{venue} offered {firm} its drop copy service, but the offer has never been taken up"
  closing_auction:
    type: boolean
    name: whether the firm takes part in the instrument's closing auction
    aliases: [closing auction participation, activity at the close, end-of-day auction orders, closing call, joins the end-of-day uncrossing, bids in the final auction]
    varies: true
    yes:
      rule: the firm takes part in the instrument's closing auction
      says:
        - "{firm} takes part in the closing auction for {instrument}"
        - "{firm} routinely enters orders in the auction that ends each trading day in {instrument}"
        - "the end-of-day auction in {instrument} never runs without orders from {firm}"
    no:
      rule: the firm does not take part in the instrument's closing auction
      says:
        - "{firm} takes no part in the closing auction for {instrument}"
        - "{firm} always sits out the end-of-day auction in {instrument}"
        - "the auction that ends each trading day in {instrument} never contains an order from {firm}"
  futures_hedge:
    type: boolean
    name: whether the firm hedges the instrument with futures
    aliases: [futures hedging, hedging method, use of futures to offset risk, how inventory is hedged, covers its exposure with futures, futures offset]
    varies: true
    yes:
      rule: the firm hedges its positions in the instrument with futures
      says:
        - "{firm} hedges its positions in {instrument} with futures"
        - "{firm} sells futures contracts to offset the risk whenever its holding of {instrument} builds up"
        - "futures are the tool that {firm} uses to neutralise its exposure to {instrument}"
    no:
      rule: the firm does not hedge its positions in the instrument with futures
      says:
        - "{firm} never uses futures to hedge its positions in {instrument}"
        - "{firm} offsets its exposure to {instrument} with swaps and with nothing else"
        - "whatever position {firm} builds up in {instrument} is left entirely unhedged"
  suspended:
    type: boolean
    name: whether trading in the instrument has been suspended in the past year
    aliases: [trading suspension, halt history, recent trading halt, whether dealings in the instrument were stopped, dealings frozen, instrument halted or paused]
    yes:
      rule: the venue has suspended trading in the instrument in the past year
      says:
        - "{venue} has suspended trading in {instrument} once in the past year"
        - "{venue} ordered a suspension of dealings in {instrument} for one morning eight months ago"
        - "ten months ago {venue} suspended {instrument} for a day pending an announcement"
    no:
      rule: the venue has not suspended trading in the instrument in the past year
      says:
        - "{venue} has not suspended trading in {instrument} at any point in the past year"
        - "{instrument} has been free of halts and suspensions on {venue} for the past two years"
        - "the last time that {venue} stopped dealings in {instrument} was three years ago"
  vendor_software:
    type: boolean
    name: whether the firm's quoting software comes from an outside vendor
    aliases: [vendor software, bought or built in-house, third-party quoting engine, ISV use, licensed pricing program, externally supplied quoting system]
    varies: true
    yes:
      rule: the firm's quoting software comes from an outside vendor
      says:
        - "the quoting software of {firm} comes from an outside vendor"
        - "{firm} generates all its quotes with a package licensed from an independent technology supplier"
        - "{firm} did not write its quoting engine, which was bought off the shelf from another company"
    no:
      rule: the firm's quoting software does not come from an outside vendor
      says:
        - "no outside vendor supplied any of the quoting software of {firm}"
        - "developers employed by {firm} wrote the whole of its quoting engine"
        - "{firm} generates all its quotes with programs built entirely in-house"
  satellite_clock:
    type: boolean
    name: whether the firm sets its clocks by satellite
    aliases: [clock synchronisation method, GPS time source, GNSS timing, source of timestamps, GPS clock sync, where its time signal comes from]
    varies: true
    yes:
      rule: the firm sets its clocks by satellite signal
      says:
        - "{firm} sets all of its clocks by satellite signal"
        - "the timestamps of {firm} take their time from GPS satellites through a rooftop antenna"
        - "a receiver tuned to navigation satellites keeps the clocks of {firm} in step"
    no:
      rule: the firm does not set its clocks by satellite signal
      says:
        - "satellite signals play no part in setting the clocks of {firm}"
        - "{firm} takes its time solely by cable from a national laboratory's ground-based atomic clock"
        - "the clocks of {firm} are synchronised from purely terrestrial sources"
  overdue_invoice:
    type: boolean
    name: whether the firm has an overdue invoice from the venue
    aliases: [arrears, unpaid venue bills, overdue invoice, whether the firm is behind on payments, late fees owed, outstanding dues past deadline]
    varies: true
    yes:
      rule: the firm has an overdue invoice from the venue
      says:
        - "{firm} has an overdue invoice from {venue} on its account"
        - "a bill that {venue} sent to {firm} is past its due date and has not been paid"
        - "{firm} is in arrears on the membership dues billed by {venue}"
    no:
      rule: the firm has no overdue invoice from the venue
      says:
        - "{firm} has no overdue invoice from {venue} on its account"
        - "{firm} has paid in full every bill that {venue} has sent"
        - "{firm} is completely up to date with its payments to {venue}"
  trade_body:
    type: boolean
    name: whether the firm belongs to a trade association
    aliases: [trade association membership, industry body, trade body affiliation, member of a lobby group, industry federation member, sector association]
    varies: true
    yes:
      rule: the firm belongs to a trade association
      says:
        - "{firm} belongs to a trade association for its industry"
        - "{firm} is a paid-up member of the body that lobbies on behalf of its sector"
        - "an industry federation lists {firm} among its current corporate members"
    no:
      rule: the firm belongs to no trade association
      says:
        - "{firm} does not belong to any trade association"
        - "{firm} stays outside every industry body and federation as a matter of policy"
        - "no organisation representing businesses counts {firm} among its members"
    near:
      - "{firm} sponsored the latest conference of an industry trade association"
  recorded_calls:
    type: boolean
    name: whether the firm records its traders' phone calls
    aliases: [call recording, taped lines, voice logging, telephone taping on the desk, conversations taped, audio capture of dealer phones]
    varies: true
    yes:
      rule: the firm records its traders' phone calls
      says:
        - "{firm} records all of its traders' phone calls"
        - "every telephone line that the dealers of {firm} use is taped by the firm"
        - "no trader at {firm} can make a call without the firm capturing the audio"
    no:
      rule: the firm does not record its traders' phone calls
      says:
        - "{firm} records none of its traders' phone calls"
        - "the dealers of {firm} speak only on untaped telephone lines"
        - "{firm} has no means of capturing the audio of any call that its traders make"

compose:
  titles:
    - "{venue} market maker scheme terms"
    - "{venue} liquidity provider review procedure"
    - "{venue} member notice on quoting arrangements"
    - "Scheme administration rules of {venue}"
  questions:
    - ask: "Which tariff does {venue} apply to {firm} under the scheme?"
      outcomes: [the Rhine tariff, the Danube tariff, the Loire tariff, the Tagus tariff]
    - ask: "Which department of {venue} conducts the review of {firm}?"
      outcomes: [member services, market operations, the liquidity programmes office, the commercial department]
    - ask: "In which season does the scheme agreement of {firm} come up for renewal?"
      outcomes: [the spring renewal, the summer renewal, the autumn renewal, the winter renewal]
    - ask: "On which day does {venue} send {firm} its weekly scheme statement?"
      outcomes: [every Monday, every Tuesday, every Wednesday, every Thursday, every Friday]
