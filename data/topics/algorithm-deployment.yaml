format: 2
area: US equities and options

names:
  firm: ["{word} Execution", "{word} Markets"]
  algorithm: "the {word} algorithm"
  release: "release {number}"

intro:
  - "{firm} is preparing to deploy {release}, an update to {algorithm}, which its customers have long used to trade in US markets"
  - "this file concerns {release}, a planned update to {algorithm}, an established trading program that {firm} runs for its customers"

background:
  - "{algorithm} divides a customer's order into smaller ones and works them over time"
  - "customers send their instructions to {algorithm} as FIX messages"
  - "{firm} measures the executions of {algorithm} against the price at which each order arrived"
  - "customers can choose among three urgency settings when they use {algorithm}"
  - "{firm} charges a commission on each order that {algorithm} completes"
  - "{firm} gives the users of {algorithm} a quarterly analysis of their trading costs"
  - "{algorithm} is written mainly in C++"
  - "the source code of {algorithm} is kept under version control"
  - "{firm} keeps an inventory of its trading programs, in which {algorithm} has its own entry"
  - "the change ticket for {release} was raised by the electronic trading business"
  - "{firm} shows the running average price of each order that {algorithm} is working"
  - "each order that {algorithm} sends carries a tag linking it to the customer's instruction"
  - "a customer may set a start time and an end time for each order given to {algorithm}"
  - "{algorithm} competes with similar programs offered by other brokers"
  - "{firm} reports each fill by {algorithm} back to the customer as it happens"
  - "the use of {algorithm} is governed by the electronic trading terms of {firm}"
  - "{firm} records the engineering hours spent on {release} against a project code"
  - "{firm} reconciles the fills of {algorithm} with its clearing records each evening"

facts:
  largest_user:
    type: category
    name: what type of customer is the algorithm's largest user
    aliases: [customer type, biggest client's category, main user of the algo, kind of institution using it most, top client by usage, who uses the program most, heaviest user]
    varies: true
    rule: the algorithm's largest user is {}
    values:
      hedge_fund:
        label: a hedge fund
        says:
          - "the largest user of {algorithm} is a hedge fund"
          - "one hedge fund uses {algorithm} more than any other customer does"
      pension:
        label: a pension plan
        says:
          - "a pension plan for firefighters is the biggest user of {algorithm}"
          - "no customer uses {algorithm} as much as one municipal pension plan does"
      bank:
        label: a bank
        says:
          - "the customer that makes the most use of {algorithm} is a bank"
          - "a commercial bank ranks first by usage among the customers of {algorithm}"
      other:
        says:
          - "the biggest user of {algorithm} is a university investing its own endowment"
          - "an airline investing its own cash uses {algorithm} more than anyone else"
    near:
      - "the first customer ever to use {algorithm} was a hedge fund"
      - "the customer that has asked for the most changes to {algorithm} is a pension plan"
  instrument:
    type: category
    name: which product the algorithm trades
    aliases: [instrument type, asset class, product traded, "stocks, ETFs or options", what the algo buys and sells, kind of security handled, securities dealt in]
    rule: the algorithm trades {}
    values:
      stocks:
        label: common stocks
        says:
          - "{algorithm} trades the common stock of operating companies and nothing else"
          - "the only instruments that {algorithm} handles are common stocks of individual companies"
      etfs:
        label: exchange-traded funds
        says:
          - "{algorithm} deals in exchange-traded funds to the exclusion of everything else"
          - "every order that {algorithm} sends is for an exchange-traded fund"
      options:
        label: listed options
        says:
          - "listed options are the sole product that {algorithm} trades"
          - "{algorithm} is confined to exchange-listed put and call options"
      other:
        says:
          - "{algorithm} trades preferred shares and no other kind of instrument"
          - "the only product that {algorithm} handles is corporate bonds"
    near:
      - "across its whole business, {firm} earns more from exchange-traded funds than from any other product"
      - "the designer of {algorithm} began her career trading listed options"
  team_country:
    type: category
    name: the country in which the algorithm's support team is based
    aliases: [support team location, jurisdiction of the support staff, where the team sits, onshore or offshore support, where the help staff work, home country of the people who maintain it]
    varies: true
    rule: the algorithm's support team is based in {}
    values:
      us:
        label: the United States
        says:
          - "the whole support team for {algorithm} is based in the United States"
          - "everyone who supports {algorithm} works from an office in Tampa, USA"
      ireland:
        label: Ireland
        says:
          - "the support team for {algorithm} sits entirely in Dublin, Ireland"
          - "{algorithm} is supported by a single team located in the Republic of Ireland"
      india:
        label: India
        says:
          - "all of the staff who support {algorithm} are based in India"
          - "the one team that supports {algorithm} works out of Pune, India"
      other:
        says:
          - "the entire support team for {algorithm} is located in Poland"
          - "support for {algorithm} comes solely from a team in Sydney, Australia"
    near:
      - "{algorithm} was first designed by a team in Dublin, Ireland"
      - "{firm} has its payroll and accounting staff in Pune, India"

  lines_changed:
    type: number
    name: the number of lines of code that the release changes
    aliases: [size of the code change, lines changed, diff size, LOC modified, how much code was edited, amount of code rewritten, line count of the update]
    rule: the size of the release's code change is {}
    unit: "{} line(s)"
    range: [100, 9000]
    step: 10
    thresholds: [500, 1000, 2500, 5000]
    says:
      - "{release} changes a total of {value} of code"
      - "the complete code change in {release} runs to {value}"
      - "altogether, {value} of code were touched for {release}"
    sums:
      - "the code change in {release} is confined to two modules, with {a} in one and {b} in the other"
    near:
      - "the update that came before {release} changed {value} of code"
  message_rate:
    type: number
    name: the algorithm's peak message rate
    aliases: [peak message rate, messages per second, maximum throughput, top messaging speed, fastest sending rate, highest outbound traffic, busiest-second traffic]
    varies: true
    rule: the algorithm's peak rate per second is {}
    unit: "{} message(s)"
    range: [20, 2000]
    step: 10
    thresholds: [100, 250, 500, 1000]
    says:
      - "at its peak {algorithm} sends {value} per second"
      - "the busiest second for {algorithm} sees {value} go out"
      - "outbound traffic from {algorithm} tops out at {value} a second"
    sums:
      - "in its peak second {algorithm} sends {a} through one gateway and {b} through its only other gateway"
    near:
      - "a different trading program at {firm} peaks at {value} per second"
  notional_cap:
    type: number
    name: the algorithm's daily dollar trading limit
    aliases: [daily notional cap, dollar limit per day, gross trading limit, maximum value it may trade daily, daily spending ceiling, most it can buy and sell in a day, daily dollar maximum]
    varies: true
    rule: the algorithm's daily trading limit is {}
    unit: "${} million"
    range: [10, 500]
    step: 5
    thresholds: [50, 100, 200, 300]
    says:
      - "the daily trading limit for {algorithm} is set at {value}"
      - "{firm} caps the value that {algorithm} may trade each day at {value}"
      - "{algorithm} is stopped from trading further once a day's total reaches its limit of {value}"
    sums:
      - "the whole daily trading limit of {algorithm} is a base allowance of {a} plus a reserve of {b}"
  venue_count:
    type: number
    name: the number of venues to which the algorithm routes
    aliases: [venue count, number of routing destinations, how many markets it reaches, breadth of routing, how many exchanges it sends orders to, number of marketplaces connected]
    varies: true
    rule: the number of venues to which the algorithm routes is {}
    unit: "{}"
    range: [2, 18]
    step: 1
    thresholds: [5, 8, 10, 12]
    says:
      - "{algorithm} routes orders to {value} venues in all"
      - "the full routing table of {algorithm} lists {value} venues"
      - "orders from {algorithm} go out to {value} different trading venues"
    sums:
      - "every venue that {algorithm} routes to is either primary or secondary, with {a} primary and {b} secondary"
  manager_experience:
    type: number
    name: the years of experience of the release's project manager
    aliases: [project manager's experience, PM seniority, years in project management, how experienced the manager is, project lead's time in the profession, length of the project lead's career]
    rule: the experience of the release's project manager is {}
    unit: "{} year(s)"
    range: [1, 25]
    step: 1
    thresholds: [5, 8, 10, 15]
    says:
      - "the project manager for {release} has {value} of experience"
      - "{release} has a project manager whose experience in the role totals {value}"
      - "the project manager in charge of {release} has been in the profession for {value}"
  days_to_launch:
    type: number
    name: the time left until the release's planned go-live
    aliases: [days to go-live, planned launch date, lead time before deployment, how soon the release ships, when the update goes into production, days before rollout, ship date]
    rule: the time left until the planned go-live is {}
    unit: "{} day(s)"
    range: [2, 60]
    step: 1
    estimate: true
    thresholds: [7, 14, 21, 30]
    says:
      - "the planned go-live for {release} is {value} away"
      - "{firm} plans to put {release} into production {value} from today"
      - "the countdown to the planned launch of {release} stands at {value}"
  replay_match:
    type: number
    name: the percentage of replayed orders that gave the expected result
    aliases: [replay match rate, regression test score, replay test result, share of simulated orders handled as expected, backtest pass rate, proportion of rerun orders that came out right]
    rule: the percentage of replayed orders that gave the expected result is {}
    unit: "{}%"
    range: [55, 100]
    step: 1
    thresholds: [75, 80, 85, 90]
    says:
      - "{value} of the orders replayed through {release} gave the expected result"
      - "in replay testing {release} produced the expected result on {value} of orders"
      - "the replay of past orders through {release} matched expectations in {value} of cases"
    shares:
      - "of all {whole} orders replayed through {release}, exactly {part} gave the expected result"
    near:
      - "the target set beforehand for {release} was that {value} of replayed orders should give the expected result"
  cancel_months:
    type: number
    name: the number of the last six months in which the algorithm's cancel rate was 10% or more
    aliases: [months of high cancellations, monthly cancel rates, cancellation history, how many months cancels reached 10%, how often many orders were pulled, order withdrawal rate by month]
    rule: the number of the last six months in which the algorithm's cancel rate was 10% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 10
    says:
      - "the cancel rate of {algorithm} was 10% or more in {value} of the last six months"
      - "{algorithm} cancelled at least 10% of its orders in {value} of the past six months"
      - "in {value} of the six latest months, {algorithm} ran a cancel rate at or above 10%"
    months:
      - "the cancel rates of {algorithm} for each of the last six months were {series}"

  kill_switch:
    type: boolean
    name: whether the algorithm has a dedicated kill switch
    aliases: [kill switch, emergency stop, panic button, instant shut-off control, off switch, way to halt the algo at once, emergency shutdown]
    varies: true
    yes:
      rule: the algorithm has a dedicated kill switch
      says:
        - "{algorithm} is fitted with a dedicated kill switch"
        - "an emergency stop button exists that shuts down {algorithm} and nothing else"
        - "{firm} built a kill switch just for {algorithm} and keeps it in service"
    no:
      rule: the algorithm has no dedicated kill switch
      says:
        - "{algorithm} runs without a kill switch of its own"
        - "no emergency stop exists specifically for {algorithm} alone"
        - "a dedicated kill switch is one control that {algorithm} lacks"
    near:
      - "{firm} has a firm-wide kill switch that halts all of its trading at once"
  machine_learning:
    type: boolean
    name: whether the algorithm uses machine learning
    aliases: [machine learning, ML model, AI component, learned or hand-written logic, artificial intelligence, neural network, trained model]
    varies: true
    yes:
      rule: the algorithm uses machine learning
      says:
        - "{algorithm} uses machine learning to time its orders"
        - "a neural network trained on past trades guides the decisions of {algorithm}"
        - "part of the logic in {algorithm} was not hand-written but learned by a model from data"
    no:
      rule: the algorithm does not use machine learning
      says:
        - "{algorithm} contains no machine learning of any kind"
        - "all the logic in {algorithm} is fixed, hand-written rules, with nothing learned from data"
        - "{firm} keeps every form of machine learning out of {algorithm}"
    near:
      - "{firm} uses machine learning in its trade surveillance system"
  vendor_code:
    type: boolean
    name: whether the algorithm contains code licensed from a vendor
    aliases: [vendor code, third-party software, licensed component, built in house or bought, bought-in software, outside supplier's library, externally sourced code]
    varies: true
    yes:
      rule: the algorithm contains code licensed from a vendor
      says:
        - "{algorithm} contains a block of code licensed from a vendor"
        - "{firm} pays a software supplier for the licence to a library inside {algorithm}"
        - "one module of {algorithm} is not home-grown but licensed from a software vendor"
    no:
      rule: the algorithm contains no code licensed from a vendor
      says:
        - "all the software in {algorithm} was developed in house and is owned outright by {firm}"
        - "nothing in the code of {algorithm} is licensed from any vendor"
        - "{algorithm} is entirely free of software licensed from outside suppliers"
  peer_reviewed:
    type: boolean
    name: whether a second developer has read through the release's code
    aliases: [peer review, code review, four-eyes check, second developer's read-through, checked by another programmer, colleague looked over the code, second pair of eyes]
    yes:
      rule: a second developer has read through the release's code
      says:
        - "a second developer has read through the code of {release}"
        - "a programmer other than the author went over {release} line by line"
        - "peer review of the code in {release} has been completed by a fellow developer"
    no:
      rule: no second developer has read through the release's code
      says:
        - "nobody except its author has read the code of {release}"
        - "the code of {release} is still waiting for a second developer to look at it"
        - "the developer who wrote {release} remains the only person to have seen its code"
    near:
      - "a second developer has read through the design note for {release}"
    planned:
      - "{firm} had scheduled a second developer's read-through of the code in {release} for last week"
  rollback_plan:
    type: boolean
    name: whether the release has a written rollback plan
    aliases: [rollback plan, back-out procedure, documented way to revert, reversal steps, undo instructions, fallback to the previous version, recovery plan for a failed update]
    yes:
      rule: the release has a written rollback plan
      says:
        - "a written rollback plan is on file for {release}"
        - "{firm} has documented the steps for undoing {release} and restoring the previous version"
        - "the runbook for {release} sets out how to back it out if it does not work"
    no:
      rule: the release has no written rollback plan
      says:
        - "nobody has written down a plan for rolling back {release}"
        - "the steps for undoing {release} remain entirely undocumented"
        - "{firm} has yet to put any back-out plan for {release} in writing"
    planned:
      - "the project timetable for {release} called for a rollback plan to be written by last week"
  can_short:
    type: boolean
    name: whether the algorithm is permitted to sell short
    aliases: [short selling permission, shorting enabled, long-only restriction, ability to open short positions, allowed to short, shorting banned, may sell what the customer does not own]
    varies: true
    yes:
      rule: the algorithm is permitted to sell short
      says:
        - "{firm} permits {algorithm} to sell short when a customer wishes"
        - "short sales are among the orders that {algorithm} is allowed to send"
        - "nothing bars {algorithm} from selling short, and the feature is enabled"
    no:
      rule: the algorithm is not permitted to sell short
      says:
        - "{algorithm} is barred from making any short sale"
        - "{algorithm} may sell only what the customer already owns, never going short"
        - "{firm} forbids short selling through {algorithm} in all circumstances"
  advertised:
    type: boolean
    name: whether the algorithm is advertised on the firm's website
    aliases: [website marketing, public promotion of the algo, online advertising, featured on the firm's site, publicised online, mentioned on the home page, web ads]
    varies: true
    yes:
      rule: the algorithm is advertised on the firm's website
      says:
        - "{firm} advertises {algorithm} on its public website"
        - "a page on the website of {firm} promotes {algorithm} to prospective customers"
        - "visitors to the website of {firm} cannot miss the banner marketing {algorithm}"
    no:
      rule: the algorithm is not advertised on the firm's website
      says:
        - "the website of {firm} makes no mention of {algorithm}"
        - "{firm} promotes {algorithm} only by word of mouth and never online"
        - "all marketing of {algorithm} is kept off the website of {firm}"
  colocated:
    type: boolean
    name: whether the algorithm runs in an exchange's data centre
    aliases: [colocation, co-lo hosting, where the servers are housed, hosted at the exchange, housed on exchange premises, rack space at the exchange, server location]
    varies: true
    yes:
      rule: the algorithm runs in an exchange's data centre
      says:
        - "{algorithm} runs on a server inside an exchange's data centre"
        - "{firm} hosts {algorithm} in rack space rented within the data centre of an exchange"
        - "the machine running {algorithm} is colocated in an exchange's own data hall"
    no:
      rule: the algorithm does not run in an exchange's data centre
      says:
        - "no part of {algorithm} runs in the data centre of any exchange"
        - "{algorithm} runs solely at a site that is miles from any exchange facility"
        - "every machine that runs {algorithm} is housed outside the exchanges' data centres"
  regulator_inquiry:
    type: boolean
    name: whether a regulator has asked about the algorithm in the past year
    aliases: [regulatory inquiry, questions from a regulator, regulator's information request, regulatory attention, contacted by the authorities, supervisor's query, letter from a watchdog]
    yes:
      rule: a regulator has asked about the algorithm in the past year
      says:
        - "a regulator asked {firm} about {algorithm} three months ago"
        - "{firm} received a regulator's letter last quarter with questions on {algorithm}"
        - "{algorithm} was the subject of a regulator's request for information last month"
    no:
      rule: no regulator has asked about the algorithm in the past year
      says:
        - "no regulator has ever put a question about {algorithm} to anyone"
        - "the last time that any regulator asked about {algorithm} was three years ago"
        - "regulators have been entirely silent on {algorithm} for the past eighteen months"
    near:
      - "a customer's auditor asked {firm} about {algorithm} two months ago"
  news_feed:
    type: boolean
    name: whether the algorithm reads a news feed
    aliases: [news feed input, headline data, use of newswires, news-driven signals, takes in headlines, press stories as an input, newswire connection]
    varies: true
    yes:
      rule: the algorithm reads a news feed
      says:
        - "{algorithm} reads a live news feed throughout the day"
        - "headlines from a newswire stream straight into {algorithm} as an input"
        - "{algorithm} relies on a feed of company news and will not start without one"
    no:
      rule: the algorithm reads no news feed
      says:
        - "no news feed of any kind is connected to {algorithm}"
        - "the only inputs to {algorithm} are prices, volumes and customer instructions"
        - "news is wholly excluded from the data that {algorithm} takes in"
  staged:
    type: boolean
    name: whether the release will be rolled out in stages
    aliases: [phased rollout, staged deployment, canary or big-bang launch, gradual introduction, gradual or all-at-once launch, step-by-step release, pilot before full launch]
    yes:
      rule: the release will be rolled out in stages
      says:
        - "{firm} will roll out {release} in three stages"
        - "{release} will start on a few symbols and be extended to the rest later"
        - "{release} will not reach all customers at once but one group after another"
    no:
      rule: the release will not be rolled out in stages
      says:
        - "{release} will go live everywhere at the same moment"
        - "{firm} will switch all customers and symbols to {release} in one single step"
        - "there will be no phasing of any kind in the rollout of {release}"
  guide_updated:
    type: boolean
    name: whether the user guide has been updated for the release
    aliases: [user guide update, customer documentation, revised manual, whether the docs are current, handbook rewritten, user instructions refreshed, help pages brought up to date]
    yes:
      rule: the user guide has been updated for the release
      says:
        - "the user guide has been updated to cover {release}"
        - "{firm} has finished revising the user manual for {release}"
        - "a new edition of the user guide already describes {release} in full"
    no:
      rule: the user guide has not been updated for the release
      says:
        - "the user guide has had no update for {release}"
        - "work on revising the user manual for {release} has yet to begin"
        - "the user guide remains untouched since before {release} was first proposed"
    planned:
      - "{firm} had set aside last week for updating the user guide to cover {release}"
  fixes_defect:
    type: boolean
    name: whether the release fixes a known defect
    aliases: [bug fix, defect correction, fix or pure enhancement, repair of a known fault, patches an error, corrects a glitch, resolves a reported problem]
    yes:
      rule: the release fixes a known defect
      says:
        - "{release} fixes a known defect in how prices are rounded"
        - "among other things, {release} repairs a display bug that staff had reported"
        - "a logged fault in {algorithm} will no longer occur because {release} corrects it"
    no:
      rule: the release fixes no known defect
      says:
        - "{release} consists purely of enhancements and repairs nothing"
        - "not one known bug or fault is corrected by {release}"
        - "defect fixes are entirely absent from the changes in {release}"
  shared_server:
    type: boolean
    name: whether the algorithm shares a server with another application
    aliases: [shared or dedicated server, shared hardware, co-tenancy on the host, other applications on the same machine, has its own machine, other programs on the same computer, sole use of the host]
    varies: true
    yes:
      rule: the algorithm shares a server with another application
      says:
        - "{algorithm} shares its server with a reporting application"
        - "two unrelated applications run on the same machine as {algorithm}"
        - "{algorithm} does not have its server to itself, since another application runs there"
    no:
      rule: the algorithm shares no server with another application
      says:
        - "{algorithm} has all of its server hardware entirely to itself"
        - "no other application runs on any machine that hosts {algorithm}"
        - "every server used by {algorithm} is reserved for that one application"
  hidden_orders:
    type: boolean
    name: whether the algorithm sends hidden orders
    aliases: [hidden orders, non-displayed orders, dark or lit order placement, undisplayed liquidity, concealed orders, orders invisible to the market, iceberg orders]
    varies: true
    yes:
      rule: the algorithm sends hidden orders
      says:
        - "{algorithm} sends hidden orders as part of its routine"
        - "some orders from {algorithm} are marked so that the market cannot see them"
        - "{algorithm} places a mix of displayed and hidden orders"
    no:
      rule: the algorithm sends no hidden orders
      says:
        - "every order from {algorithm} is displayed to the market in full"
        - "{algorithm} never sends an order that is wholly or partly hidden"
        - "hidden order types are all disabled for {algorithm}"
  self_trade_prevention:
    type: boolean
    name: whether self-trade prevention is switched on for the algorithm
    aliases: [self-trade prevention, STP setting, self-match protection, wash trade blocker, stops its own orders crossing, block on trading with itself, anti-internalisation setting]
    varies: true
    yes:
      rule: self-trade prevention is switched on for the algorithm
      says:
        - "self-trade prevention is switched on for {algorithm}"
        - "an active control ensures that orders from {algorithm} cannot trade with each other"
        - "{firm} runs {algorithm} with the setting that blocks self-trades enabled"
    no:
      rule: self-trade prevention is switched off for the algorithm
      says:
        - "{firm} runs {algorithm} with self-trade prevention disabled everywhere"
        - "no active control stops orders from {algorithm} from trading with each other"
        - "the setting that would block self-trades by {algorithm} is turned off"
  database_change:
    type: boolean
    name: whether the release requires a database change
    aliases: [database migration, schema change, DB update needed, changes to stored tables, tables need altering, new columns needed, data store modification]
    yes:
      rule: the release requires a database change
      says:
        - "{release} requires a change to the order database"
        - "{release} cannot run until two new columns are added to a database table"
        - "a database migration is a necessary step in installing {release}"
    no:
      rule: the release requires no database change
      says:
        - "{release} can be installed with every database left exactly as it is"
        - "no database needs to be altered in any way for {release}"
        - "{release} works with all existing databases in their present form, unmodified"
  logs_encrypted:
    type: boolean
    name: whether the algorithm's logs are encrypted
    aliases: [log encryption, encrypted audit trail, plain-text logging, protection of log files, log files scrambled, logs readable without a key, ciphered activity records]
    varies: true
    yes:
      rule: the algorithm's logs are encrypted
      says:
        - "all of the logs written by {algorithm} are encrypted"
        - "nobody can read the logs of {algorithm} without a decryption key"
        - "{firm} applies encryption to every log file that {algorithm} produces"
    no:
      rule: the algorithm's logs are not encrypted
      says:
        - "the logs of {algorithm} are all kept as unencrypted plain text"
        - "{firm} applies no encryption to any log that {algorithm} produces"
        - "encryption is turned off for every log file written by {algorithm}"
    near:
      - "the network links that carry customer orders to {algorithm} are encrypted"
  hiring_freeze:
    type: boolean
    name: whether the firm has a hiring freeze in place
    aliases: [hiring freeze, recruitment pause, headcount freeze, whether the firm is taking on staff, ban on new hires, recruiting suspended, halt to staffing]
    varies: true
    yes:
      rule: the firm has a hiring freeze in place
      says:
        - "{firm} has a hiring freeze in place across the business"
        - "{firm} has suspended all recruitment until further notice"
        - "by order of its management, {firm} may not take on any new staff for now"
    no:
      rule: the firm has no hiring freeze in place
      says:
        - "no part of {firm} is under any freeze on hiring"
        - "every department of {firm} is free to recruit as usual"
        - "{firm} has lifted its hiring freeze completely and is recruiting normally"

compose:
  titles:
    - "{firm} algorithm change policy"
    - "{firm} software release standard"
    - "{firm} electronic trading governance manual"
    - "Deployment procedures for trading algorithms"
  questions:
    - ask: "Which change board takes {release}?"
      outcomes: [the north board, the south board, the east board, the west board]
    - ask: "On which release track does {firm} place {release}?"
      outcomes: [the falcon track, the heron track, the osprey track, the plover track, the wren track]
    - ask: "Who countersigns the deployment record for {release}?"
      outcomes: [the product owner, the operations manager, the platform manager, the business manager]
    - ask: "Which budget bears the cost of deploying {release}?"
      outcomes: [the technology budget, the trading budget, the operations budget, the central budget]
