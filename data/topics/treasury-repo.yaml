format: 2
area: Derivatives and Treasuries
matter: trade
held_out: true

names:
  dealer: ["{word} Securities", "{word} Markets"]
  counterparty: ["{word} Group", "{word} Associates"]
  repo: "repo {number}"

intro:
  - "the dealer {dealer} is processing {repo}, a US Treasury repurchase agreement with its counterparty {counterparty} that opens with one issue as collateral"
  - "{repo} is a repurchase agreement between the dealer {dealer} and the counterparty {counterparty}, opening with one US Treasury issue as collateral"

background:
  - "{repo} is documented under a master repurchase agreement"
  - "the collateral for {repo} is held in book-entry form"
  - "interest on {repo} is calculated on the actual number of days over a 360-day year"
  - "the cash under {repo} is paid in US dollars"
  - "{dealer} takes its prices for the collateral in {repo} from an independent pricing service"
  - "the ticket for {repo} identifies the collateral by its CUSIP number"
  - "{dealer} records {repo} in its securities financing system"
  - "{counterparty} trades repos with several firms besides {dealer}"
  - "{dealer} holds a current list of the traders who may act for {counterparty}"
  - "{dealer} deals in agency securities as well as Treasuries in the wider market"
  - "the interest on {repo} is payable with the closing leg"
  - "{dealer} accounts for {repo} as a secured financing"
  - "{dealer} revalues the collateral in {repo} at the close of each business day"
  - "{counterparty} has named its operations manager as the contact for {repo}"
  - "{dealer} and {counterparty} each keep their own record of the repos between them"
  - "one salesperson at {dealer} covers {counterparty}"
  - "{dealer} follows the bond market's recommended holiday calendar"
  - "{dealer} includes {repo} in the positions that it reports to its risk department"

facts:
  counterparty_kind:
    type: category
    name: what kind of institution the counterparty is
    aliases: [counterparty type, institution type, counterparty sector, "whether the counterparty is a bank, a hedge fund or an insurer", client's industry, sort of organisation]
    rule: the counterparty is {}
    values:
      bank:
        label: a bank
        says:
          - "{counterparty} is a bank serving households and small businesses"
          - "{counterparty} is a savings bank whose business is deposits and mortgages"
      hedge_fund:
        label: a hedge fund
        says:
          - "{counterparty} is a hedge fund that pursues relative value strategies"
          - "{counterparty} is a privately offered hedge fund with a quantitative approach"
      insurer:
        label: an insurer
        says:
          - "{counterparty} is an insurer of commercial property and cargo"
          - "{counterparty} is a company that underwrites life insurance policies"
      other:
        says:
          - "{counterparty} is an electricity utility that runs power stations"
          - "{counterparty} is a non-financial company that builds farm machinery"
    near:
      - "the chair of {counterparty} also sits on the board of an insurer"
      - "most of the repo counterparties of {dealer} are banks"
  security_kind:
    type: category
    name: what type of Treasury security is the collateral
    aliases: [collateral type, security type, kind of Treasury, "whether the collateral is a bill, TIPS or a floater", class of government paper pledged, which sort of instrument backs the deal]
    rule: the collateral is {}
    values:
      bill:
        label: a Treasury bill
        says:
          - "the collateral for {repo} is a Treasury bill"
          - "{repo} is secured on a T-bill from a 52-week auction"
      tips:
        label: an inflation-protected Treasury
        says:
          - "the collateral for {repo} is an inflation-protected Treasury security"
          - "{repo} is secured on a fixed-coupon Treasury bond whose principal rises with consumer prices"
      floater:
        label: a floating-rate Treasury note
        says:
          - "the collateral for {repo} is a floating-rate Treasury note"
          - "{repo} is secured on a two-year Treasury note with fixed principal and a coupon rate that resets weekly"
      other:
        says:
          - "the collateral for {repo} is a 30-year fixed-coupon Treasury bond with no inflation protection"
          - "{repo} is secured on a ten-year Treasury note whose coupon and principal are both fixed in dollars"
    near:
      - "the largest Treasury position that {dealer} holds is in bills"
      - "{counterparty} has in the past invested in inflation-protected Treasury securities"
  domicile:
    type: category
    name: the counterparty's country of domicile
    aliases: [counterparty jurisdiction, legal domicile, where the counterparty is established, home country, nation of legal seat, domestic or foreign client]
    rule: the counterparty's country of domicile is {}
    values:
      us:
        label: the United States
        says:
          - "{counterparty} is legally domiciled in the United States"
          - "the legal home of {counterparty} is the American city of Boston"
      canada:
        label: Canada
        says:
          - "the country of domicile of {counterparty} is Canada"
          - "{counterparty} has its legal seat in Toronto, Canada"
      france:
        label: France
        says:
          - "{counterparty} is an entity established and domiciled in France"
          - "the legal home of {counterparty} is the French city of Lyon"
      other:
        says:
          - "{counterparty} has its legal seat in Zurich, Switzerland"
          - "the one country in which {counterparty} is domiciled is South Korea"
    near:
      - "the staff who trade for {counterparty} work in Montreal, Canada"
      - "{counterparty} keeps its securities with a custodian in the United States"

  cash:
    type: number
    name: the cash amount of the repo
    aliases: [cash amount, trade size, repo principal, purchase price, amount financed, loan size, money changing hands at the start]
    rule: the opening cash amount of the repo is {}
    unit: "${}"
    range: [5000000, 800000000]
    step: 1000000
    thresholds: [50000000, 100000000, 250000000, 500000000]
    says:
      - "the opening cash amount of {repo} is {value}"
      - "the opening leg of {repo} is for a cash sum of {value}"
      - "the cash principal lent under {repo} comes to {value}"
    sums:
      - "the entire opening cash amount of {repo} is booked as two lots, of {a} and {b}"
  term:
    type: number
    name: the term of the repo
    aliases: [repo term, tenor, days to maturity, how long the repo runs, duration of the deal, length of the financing]
    rule: the term of the repo is {}
    unit: "{} day(s)"
    range: [3, 140]
    step: 1
    thresholds: [14, 30, 60, 90]
    says:
      - "{repo} was agreed for a term of {value}"
      - "the repurchase date of {repo} comes {value} after its start date"
      - "from its opening leg to its closing leg, {repo} lasts {value}"
  haircut:
    type: number
    name: the haircut on the repo
    aliases: [haircut, collateral discount, margin percentage, overcollateralisation, valuation markdown, percentage knocked off the securities' value]
    rule: the haircut on the repo is {}
    unit: "{}%"
    range: [0.25, 6]
    step: 0.25
    thresholds: [1, 2, 3, 4]
    says:
      - "the haircut agreed for {repo} is set at {value}"
      - "{repo} applies a discount of {value} to the market value of the collateral"
      - "under {repo}, the collateral is counted at market value less a haircut of {value}"
    near:
      - "{dealer} applies a haircut of {value} on a repo with a firm other than {counterparty}"
  rate:
    type: number
    name: the repo rate
    aliases: [repo rate, interest rate on the cash, financing rate, pricing rate, yearly interest charged, cost of borrowing]
    rule: the annual repo rate is {}
    unit: "{}%"
    range: [1, 6.5]
    step: 0.05
    thresholds: [2, 3, 4, 5]
    says:
      - "the annual repo rate on {repo} is {value}"
      - "the cash lent under {repo} earns interest at {value} a year"
      - "{repo} was priced at a financing rate of {value} per annum"
    near:
      - "a different dealer once quoted {counterparty} an annual repo rate of {value}"
  trade_count:
    type: number
    name: how many repos the parties traded with each other last year
    aliases: [trade count, number of repos last year, trading frequency with the counterparty, past deal count, deals done together in the prior year, volume of past repos between them]
    rule: the number of repos that the dealer and the counterparty traded with each other last year is {}
    unit: "{}"
    range: [10, 450]
    step: 1
    thresholds: [50, 100, 200, 300]
    says:
      - "{dealer} and {counterparty} traded {value} repos with each other last year"
      - "last year's complete blotter at {dealer} lists {value} repos with {counterparty}"
      - "{counterparty} did a total of {value} repurchase agreements with {dealer} during last year"
    sums:
      - "{dealer} and {counterparty} traded {a} repos together in the first half of last year and {b} in the second"
  reserve:
    type: number
    name: the size of the dealer's liquidity reserve
    aliases: [liquidity reserve, liquidity buffer, dealer's liquid resources, liquidity pool, cash cushion, rainy-day liquid funds]
    varies: true
    rule: the dealer's liquidity reserve is {}
    unit: "${}"
    range: [300000000, 8000000000]
    step: 50000000
    thresholds: [1000000000, 2000000000, 3000000000, 5000000000]
    says:
      - "the liquidity reserve of {dealer} amounts to {value}"
      - "{dealer} keeps {value} in all set aside as its liquidity buffer"
      - "the whole pool that {dealer} holds in reserve for liquidity needs is worth {value}"
    sums:
      - "the liquidity reserve of {dealer} has just two parts, {a} in deposits and {b} in marketable securities"
    near:
      - "the funding plan of {dealer} set a target of {value} for its liquidity reserve"
  hit_rate:
    type: number
    name: the share of the dealer's quotes that were accepted last year
    aliases: [hit rate, quote acceptance rate, percentage of quotes that traded, hit ratio, quote win rate, proportion of prices taken up]
    rule: the share of the dealer's repo quotes that were accepted last year is {}
    unit: "{}%"
    range: [5, 70]
    step: 1
    thresholds: [20, 30, 40, 50]
    says:
      - "{value} of all the repo quotes that {dealer} gave last year were accepted"
      - "across the whole market, {dealer} turned {value} of its repo quotes into trades last year"
      - "customers took up {value} of the repo quotes made by {dealer} last year"
    shares:
      - "customers accepted {part} of the {whole} repo quotes that {dealer} gave in total last year"
  fail_months:
    type: number
    name: the number of the last six months in which the dealer's settlement fail rate was 4% or more
    aliases: [months of high settlement fails, monthly fail rate, fails history, months with fails at or above 4%, how often unsettled trades hit four percent, monthly failed deliveries]
    rule: the number of the last six months in which the dealer's settlement fail rate was 4% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 4
    says:
      - "the settlement fail rate of {dealer} was 4% or more in {value} of the last six months"
      - "{value} of the past six months saw at least 4% of the settlements of {dealer} fail"
      - "{value} of the last six months saw {dealer} fail on 4% or more of its settlements"
    months:
      - "month by month, the settlement fail rate of {dealer} over the last six months ran at {series}"

  dealer_lends:
    type: boolean
    name: whether the dealer is the cash lender
    aliases: [trade direction, repo or reverse repo, which side provides the cash, who borrows and who lends, who puts up the money, whether the dealer is lending or borrowing]
    yes:
      rule: the dealer is the cash lender
      says:
        - "{dealer} is the party lending the cash in {repo}"
        - "under {repo}, {counterparty} borrows money from {dealer} against the Treasuries"
        - "the funding in {repo} is provided by {dealer}, not by {counterparty}"
    no:
      rule: the dealer is not the cash lender
      says:
        - "{counterparty}, not {dealer}, is the cash lender in {repo}"
        - "under {repo}, {dealer} borrows money against Treasuries that it supplies"
        - "{dealer} uses {repo} to raise cash from {counterparty}"
  cleared:
    type: boolean
    name: whether the repo is centrally cleared
    aliases: [central clearing, CCP clearing, cleared or uncleared, whether a clearing house is involved, novated to a central counterparty, goes through FICC]
    yes:
      rule: the repo is centrally cleared
      says:
        - "{repo} is a centrally cleared transaction for both sides"
        - "a clearing house has accepted {repo} and stands between the two sides"
        - "{repo} has been taken on for clearing by a central counterparty"
    no:
      rule: the repo is not centrally cleared
      says:
        - "{repo} is not centrally cleared at any stage"
        - "{repo} stays outside every clearing house for its whole life"
        - "the two sides of {repo} face each other directly, with no clearing house involved"
    near:
      - "{dealer} is a member of a clearing house that clears Treasury repos"
    planned:
      - "the plan that {dealer} drew up before the trade called for {repo} to be submitted for central clearing"
  on_the_run:
    type: boolean
    name: whether the collateral is the newest issue of its kind
    aliases: [on-the-run status, on or off the run, latest auctioned issue, current or seasoned issue, benchmark issue, most recently sold Treasury]
    yes:
      rule: the collateral is the newest issue of its kind and maturity (on the run)
      says:
        - "the security behind {repo} is the on-the-run issue"
        - "the collateral in {repo} is the most recently auctioned issue of its kind and maturity"
        - "the Treasury has sold no newer issue of the same kind and maturity as the collateral in {repo}"
    no:
      rule: the collateral is not the newest issue of its kind and maturity (off the run)
      says:
        - "the security behind {repo} is an off-the-run issue"
        - "two newer issues of the same kind and maturity have followed the collateral in {repo}"
        - "a later issue has displaced the collateral in {repo} as the newest of its kind and maturity"
  substitution:
    type: boolean
    name: whether the collateral may be substituted
    aliases: [right of substitution, collateral swap right, whether other securities can replace the collateral, substitution clause, borrower can switch the securities, replacement of pledged bonds permitted]
    yes:
      rule: the repo allows the collateral to be substituted
      says:
        - "the terms of {repo} allow the collateral to be substituted"
        - "the cash borrower in {repo} may replace the collateral with other securities partway through"
        - "nothing stops the borrower under {repo} from exchanging the collateral for a different issue"
    no:
      rule: the repo does not allow the collateral to be substituted
      says:
        - "the terms of {repo} allow no substitution of collateral"
        - "the cash borrower in {repo} is barred from replacing the collateral with other securities"
        - "the borrower under {repo} has no right to switch the collateral for a different issue at any point"
  reuse:
    type: boolean
    name: whether the cash lender may reuse the collateral
    aliases: [rehypothecation, right of reuse, onward pledging, whether the lender can repledge the securities, re-use of the securities, lender allowed to lend them on]
    yes:
      rule: the cash lender may reuse the collateral
      says:
        - "the cash lender under {repo} may reuse the collateral"
        - "{repo} leaves the lender free to pledge the Treasuries onward in its own deals"
        - "{repo} places no restriction on the lender selling or repledging the securities it receives"
    no:
      rule: the cash lender may not reuse the collateral
      says:
        - "the cash lender under {repo} has no right to reuse the collateral"
        - "{repo} forbids the lender to sell, lend, repledge or otherwise use the securities it receives"
        - "the lender in {repo} must leave any collateral it holds unused in a segregated account"
  rollover:
    type: boolean
    name: whether the repo renews an earlier one
    aliases: [rollover, rolled trade, new money or renewal, extension of a maturing repo, continuation of a previous deal, refinancing of a prior trade]
    yes:
      rule: the repo renews an earlier repo
      says:
        - "{repo} is the renewal of an earlier repo between the same parties"
        - "the parties rolled a maturing trade over to create {repo}"
        - "{repo} is not new financing but the continuation of a previous repo"
    no:
      rule: the repo does not renew an earlier repo
      says:
        - "{repo} is not the renewal of any earlier repo"
        - "{repo} is fresh financing rather than the continuation of a previous trade"
        - "{repo} was struck from scratch rather than rolled over from a maturing deal"
  remote:
    type: boolean
    name: whether the dealer's trader agreed the repo from home
    aliases: [remote working, trader's location, home or office, off-premises trading, WFH, whether the trader was teleworking]
    yes:
      rule: the dealer's trader was working from home when the repo was agreed
      says:
        - "the trader at {dealer} was working from home when {repo} was agreed"
        - "the trader who struck {repo} for {dealer} did so from her own flat"
        - "the trader for {dealer} agreed {repo} not in the office but at his house"
    no:
      rule: the dealer's trader was not working from home when the repo was agreed
      says:
        - "the trader at {dealer} was not working from home when {repo} was agreed"
        - "the trader who struck {repo} for {dealer} did so from her seat on the trading floor"
        - "the trader for {dealer} was physically in the firm's office when he agreed {repo}"
    near:
      - "the trader who agreed {repo} for {dealer} is permitted to work from home two days a week"
  affiliate:
    type: boolean
    name: whether the counterparty is an affiliate of the dealer
    aliases: [affiliate status, inter-affiliate trade, related party, common ownership, intragroup trade, sister company, same parent group]
    yes:
      rule: the counterparty is an affiliate of the dealer
      says:
        - "{counterparty} is one of the affiliates of {dealer}"
        - "{dealer} and {counterparty} are both controlled by the same parent company"
        - "{counterparty} is no outsider to {dealer}, since one holding company owns and controls both"
    no:
      rule: the counterparty is not an affiliate of the dealer
      says:
        - "{counterparty} is not affiliated with {dealer} in any way"
        - "{dealer} and {counterparty} have no ties of ownership or control, direct or indirect"
        - "{counterparty} is an unrelated third party, wholly outside the corporate family of {dealer}"
  same_day_start:
    type: boolean
    name: whether the repo starts on its trade date
    aliases: [same-day start, T+0 or forward start, start date, when the opening leg is due, begins the day it is struck, immediate or delayed commencement]
    yes:
      rule: the repo starts on its trade date
      says:
        - "the start date of {repo} is its trade date"
        - "the opening leg of {repo} was set for the very day on which the deal was struck"
        - "{repo} is not forward-starting, since its agreement and its start share one calendar date"
    no:
      rule: the repo does not start on its trade date
      says:
        - "the start date of {repo} is later than its trade date"
        - "the opening leg of {repo} was set for two business days after the deal was struck"
        - "{repo} was agreed on one day to begin on the next"
  morning:
    type: boolean
    name: whether the repo was agreed before noon
    aliases: [time of execution, morning or afternoon trade, time of day, execution timestamp, struck before midday, a.m. or p.m. deal]
    yes:
      rule: the repo was agreed before noon, New York time
      says:
        - "{repo} was agreed before noon, New York time"
        - "the parties struck {repo} at a quarter past eight in the morning, New York time"
        - "it was not yet ten in the morning in New York when {repo} was agreed"
    no:
      rule: the repo was agreed at or after noon, New York time
      says:
        - "{repo} was not agreed until after noon, New York time"
        - "the parties struck {repo} at two in the afternoon, New York time"
        - "the afternoon was well under way in New York when {repo} was agreed"
    near:
      - "{dealer} and {counterparty} first discussed {repo} at half past seven in the morning, New York time"
  netting_opinion:
    type: boolean
    name: whether the dealer holds a netting opinion on the counterparty
    aliases: [netting opinion, legal opinion on close-out netting, netting enforceability advice, counsel's opinion on set-off, lawyer's letter on netting, written advice on offsetting]
    yes:
      rule: the dealer holds a legal opinion on netting that covers the counterparty
      says:
        - "{dealer} holds a legal opinion on netting that covers {counterparty}"
        - "a law firm's formal opinion on close-out netting against {counterparty} sits in the files of {dealer}"
        - "{dealer} has counsel's written opinion that netting would be enforceable against {counterparty}"
    no:
      rule: the dealer holds no legal opinion on netting that covers the counterparty
      says:
        - "{dealer} holds no legal opinion on netting that covers {counterparty}"
        - "{counterparty} falls outside every netting opinion in the possession of {dealer}"
        - "{dealer} has yet to obtain any lawyer's opinion on netting against {counterparty}"
    near:
      - "{dealer} holds a legal opinion on the power of {counterparty} to enter into repos"
    planned:
      - "{dealer} had planned to obtain a legal opinion on netting against {counterparty} last quarter"
  tax_form:
    type: boolean
    name: whether the dealer has a valid tax form from the counterparty
    aliases: [tax documentation, withholding certificate, W-8 or W-9 on file, tax form status, tax paperwork in order, unexpired tax certificate]
    varies: true
    yes:
      rule: the dealer has a valid tax form from the counterparty
      says:
        - "{dealer} has a valid tax form from {counterparty} on file"
        - "the tax certificate that {counterparty} gave {dealer} is in order and has not expired"
        - "{counterparty} has supplied {dealer} with tax paperwork that is complete and in force"
    no:
      rule: the dealer has no valid tax form from the counterparty
      says:
        - "{dealer} has no valid tax form from {counterparty}"
        - "the only tax form that {counterparty} ever gave {dealer} was unsigned and is therefore invalid"
        - "{dealer} is still waiting for its first tax form from {counterparty}"
    planned:
      - "{dealer} had scheduled the collection of a tax form from {counterparty} for last month"
  primary_dealer:
    type: boolean
    name: whether the dealer is a primary dealer
    aliases: [primary dealer status, New York Fed dealer list, primary dealership, primary dealer designation, on the Fed's primary list, official Fed trading partner]
    varies: true
    yes:
      rule: the dealer is a primary dealer
      says:
        - "{dealer} is a primary dealer in US government securities"
        - "the New York Fed's list of primary dealers includes {dealer}"
        - "{dealer} holds a primary dealership in the Treasury market"
    no:
      rule: the dealer is not a primary dealer
      says:
        - "{dealer} is not a primary dealer in any market"
        - "{dealer} is absent from every official list of primary dealers"
        - "{dealer} trades government debt without holding a primary dealership anywhere"
    near:
      - "{dealer} bids regularly at Treasury auctions"
  daily_statement:
    type: boolean
    name: whether the dealer sends the counterparty a statement every business day
    aliases: [daily statements, statement frequency, how often statements go out, daily position report, account summary each working day, how regularly the client gets a statement]
    varies: true
    yes:
      rule: the dealer sends the counterparty a statement every business day
      says:
        - "{dealer} sends {counterparty} a statement every business day"
        - "a position statement from {dealer} reaches {counterparty} each working morning"
        - "no business day ends without {dealer} emailing a statement to {counterparty}"
    no:
      rule: the dealer does not send the counterparty a statement every business day
      says:
        - "{dealer} does not send statements to {counterparty} on a daily basis"
        - "the only statement that {counterparty} gets from {dealer} is a monthly one"
        - "{dealer} sends statements to {counterparty} on Fridays only"
  cross_default:
    type: boolean
    name: whether the repo has a cross-default clause
    aliases: [cross-default provision, cross default, default trigger from other debts, whether a default elsewhere counts, failure to pay others triggers default, linked default term]
    yes:
      rule: the repo is subject to a cross-default clause
      says:
        - "the terms governing {repo} include a cross-default clause"
        - "a party's default on any of its other debts would count as a default under {repo}"
        - "the terms of {repo} treat a party's failure to pay its other lenders as a default"
    no:
      rule: the repo is not subject to a cross-default clause
      says:
        - "no cross-default clause of any kind applies to {repo}"
        - "a party's default under another agreement can never amount to a default under {repo}"
        - "the parties struck every cross-default provision out of the terms governing {repo}"
  trainee:
    type: boolean
    name: whether a trainee entered the ticket
    aliases: [trainee involvement, who keyed the ticket, trainee or qualified staff, ticket entered by a junior in training, keyed by an intern, input by an apprentice]
    yes:
      rule: a trainee entered the ticket for the repo
      says:
        - "a trainee at {dealer} entered the ticket for {repo}"
        - "the ticket for {repo} was typed in by a graduate who was still in training"
        - "the employee who keyed {repo} had not yet finished the desk's traineeship"
    no:
      rule: no trainee entered the ticket for the repo
      says:
        - "no trainee had any part in entering the ticket for {repo}"
        - "the ticket for {repo} was typed in by the veteran head of the desk alone"
        - "the one employee who keyed {repo} completed all training years ago"
  accounts:
    type: boolean
    name: whether the dealer has received the counterparty's latest financial statements
    aliases: [financial statements received, latest annual accounts, counterparty financials, annual report on file, newest financials delivered, most recent balance sheet supplied]
    yes:
      rule: the dealer has received the counterparty's latest financial statements
      says:
        - "{dealer} has received the latest financial statements of {counterparty}"
        - "the most recent set of accounts of {counterparty} is already in the hands of {dealer}"
        - "{counterparty} delivered its newest financial statements to {dealer} without needing a reminder"
    no:
      rule: the dealer has not received the counterparty's latest financial statements
      says:
        - "{dealer} has not received the latest financial statements of {counterparty}"
        - "the most recent set of accounts of {counterparty} has yet to reach {dealer}"
        - "{dealer} has only superseded financial statements for {counterparty} and is still chasing the newest"
    planned:
      - "{counterparty} had said that it would send {dealer} its latest financial statements by last week"
  portal:
    type: boolean
    name: whether the counterparty has a login to the dealer's online portal
    aliases: [portal access, client portal login, online account, web portal enrolment, website credentials, can sign in to the dealer's site]
    varies: true
    yes:
      rule: the counterparty has a login to the dealer's online portal
      says:
        - "{counterparty} has a login to the online portal of {dealer}"
        - "staff of {counterparty} sign in to the web portal of {dealer} with their employer's credentials"
        - "{counterparty} is an enrolled and active user of the online portal run by {dealer}"
    no:
      rule: the counterparty has no login to the dealer's online portal
      says:
        - "{counterparty} has no login to the online portal of {dealer}"
        - "nobody at {counterparty} has been given an account on the web portal of {dealer}"
        - "{counterparty} has yet to be set up as a user of the online portal run by {dealer}"
  currency_business:
    type: boolean
    name: whether the counterparty trades foreign exchange with the dealer
    aliases: [FX relationship, currency trading with the dealer, forex business, foreign exchange customer, buys or sells currencies, FX dealings]
    varies: true
    yes:
      rule: the counterparty trades foreign exchange with the dealer
      says:
        - "{counterparty} trades foreign exchange with {dealer} on a regular basis"
        - "{counterparty} buys and sells currencies with {dealer} most weeks"
        - "the dealings of {counterparty} with {dealer} cover not just repos but currency trades"
    no:
      rule: the counterparty does not trade foreign exchange with the dealer
      says:
        - "{counterparty} does no foreign exchange trading with {dealer}"
        - "repos are the only product that {counterparty} trades with {dealer}"
        - "{counterparty} takes every one of its currency trades to firms other than {dealer}"

compose:
  titles:
    - "{dealer} repo processing policy"
    - "{dealer} securities financing handbook"
    - "{dealer} standing instructions for Treasury repos"
    - Repo workflow routing procedure
  questions:
    - ask: "Which processing queue does {repo} join?"
      outcomes: [the granite queue, the marble queue, the slate queue, the quartz queue, the basalt queue]
    - ask: "Which group at {dealer} checks the file on {repo}?"
      outcomes: [financing support, transaction control, process assurance, desk administration]
    - ask: "In which internal report does {dealer} list {repo}?"
      outcomes: [the desk digest, the operations bulletin, the management summary, the activity register]
    - ask: "In which week of next month is the file on {repo} sampled?"
      outcomes: [the first week, the second week, the third week, the fourth week]
