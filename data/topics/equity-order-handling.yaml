format: 2
area: US equities and options
matter: trade

names:
  firm: ["{word} Securities", "{word} Brokerage"]
  customer: "customer {number}"
  order: "order {number}"
  stock: "{ticker}"

intro:
  - "{firm} is deciding how to process {order}, an order in the stock {stock} from {customer}"
  - "this file concerns {order}, which {customer} placed with its broker {firm} in the stock {stock}"

background:
  - "{firm} has recorded {order} in its order management system"
  - "{firm} will report the handling of {order} to the consolidated audit trail"
  - "any fill of {order} will settle on the standard cycle for US stocks"
  - "{firm} publishes a quarterly report on where it routes customer orders"
  - "a committee at {firm} reviews the quality of its executions each quarter"
  - "{firm} takes its quotes for {stock} from the consolidated market data feed"
  - "the issuer of {stock} files periodic reports with the SEC"
  - "the issuer of {stock} sells most of its products to other businesses"
  - "the shares of {stock} are eligible for book-entry settlement"
  - "{firm} is connected to several exchanges and wholesalers"
  - "{customer} received the commission schedule of {firm} on opening the account"
  - "{firm} synchronises the clocks that it uses to timestamp orders"
  - "the ticket for {order} identifies {stock} by both its symbol and its CUSIP number"
  - "{firm} is a member of FINRA and of SIPC"
  - "{firm} sends {customer} a statement of the account at regular intervals"
  - "the issuer of {stock} uses an outside transfer agent to keep its share register"
  - "{firm} offers fixed income products as well as stocks"
  - "{firm} keeps the record of {order} in a system that logs every access"

facts:
  customer_type:
    type: category
    name: what type of customer it is
    aliases: [customer type, client category, kind of investor, "whether the customer is an individual, a pension plan or a hedge fund", sort of client, person or institution]
    rule: the customer is {}
    values:
      individual:
        label: an individual
        says:
          - "{customer} is an individual who invests in a personal capacity"
          - "{customer} is a natural person rather than any kind of organisation"
      pension:
        label: a pension plan
        says:
          - "{customer} is the pension plan of a regional bus operator"
          - "{customer} is a plan that pays retirement pensions to former dock workers"
      hedge_fund:
        label: a hedge fund
        says:
          - "{customer} is a hedge fund that pools money from outside investors"
          - "the onboarding record classifies {customer} as a privately offered hedge fund"
      other:
        says:
          - "{customer} is a company that manufactures office furniture"
          - "{customer} is a company that runs a chain of supermarkets"
    near:
      - "{customer} was introduced to {firm} by a hedge fund manager"
      - "the accountant who acts for {customer} does much of her work for pension plans"
  customer_country:
    type: category
    name: the country in which the customer is based
    aliases: [customer's jurisdiction, client domicile, home country, where the customer is located, client's nation of residence, domestic or foreign client]
    varies: true
    rule: the customer is based in {}
    values:
      us:
        label: the United States
        says:
          - "{customer} is based in the United States and nowhere else"
          - "the home base of {customer} is Columbus, Ohio, in the USA"
      canada:
        label: Canada
        says:
          - "the country in which {customer} is based is Canada"
          - "{customer} has a single base, which is in Calgary, Canada"
      uk:
        label: the United Kingdom
        says:
          - "{customer} is based in the United Kingdom and has no base abroad"
          - "{customer} is based in the English city of Leeds, in the UK"
      other:
        says:
          - "{customer} is based in Osaka, Japan, and has no base elsewhere"
          - "{customer} is based solely in New Zealand"
    near:
      - "the bank account that {customer} uses for settlement is held in Canada"
      - "the lawyer who acts for {customer} is based in the United Kingdom"
  channel:
    type: category
    name: the channel through which the order was placed
    aliases: [order channel, method of submission, how the order reached the firm, "phone, email or web portal", how the client sent the instruction, "called in, emailed or entered online"]
    rule: the order was placed {}
    values:
      phone:
        label: by telephone
        says:
          - "{order} was placed in a telephone call to {firm}"
          - "{firm} took down {order} by voice over the phone"
      email:
        label: by email
        says:
          - "{order} first reached {firm} in the body of an email"
          - "{customer} placed {order} by sending an email to the desk"
      portal:
        label: through the web portal
        says:
          - "{order} was submitted through the web portal that {firm} runs"
          - "{customer} placed {order} by filling in the ticket on the web portal"
      other:
        says:
          - "{order} was placed face to face at a branch of {firm}"
          - "{order} was placed on a paper form delivered by courier"
    near:
      - "after placing {order}, {customer} telephoned {firm} to ask how it was progressing"
      - "the previous order from {customer} was placed through the web portal"

  order_size:
    type: number
    name: the number of shares in the order
    aliases: [order size, share quantity, how many shares were ordered, order qty, volume ordered, how big the order is]
    rule: the size of the order is {}
    unit: "{} share(s)"
    range: [200, 30000]
    step: 100
    thresholds: [2000, 5000, 10000, 15000]
    says:
      - "the full size of {order} is {value}"
      - "the ticket for {order} is for a total quantity of {value}"
      - "{order} covers a total of {value} of {stock}"
    sums:
      - "the whole of {order} is earmarked for two sub-accounts, {a} for one and {b} for the other"
    near:
      - "the previous order from {customer} was for {value}"
  account_equity:
    type: number
    name: the equity in the customer's account
    aliases: [account equity, net account value, account balance, how much the account is worth, portfolio net worth, net liquidation value]
    varies: true
    rule: the equity in the customer's account is {}
    unit: "${}"
    range: [50000, 5000000]
    step: 5000
    thresholds: [250000, 500000, 1000000, 2500000]
    says:
      - "the equity in the account of {customer} stands at {value}"
      - "the account that {customer} holds has a net value of {value}"
      - "the statement for {customer} shows total account equity of {value}"
    sums:
      - "the account equity of {customer} consists solely of {a} in cash and {b} in securities"
  commission:
    type: number
    name: the commission on the order
    aliases: [commission amount, brokerage charge, what the firm charges for the order, dollar commission, broker's fee, cost billed for the trade]
    rule: the commission on the order is {}
    unit: "${}"
    range: [10, 900]
    step: 5
    thresholds: [100, 200, 300, 500]
    says:
      - "the total commission on {order} is set at {value}"
      - "{firm} will charge {value} in commission for handling {order}"
      - "the commission payable on {order} comes to {value} in all"
    sums:
      - "the whole commission on {order} is a base charge of {a} plus a variable charge of {b}"
  spread:
    type: number
    name: the stock's average bid-ask spread last week
    aliases: [quoted spread, bid-offer spread, spread width, gap between bid and ask, how wide the quotes were, difference between bid and offer]
    rule: the stock's average bid-ask spread last week was {}
    unit: "{} cent(s)"
    range: [1, 35]
    step: 1
    thresholds: [5, 10, 15, 20]
    says:
      - "the bid-ask spread in {stock} averaged {value} last week"
      - "last week the average gap from bid to ask in {stock} was {value}"
      - "quotes in {stock} were on average {value} wide over last week"
    near:
      - "last week the bid-ask spread averaged {value} in the shares of a competitor of the issuer of {stock}"
  market_cap:
    type: number
    name: the market capitalisation of the issuer
    aliases: [market cap, issuer size, total value of the company's shares, issuer's stock market value, market capitalization, what the listed company is worth]
    varies: true
    rule: the issuer's market capitalisation is {}
    unit: "${} million"
    range: [100, 9000]
    step: 50
    thresholds: [500, 1000, 2000, 5000]
    says:
      - "the issuer of {stock} has a market capitalisation of {value}"
      - "the stock market values the whole company behind {stock} at {value}"
      - "reference data puts the market cap of {stock} at {value}"
  trades_last_month:
    type: number
    name: the number of trades the customer made last month
    aliases: [monthly trade count, customer's trading frequency, how often the client traded last month, recent account activity, deals done in the previous month, client's transaction count]
    rule: the number of trades the customer made last month is {}
    unit: "{}"
    range: [4, 160]
    step: 1
    thresholds: [20, 40, 60, 100]
    says:
      - "{customer} made a total of {value} trades last month"
      - "last month's activity report for {customer} lists {value} trades in all"
      - "the trade count for {customer} over last month came to {value}"
    sums:
      - "{customer} made {a} of last month's trades in the first half and the remaining {b} in the second"
  off_exchange:
    type: number
    name: the percentage of the stock's volume that traded off exchange yesterday
    aliases: [off-exchange share, off-exchange volume percentage, proportion traded away from exchanges, OTC share of volume, dark volume share, fraction dealt over the counter]
    rule: the percentage of the stock's volume that traded off exchange yesterday is {}
    unit: "{}%"
    range: [5, 80]
    step: 1
    thresholds: [20, 30, 40, 50]
    says:
      - "off-exchange trades made up {value} of yesterday's volume in {stock}"
      - "{value} of the {stock} shares traded yesterday changed hands away from any exchange"
      - "the off-exchange portion of {stock} volume came to {value} yesterday"
    shares:
      - "of the {whole} shares of {stock} traded yesterday, exactly {part} changed hands off exchange"
  reject_months:
    type: number
    name: the number of the last six months in which the firm's routing reject rate was 3% or more
    aliases: [months of high routing rejects, monthly routing reject rates, firm's reject rate history, how many months rejects reached 3%, how often bounced routes hit three percent, monthly rejected routings]
    rule: the number of the last six months in which the firm's routing reject rate was 3% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 3
    says:
      - "the routing reject rate at {firm} was 3% or more in {value} of the last six months"
      - "{firm} logged a routing reject rate of at least 3% in {value} of the past six months"
      - "routing rejects at {firm} reached or passed 3% in {value} of the six most recent months"
    months:
      - "over the last six months the monthly routing reject rates at {firm} were {series}"

  buy:
    type: boolean
    name: whether the order is to buy or to sell
    aliases: [order side, buy or sell, trade direction, purchase or sale, buying or selling, whether the client is acquiring or disposing]
    yes:
      rule: the order is a buy order
      says:
        - "{order} is an instruction to buy shares of {stock}"
        - "{customer} is seeking to acquire {stock} through {order}"
        - "the ticket for {order} is for a purchase rather than a sale"
    no:
      rule: the order is a sell order
      says:
        - "{order} is an instruction to sell shares of {stock}"
        - "{customer} is seeking to dispose of {stock} through {order}"
        - "the ticket for {order} is for a sale rather than a purchase"
  limit_price:
    type: boolean
    name: whether the order carries a limit price
    aliases: [limit or market order, price limit, order type, whether the order is priced, price cap or floor, worst acceptable price]
    yes:
      rule: the order carries a limit price
      says:
        - "{order} carries a limit price on its ticket"
        - "{order} may not be filled at a price worse than the one written on its ticket"
        - "{order} is a limit order rather than a market order"
    no:
      rule: the order carries no limit price
      says:
        - "{order} is a market order with no price limit attached"
        - "{customer} will accept whatever price the market gives on {order}"
        - "{order} is deliberately unpriced, so no limit restricts the price of a fill"
    near:
      - "the last order that {customer} placed in a stock other than {stock} carried a limit price"
  all_or_none:
    type: boolean
    name: whether the order is all-or-none
    aliases: [AON instruction, all-or-none condition, whether partial fills are allowed, partial execution permitted, must fill completely, full fill only]
    yes:
      rule: the order is all-or-none
      says:
        - "the ticket for {order} is marked as all-or-none"
        - "{order} must be filled in its entirety or not at all"
        - "{customer} has ruled out any partial fill of {order}"
    no:
      rule: the order is not all-or-none
      says:
        - "no all-or-none condition is attached to {order}"
        - "{customer} is content for {order} to be filled only in part"
        - "partial fills of any size are acceptable on {order}"
  solicited:
    type: boolean
    name: whether the firm recommended the order
    aliases: [solicited or unsolicited, broker recommendation, whose idea the trade was, solicitation status, suggested by the broker, advised trade]
    yes:
      rule: the firm recommended the order
      says:
        - "{firm} recommended that {customer} make the trade in {order}"
        - "{order} follows advice from {firm} to make that very trade"
        - "the idea for {order} was pitched to {customer} by {firm}"
    no:
      rule: the firm did not recommend the order
      says:
        - "nobody at {firm} recommended or suggested {order} in any way"
        - "{customer} chose to place {order} without any advice or suggestion from {firm}"
        - "{customer} decided on {order} with no prompting whatever from {firm}"
    near:
      - "{firm} has published research on the industry in which the issuer of {stock} operates"
  regular_hours:
    type: boolean
    name: whether the order arrived during regular trading hours
    aliases: [time of receipt, order arrival time, regular session or after hours, received in market hours, normal session receipt, came in while the market was open]
    yes:
      rule: the order arrived during regular trading hours
      says:
        - "{order} arrived at {firm} during regular trading hours"
        - "the regular trading session was in full swing when {order} came in"
        - "{order} was received after the day's opening bell and before its closing bell"
    no:
      rule: the order arrived outside regular trading hours
      says:
        - "{order} came in after the regular session had ended for the day"
        - "the regular trading session had yet to open when {order} arrived"
        - "{firm} received {order} at a time outside regular trading hours"
  directed:
    type: boolean
    name: whether the customer named a venue for the order
    aliases: [directed order, routing instruction, customer's choice of venue, directed or non-directed, client picked the exchange, destination specified]
    yes:
      rule: the customer named a venue for the order
      says:
        - "{customer} named the venue to which {order} must be sent"
        - "{order} comes with an instruction from {customer} to use one particular exchange"
        - "{firm} has no choice of venue for {order} because {customer} picked one"
    no:
      rule: the customer named no venue for the order
      says:
        - "{customer} said nothing about where {order} should be sent"
        - "{customer} left the choice of venue for {order} wholly to {firm}"
        - "{order} is non-directed, with no venue named by {customer}"
  amended:
    type: boolean
    name: whether the order has been amended since it was placed
    aliases: [order amendment, modification of the order, whether the terms were changed, cancel-replace history, edited after entry, instruction revised or altered]
    yes:
      rule: the order has been amended since it was placed
      says:
        - "{order} has been amended once since it was placed"
        - "{customer} revised one of the terms of {order} after placing it"
        - "the terms of {order} are no longer those first submitted"
    no:
      rule: the order has not been amended since it was placed
      says:
        - "every term of {order} has stayed exactly as first submitted"
        - "nobody has made any amendment to {order} since it came in"
        - "the change history for {order} confirms that it has never been altered"
  margin_agreement:
    type: boolean
    name: whether the customer has a margin agreement
    aliases: [margin or cash account, margin agreement on file, margin privileges, ability to borrow on margin, borrowing contract, account approved for leverage]
    varies: true
    yes:
      rule: the customer has a margin agreement
      says:
        - "{customer} has a margin agreement in force for the account"
        - "a signed agreement lets {customer} borrow on margin against the account"
        - "the account of {customer} operates under a margin agreement"
    no:
      rule: the customer has no margin agreement
      says:
        - "{customer} has no margin agreement of any kind in place"
        - "{customer} deals strictly on a cash basis, without any margin arrangement"
        - "{customer} holds only a cash account, which comes without a margin agreement"
  market_maker:
    type: boolean
    name: whether the firm makes a market in the stock
    aliases: [market maker status, firm's market-making role, MM in the stock, whether the firm quotes as a dealer, registered liquidity provider in the name, posts two-sided quotes]
    varies: true
    yes:
      rule: the firm makes a market in the stock
      says:
        - "{firm} makes a market in the shares of {stock}"
        - "{firm} is one of the registered market makers for {stock}"
        - "the market-making desk at {firm} posts bids and offers in {stock} every day"
    no:
      rule: the firm does not make a market in the stock
      says:
        - "{firm} does no market making of any kind in {stock}"
        - "all market making in {stock} is done by dealers other than {firm}"
        - "{stock} is absent from the complete list of stocks in which {firm} makes markets"
    near:
      - "{firm} makes a market in the shares of a supplier to the issuer of {stock}"
  watch_list:
    type: boolean
    name: whether the stock is on the firm's watch list
    aliases: [watch list status, watchlist entry, grey list, whether the symbol is watch-listed, monitored securities list, gray list entry]
    varies: true
    yes:
      rule: the stock is on the firm's watch list
      says:
        - "{stock} appears on the watch list kept by {firm}"
        - "{firm} added {stock} to its watch list and has not taken it off"
        - "a search of the watch list at {firm} returns a live entry for {stock}"
    no:
      rule: the stock is not on the firm's watch list
      says:
        - "{stock} is nowhere on the watch list kept by {firm}"
        - "the watch list at {firm} consists entirely of stocks other than {stock}"
        - "a search of the whole watch list at {firm} finds no entry for {stock}"
    near:
      - "{stock} is on a watch list that {customer} keeps for tracking prices"
  earnings_due:
    type: boolean
    name: whether the issuer is due to report earnings within the next seven days
    aliases: [earnings date, upcoming results announcement, imminent earnings release, timing of quarterly results, results coming this week, next profit announcement]
    yes:
      rule: the issuer is due to report earnings within the next seven days
      says:
        - "the issuer of {stock} is due to report earnings in three days"
        - "the company behind {stock} will announce its quarterly earnings tomorrow"
        - "the next earnings release for {stock} is not even five days away"
    no:
      rule: the issuer is not due to report earnings within the next seven days
      says:
        - "the next earnings release for {stock} is more than a month away"
        - "the company behind {stock} will next announce earnings in six weeks"
        - "no earnings report is due from the issuer of {stock} in the coming fortnight"
    near:
      - "a large customer of the issuer of {stock} is due to report earnings in three days"
  halted:
    type: boolean
    name: whether trading in the stock was halted at any time last quarter
    aliases: [trading halt, halt history, trading pause last quarter, suspension of trading, dealings stopped, stock paused or frozen]
    yes:
      rule: trading in the stock was halted at some time last quarter
      says:
        - "trading in {stock} was halted for ten minutes one day last quarter"
        - "the exchange recorded two brief halts in {stock} during last quarter"
        - "{stock} could not be traded for an hour last quarter because of a halt"
    no:
      rule: trading in the stock was not halted at any time last quarter
      says:
        - "{stock} went through the whole of last quarter without a trading halt"
        - "trading in {stock} ran uninterrupted in every session of last quarter"
        - "the number of halts in {stock} during last quarter was zero"
  listed_options:
    type: boolean
    name: whether options on the stock are listed
    aliases: [listed options, optionable stock, exchange-traded puts and calls, options availability, whether puts and calls exist, option chain available]
    varies: true
    yes:
      rule: options on the stock are listed
      says:
        - "options on {stock} are listed on at least one exchange"
        - "investors can trade exchange-listed put and call options on {stock}"
        - "{stock} has an active chain of listed option contracts"
    no:
      rule: no options on the stock are listed
      says:
        - "no exchange anywhere lists option contracts on {stock}"
        - "{stock} is among the stocks that lack any listed options"
        - "the options exchanges have all left {stock} out of their listings"
  pays_dividend:
    type: boolean
    name: whether the stock pays a dividend
    aliases: [dividend status, dividend-paying stock, cash payouts to shareholders, issuer's dividend policy, distributions to holders, whether it pays out income]
    varies: true
    yes:
      rule: the stock pays a dividend
      says:
        - "{stock} pays a regular dividend to its shareholders"
        - "holders of {stock} receive a cash dividend every quarter"
        - "the issuer of {stock} never misses its twice-yearly dividend"
    no:
      rule: the stock pays no dividend
      says:
        - "holders of {stock} receive no dividend of any kind"
        - "the issuer of {stock} retains all its cash and distributes nothing to shareholders"
        - "{stock} is a stock that goes without any dividend"
  complaint:
    type: boolean
    name: whether the customer has complained to the firm in the past year
    aliases: [customer complaint, complaint history, grievance on record, client dissatisfaction raised, client protested, objection lodged by the client]
    yes:
      rule: the customer has complained to the firm in the past year
      says:
        - "{customer} complained to {firm} about a misspelled name two months ago"
        - "{firm} logged a written complaint from {customer} last month"
        - "a formal grievance from {customer} reached {firm} five weeks ago"
    no:
      rule: the customer has not complained to the firm in the past year
      says:
        - "{customer} has never made a complaint of any sort to {firm}"
        - "the past twelve months passed without any complaint to {firm} from {customer}"
        - "the count of complaints, written or spoken, from {customer} to {firm} this past year is zero"
    near:
      - "{customer} complained to a broker other than {firm} two months ago"
  tax_form:
    type: boolean
    name: whether the firm holds a valid tax form for the customer
    aliases: [tax form status, tax certification, tax documentation on file, W-8 or W-9, withholding certificate, tax paperwork in order]
    varies: true
    yes:
      rule: the firm holds a valid tax form for the customer
      says:
        - "{firm} holds a valid tax form for {customer}"
        - "the tax certification that {customer} gave {firm} is complete and in date"
        - "the tax form that {firm} keeps for {customer} is valid, with nothing missing or expired"
    no:
      rule: the firm holds no valid tax form for the customer
      says:
        - "the only tax form on file for {customer} has expired"
        - "{firm} is still waiting for any valid tax form from {customer}"
        - "every tax form that {firm} holds for {customer} is invalid"
    planned:
      - "{firm} had scheduled the collection of a fresh tax form from {customer} for last month"
  heightened_supervision:
    type: boolean
    name: whether the representative assigned to the order is under heightened supervision
    aliases: [heightened supervision, representative's supervisory status, rep on special supervision, enhanced oversight of the salesperson, adviser under extra monitoring, closer scrutiny of the rep]
    yes:
      rule: the representative assigned to the order is under heightened supervision
      says:
        - "the representative assigned to {order} is under heightened supervision"
        - "a heightened supervision plan is in force for the representative covering {order}"
        - "the representative responsible for {order} has not yet been released from heightened supervision"
    no:
      rule: the representative assigned to the order is not under heightened supervision
      says:
        - "the representative assigned to {order} is subject to ordinary supervision only"
        - "no heightened supervision applies to the representative covering {order}"
        - "the representative responsible for {order} gets the standard level of oversight and nothing more"
  self_clearing:
    type: boolean
    name: whether the firm clears its own trades
    aliases: [self-clearing status, clearing arrangement, use of an outside clearing broker, introducing or clearing firm, in-house clearance, third-party clearer]
    varies: true
    yes:
      rule: the firm clears its own trades
      says:
        - "{firm} clears all of its own trades in house"
        - "{firm} is self-clearing and uses no outside clearing broker"
        - "the back office of {firm} does the clearing for every trade the firm makes"
    no:
      rule: the firm does not clear its own trades
      says:
        - "an unrelated clearing broker clears every trade for {firm}"
        - "{firm} has handed all of its trade clearing to another company"
        - "{firm} does none of its own trade clearing"
  paperless:
    type: boolean
    name: whether the customer receives trade confirmations electronically
    aliases: [e-delivery of confirmations, paperless confirms, confirmation delivery method, paper or electronic confirmations, digital contract notes, confirms online or by post]
    varies: true
    yes:
      rule: the customer receives trade confirmations electronically
      says:
        - "{customer} receives every trade confirmation in electronic form"
        - "trade confirmations go to {customer} as digital files and never on paper"
        - "{firm} delivers trade confirmations to {customer} by secure download"
    no:
      rule: the customer does not receive trade confirmations electronically
      says:
        - "{customer} receives trade confirmations on paper and in no other form"
        - "printed copies sent by post are the only trade confirmations {customer} gets"
        - "electronic delivery of trade confirmations is switched off entirely for {customer}"

compose:
  titles:
    - "{firm} order handling policy"
    - "{firm} equities desk procedures"
    - "{firm} customer order workflow standard"
    - "Supervisory manual for equity orders"
  questions:
    - ask: "Which desk handles {order}?"
      outcomes: [the Atlanta desk, the Denver desk, the Phoenix desk, the Seattle desk]
    - ask: "In which review queue does {order} belong?"
      outcomes: [the cedar queue, the maple queue, the birch queue, the willow queue, the aspen queue]
    - ask: "On which day's supervisory report does {firm} list {order}?"
      outcomes: [the Monday report, the Tuesday report, the Wednesday report, the Thursday report]
    - ask: "Which team keeps the record of {order}?"
      outcomes: [the middle office, the records unit, the business control team, the trade support team]
