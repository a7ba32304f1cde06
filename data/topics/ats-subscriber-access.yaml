format: 2
area: US equities and options
matter: client

names:
  ats: ["{word} Crossing", "{word} Match"]
  applicant: "applicant {number}"

intro:
  - "{ats}, an alternative trading system (ATS), is processing a request from {applicant} to become a subscriber"
  - "this file concerns the application by {applicant} for subscriber access to {ats}, an alternative trading system (ATS)"

background:
  - "{ats} offers matching at the midpoint of the national best bid and offer"
  - "{ats} does not display the orders resting in its book"
  - "the operator of {ats} is a registered broker-dealer"
  - "{ats} describes its order types in a public filing with the SEC"
  - "trades on {ats} are reported to a FINRA trade reporting facility"
  - "{ats} ranks orders first by price and then by time of arrival"
  - "{applicant} told {ats} that it hopes to reduce the market impact of its trades"
  - "{ats} lets subscribers set a minimum fill size on each order"
  - "{ats} invoices its subscribers monthly in arrears"
  - "{applicant} has named its head of trading as the contact for the application"
  - "{ats} gives each subscriber a monthly report on the quality of its executions"
  - "{ats} stops matching a stock whenever its listing exchange halts it"
  - "{ats} takes its reference prices from the consolidated market data feed"
  - "the operator of {ats} restricts subscribers' order information to the staff who need it"
  - "{applicant} asked {ats} how it handles trades that are clearly erroneous"
  - "{ats} gives subscribers written notice of changes to its order types"
  - "{ats} keeps the identity of each side of a trade from the other"
  - "{ats} competes for order flow with exchanges and with other alternative trading systems"

facts:
  business:
    type: category
    name: the applicant's main line of business
    aliases: [applicant type, kind of firm, subscriber category, "whether it is a broker, a bank or an asset manager", industry sector, what the applicant does for a living, principal activity]
    rule: the applicant's main business is {}
    values:
      brokerage:
        label: securities brokerage
        says:
          - "the main business of {applicant} is securities brokerage"
          - "{applicant} is first and foremost a stockbroker, with any other activity a sideline"
      banking:
        label: banking
        says:
          - "{applicant} is chiefly a bank that takes deposits and makes loans"
          - "nearly all of the business that {applicant} does is banking"
      asset_management:
        label: asset management
        says:
          - "{applicant} is primarily an asset manager running portfolios for outside investors"
          - "asset management is by far the largest line of business at {applicant}"
      other:
        says:
          - "the main business of {applicant} is writing property insurance"
          - "{applicant} is chiefly a reinsurer that underwrites storm and earthquake risks"
    near:
      - "{applicant} was founded by a group of former stockbrokers"
      - "the chair of {applicant} also sits on the board of an asset manager"
  head_office:
    type: category
    name: the country of the applicant's head office
    aliases: [applicant's jurisdiction, headquarters location, home country, where the applicant is based, HQ country, nation the applicant is run from]
    varies: true
    rule: the applicant's head office is in {}
    values:
      us:
        label: the United States
        says:
          - "{applicant} has its head office in the United States"
          - "{applicant} is run from its headquarters in Minneapolis, USA"
      switzerland:
        label: Switzerland
        says:
          - "the head office of {applicant} is in Zurich, Switzerland"
          - "{applicant} keeps its worldwide headquarters on Swiss soil"
      singapore:
        label: Singapore
        says:
          - "{applicant} gives an address in Singapore for its head office"
          - "the worldwide headquarters of {applicant} are located in Singapore"
      other:
        says:
          - "the head office of {applicant} is in Oslo, Norway"
          - "{applicant} is run from its worldwide headquarters in Brazil"
    near:
      - "{applicant} has a sales office in Singapore"
      - "the board of {applicant} held its most recent meeting in Switzerland"
  connection:
    type: category
    name: how the applicant will connect to the ATS
    aliases: [connection method, connectivity type, network link, "cross-connect, leased line or VPN", means of linking up, how the applicant plugs in, access technology]
    rule: the applicant will connect by {}
    values:
      cross_connect:
        label: a data-centre cross-connect
        says:
          - "the only link from {applicant} to {ats} will be a data-centre cross-connect"
          - "{applicant} will reach {ats} solely through a cross-connect cable inside the data centre"
      leased_line:
        label: a leased line
        says:
          - "{applicant} will connect to {ats} over a leased line and nothing else"
          - "a line leased from a telephone carrier will be the sole link for {applicant}"
      vpn:
        label: an internet VPN
        says:
          - "{applicant} will reach {ats} only through a VPN over the public internet"
          - "an internet VPN is the single means of connection chosen by {applicant}"
      other:
        says:
          - "{applicant} will connect to {ats} solely by its own private microwave radio link"
          - "the only connection for {applicant} will be a private wireless link, which it owns and runs itself"
    near:
      - "most of the existing subscribers to {ats} connect by a data-centre cross-connect"

  capital:
    type: number
    name: the amount of the applicant's capital
    aliases: [total capital, capital base, applicant's own funds, how well capitalised the applicant is, net worth, shareholders' equity, financial resources]
    varies: true
    rule: the applicant's capital is {}
    unit: "${} million"
    range: [5, 500]
    step: 5
    thresholds: [50, 100, 150, 250]
    says:
      - "the capital of {applicant} stands at {value} in total"
      - "{applicant} operates on a total capital base of {value}"
      - "all told, {applicant} has {value} of capital behind its business"
    sums:
      - "the capital of {applicant} consists entirely of {a} paid in by owners and {b} in retained earnings"
    near:
      - "the business plan of {applicant} set a capital target of {value}"
  daily_volume:
    type: number
    name: the applicant's expected daily share volume on the ATS
    aliases: [expected volume, projected daily shares, forecast ADV, how much the applicant plans to trade, anticipated turnover per day, estimated daily trading quantity]
    rule: the applicant's expected daily volume on the ATS is {}
    unit: "{} share(s)"
    range: [20000, 2000000]
    step: 10000
    estimate: true
    thresholds: [100000, 250000, 500000, 1000000]
    says:
      - "{applicant} expects to trade {value} a day on {ats}"
      - "the forecast for {applicant} puts its daily volume on {ats} at {value}"
      - "{ats} can expect daily volume of {value} from {applicant}"
    sums:
      - "the daily volume expected from {applicant} on {ats} is {a} before noon and {b} in the rest of the day"
    near:
      - "the average existing subscriber trades {value} a day on {ats}"
  logins:
    type: number
    name: the number of user logins requested
    aliases: [login count, number of users, user IDs requested, how many seats the applicant wants, sign-on accounts needed, credentials to be issued]
    rule: the number of user logins requested is {}
    unit: "{}"
    range: [2, 50]
    step: 1
    thresholds: [10, 15, 20, 30]
    says:
      - "{applicant} has requested {value} user logins in total"
      - "the application from {applicant} asks for {value} separate user logins"
      - "{ats} is asked to issue {value} user logins altogether to {applicant}"
    sums:
      - "{applicant} wants user logins for just two teams, {a} for trading and {b} for support"
  deposit:
    type: number
    name: the security deposit that the applicant has offered
    aliases: [security deposit, deposit amount, good-faith deposit, money offered up front, down payment, sum pledged as surety]
    rule: the security deposit offered is {}
    unit: "${}"
    range: [5000, 400000]
    step: 1000
    thresholds: [25000, 50000, 100000, 200000]
    says:
      - "{applicant} has offered a security deposit of {value}"
      - "the sum that {applicant} proposes to lodge with {ats} as a security deposit is {value}"
      - "the offer from {applicant} sets its total security deposit at {value}"
    sums:
      - "{applicant} offers to pay its whole security deposit in two instalments, of {a} and {b}"
    near:
      - "the last firm to join {ats} lodged a security deposit of {value}"
  other_venues:
    type: number
    name: the number of other venues on which the applicant trades
    aliases: [venue count, other venue memberships, how many markets it already uses, existing trading venues, count of exchanges already used, number of marketplaces joined]
    varies: true
    rule: the number of other venues on which the applicant trades is {}
    unit: "{}"
    range: [2, 30]
    step: 1
    thresholds: [5, 10, 15, 20]
    says:
      - "leaving {ats} aside, {applicant} trades on {value} venues"
      - "{applicant} is active on {value} trading venues other than {ats}"
      - "the full list of other venues where {applicant} trades has {value} entries"
  days_pending:
    type: number
    name: how long ago the application was submitted
    aliases: [age of the application, days pending, submission date, time since filing, how long the request has been waiting, date the applicant applied]
    rule: the time since the application was submitted is {}
    unit: "{} day(s)"
    range: [3, 120]
    step: 1
    thresholds: [15, 30, 45, 60]
    says:
      - "{applicant} submitted its application to {ats} {value} ago"
      - "the application from {applicant} has been pending for {value} since submission"
      - "the time elapsed since {applicant} filed its application is {value}"
  test_pass_rate:
    type: number
    name: the percentage of the applicant's test messages that passed
    aliases: [test pass rate, conformance test score, certification result, share of test messages accepted, trial message success rate, proportion of successful tests]
    rule: the percentage of the applicant's test messages that passed is {}
    unit: "{}%"
    range: [50, 100]
    step: 1
    thresholds: [70, 80, 85, 90]
    says:
      - "{value} of the test messages sent by {applicant} passed"
      - "the pass rate across all test messages from {applicant} was {value}"
      - "{ats} gave a passing mark to {value} of the test messages from {applicant}"
    shares:
      - "the standard test pack had {applicant} send {whole} messages in all, and exactly {part} of them passed"
  share_months:
    type: number
    name: the number of the last six months in which the ATS's market share in its busiest stock was 5% or more
    aliases: [months at 5% market share, ATS's monthly market share, volume share history in the busiest stock, fair access volume months, how often the ATS reached five percent, monthly slice of trading in its most active name]
    rule: the number of the last six months in which the ATS's market share in its busiest stock was 5% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 5
    says:
      - "{ats} had a market share of 5% or more in its busiest stock in {value} of the last six months"
      - "in {value} of the past six months, {ats} handled at least 5% of all trading in its busiest stock"
      - "the market share of {ats} in its busiest stock reached or topped 5% in {value} of the last six months"
    months:
      - "month by month over the last six months, the market share of {ats} in its busiest stock was {series}"

  affiliate:
    type: boolean
    name: whether the applicant is an affiliate of the ATS's operator
    aliases: [affiliate status, common ownership with the operator, related party, same corporate group, sister company of the operator, shared parent company]
    varies: true
    yes:
      rule: the applicant is an affiliate of the ATS's operator
      says:
        - "{applicant} is an affiliate of the company that operates {ats}"
        - "{applicant} and the operator of {ats} are sister companies under one controlling parent"
        - "{applicant} belongs to the same corporate group as the operator of {ats}"
    no:
      rule: the applicant is not an affiliate of the ATS's operator
      says:
        - "{applicant} has no tie of ownership or control to the operator of {ats}"
        - "{applicant} and the operator of {ats} are wholly unrelated businesses"
        - "{applicant} is entirely independent of the corporate group that operates {ats}"
  fined:
    type: boolean
    name: whether a regulator has fined the applicant in the past three years
    aliases: [regulatory fine, disciplinary history, enforcement record, recent monetary penalty, penalised by a watchdog, financial sanction from an authority]
    yes:
      rule: a regulator has fined the applicant in the past three years
      says:
        - "a regulator fined {applicant} last year over a late filing"
        - "{applicant} was handed a regulatory fine eighteen months ago"
        - "a regulator imposed a cash penalty on {applicant} earlier this year"
    no:
      rule: no regulator has fined the applicant in the past three years
      says:
        - "no regulator anywhere has ever imposed a fine on {applicant}"
        - "the most recent regulatory fine against {applicant} dates from nine years ago"
        - "{applicant} has stayed free of regulatory fines throughout the past five years"
    near:
      - "a regulator sent {applicant} a written warning last year"
  listed:
    type: boolean
    name: whether the applicant's own shares are publicly traded
    aliases: [public or private company, stock exchange listing, listed status, publicly held, quoted company, whether the applicant has floated]
    varies: true
    yes:
      rule: the applicant's own shares are publicly traded
      says:
        - "the shares of {applicant} itself are publicly traded"
        - "anyone can buy stock in {applicant} on a public exchange"
        - "{applicant} is a listed company whose stock changes hands on an exchange daily"
    no:
      rule: the applicant's own shares are not publicly traded
      says:
        - "{applicant} is privately held, with no public market for its shares"
        - "stock in {applicant} can change hands only by private agreement"
        - "none of the shares issued by {applicant} trade on any public market"
    near:
      - "{applicant} has issued bonds that are publicly traded"
  algorithmic:
    type: boolean
    name: whether the applicant will use algorithms to generate orders
    aliases: [algorithmic trading, algo use, automated or manual order generation, computer-generated flow, program-driven orders, robot trading]
    yes:
      rule: the applicant will use algorithms to generate orders
      says:
        - "{applicant} will use algorithms to generate its orders on {ats}"
        - "trading programs will create orders for {applicant} with no person involved"
        - "some of the orders from {applicant} will be produced automatically by its trading algorithms"
    no:
      rule: the applicant will not use algorithms to generate orders
      says:
        - "every order from {applicant} will be decided and typed in by a person"
        - "no algorithm will play any part in creating orders for {applicant}"
        - "{applicant} will originate all of its orders on {ats} purely by hand"
  agreement_signed:
    type: boolean
    name: whether the applicant has signed the subscriber agreement
    aliases: [subscriber agreement status, signed contract, executed user agreement, signature on the subscriber terms, whether the contract was executed, membership contract countersigned]
    yes:
      rule: the applicant has signed the subscriber agreement
      says:
        - "{applicant} has signed the subscriber agreement for {ats}"
        - "{ats} holds a subscriber agreement bearing the signature of {applicant}"
        - "{applicant} returned the subscriber agreement fully signed, with nothing left to add"
    no:
      rule: the applicant has not signed the subscriber agreement
      says:
        - "{applicant} has yet to sign the subscriber agreement for {ats}"
        - "the subscriber agreement is still awaiting a signature from {applicant}"
        - "nobody has signed the subscriber agreement on behalf of {applicant}"
    near:
      - "{applicant} has signed a confidentiality agreement with the operator of {ats}"
    planned:
      - "{applicant} had scheduled the signing of the subscriber agreement for yesterday"
  cancel_on_disconnect:
    type: boolean
    name: whether the applicant has chosen cancel-on-disconnect
    aliases: [cancel-on-disconnect setting, COD election, auto-cancel when the session drops, what happens to orders on an outage, orders pulled if the line drops, automatic purge on logout]
    yes:
      rule: the applicant has chosen cancel-on-disconnect
      says:
        - "{applicant} ticked the box for cancel-on-disconnect on its application"
        - "{applicant} has elected to have its open orders cancelled whenever its session disconnects"
        - "{applicant} has opted for automatic cancellation, so none of its orders will survive a disconnection"
    no:
      rule: the applicant has not chosen cancel-on-disconnect
      says:
        - "{applicant} turned down the cancel-on-disconnect feature that {ats} offers"
        - "{applicant} has elected to keep all its orders live whenever its session disconnects"
        - "cancel-on-disconnect will be switched off for {applicant} at its own request"
  drop_copy:
    type: boolean
    name: whether the applicant has asked for a drop-copy feed
    aliases: [drop copy, duplicate execution feed, drop-copy request, copy of trade reports, mirror feed of fills, dropcopy ordered]
    yes:
      rule: the applicant has asked for a drop-copy feed
      says:
        - "{applicant} has asked {ats} for a drop-copy feed"
        - "a drop-copy feed of its executions is among the services {applicant} ordered"
        - "{applicant} told {ats} that it cannot do without a drop-copy feed and requested one"
    no:
      rule: the applicant has not asked for a drop-copy feed
      says:
        - "{applicant} has made no request for a drop-copy feed"
        - "{applicant} declined the drop-copy feed each time {ats} offered it"
        - "a drop-copy feed is absent from the complete list of services that {applicant} has requested"
  refused_elsewhere:
    type: boolean
    name: whether another venue has ever refused the applicant access
    aliases: [prior access denial, rejected elsewhere, earlier refusal by a venue, turned down by another market, denied entry by an exchange, previously turned away]
    yes:
      rule: another venue has at some time refused the applicant access
      says:
        - "a venue other than {ats} once refused {applicant} access"
        - "{applicant} was turned down when it applied to join a different trading venue"
        - "an exchange would not admit {applicant} when it sought access two years ago"
    no:
      rule: no other venue has ever refused the applicant access
      says:
        - "no other venue has ever turned {applicant} away"
        - "every request for access that {applicant} has made to other venues was granted"
        - "{applicant} has been admitted at the first attempt by each other venue it ever approached"
  statements_supplied:
    type: boolean
    name: whether the applicant has supplied its latest annual report
    aliases: [annual report submission, yearly report received, latest annual accounts on file, delivery of the annual report, yearly financials handed over, most recent accounts sent in]
    yes:
      rule: the applicant has supplied its latest annual report
      says:
        - "{applicant} has supplied its latest annual report to {ats}"
        - "the newest annual report of {applicant} came enclosed with its application"
        - "{ats} has received from {applicant} a full copy of its most recent annual report"
    no:
      rule: the applicant has not supplied its latest annual report
      says:
        - "{ats} is still waiting for {applicant} to send its latest annual report"
        - "{applicant} has given {ats} no annual report for any year"
        - "the only annual report {applicant} has sent is an old one, since superseded"
    planned:
      - "{applicant} had said at the outset that it would give {ats} its latest annual report"
  cyber_breach:
    type: boolean
    name: whether the applicant has suffered a cyber breach in the past year
    aliases: [cyber incident, data breach, hacking history, information security breach, whether the applicant was hacked, computer intrusion]
    yes:
      rule: the applicant has suffered a cyber breach in the past year
      says:
        - "{applicant} suffered a cyber breach four months ago"
        - "hackers broke into the email system of {applicant} last quarter"
        - "intruders stole staff records from the computers of {applicant} six months ago"
    no:
      rule: the applicant has suffered no cyber breach in the past year
      says:
        - "{applicant} has had no cyber breach of any kind in the past two years"
        - "the last cyber breach at {applicant} happened seven years ago"
        - "every system at {applicant} has remained free of cyber breaches throughout the past twelve months"
  backup_site:
    type: boolean
    name: whether the applicant has a disaster recovery site
    aliases: [disaster recovery site, DR location, backup facility, standby premises, fallback office, business continuity location]
    varies: true
    yes:
      rule: the applicant has a disaster recovery site
      says:
        - "{applicant} maintains a disaster recovery site across town"
        - "{applicant} keeps a standby facility ready to take over if disaster strikes its main one"
        - "a disaster would not stop {applicant}, which has a recovery site to move to"
    no:
      rule: the applicant has no disaster recovery site
      says:
        - "{applicant} operates without any disaster recovery site, owned or rented"
        - "{applicant} would have nowhere to move its operations after a disaster"
        - "a disaster recovery site is something that {applicant} lacks"
  short_sales:
    type: boolean
    name: whether the applicant intends to sell short on the ATS
    aliases: [short selling plans, shorting, long-only or not, short sale orders, plans to go short, selling borrowed stock]
    yes:
      rule: the applicant intends to sell short on the ATS
      says:
        - "{applicant} intends to sell short on {ats} from time to time"
        - "the orders that {applicant} plans to send to {ats} include short sales"
        - "{applicant} will not limit itself to long sales and plans to short stocks on {ats}"
    no:
      rule: the applicant does not intend to sell short on the ATS
      says:
        - "{applicant} has ruled out making any short sale on {ats}"
        - "every sale that {applicant} plans on {ats} will be a long sale, never a short one"
        - "short selling forms no part of what {applicant} plans to do on {ats}"
  evening_session:
    type: boolean
    name: whether the applicant wants access to the evening session
    aliases: [evening session access, after-hours trading, extended hours request, late trading session, night trading, post-close trading interest]
    yes:
      rule: the applicant wants access to the evening session
      says:
        - "{applicant} wants access to the evening session on {ats}"
        - "{applicant} has asked to trade on {ats} in both the daytime and evening sessions"
        - "daytime access alone is not enough for {applicant}, which seeks the evening session too"
    no:
      rule: the applicant does not want access to the evening session
      says:
        - "{applicant} wants to use {ats} in the daytime session only"
        - "{applicant} has no interest in the evening session on {ats}"
        - "{applicant} asked {ats} to leave the evening session out of its access"
  referred:
    type: boolean
    name: whether an existing subscriber referred the applicant
    aliases: [subscriber referral, introduction by a member, source of the lead, who referred the applicant, recommended by a current participant, introduced by an existing user]
    yes:
      rule: an existing subscriber referred the applicant
      says:
        - "an existing subscriber referred {applicant} to {ats}"
        - "{applicant} came to {ats} on the introduction of a current subscriber"
        - "one of the present subscribers to {ats} put {applicant} forward for membership"
    no:
      rule: no existing subscriber referred the applicant
      says:
        - "{applicant} approached {ats} without a referral from anyone"
        - "no subscriber had any hand in bringing {applicant} to {ats}"
        - "the only referral of {applicant} came from a lawyer unconnected with any subscriber to {ats}"
  upgrade_scheduled:
    type: boolean
    name: whether the ATS has a matching engine upgrade scheduled for this quarter
    aliases: [matching engine upgrade, planned system change at the ATS, platform upgrade timing, engine release schedule, planned engine update, new version of the matching software]
    yes:
      rule: the ATS has a matching engine upgrade scheduled for this quarter
      says:
        - "{ats} has a matching engine upgrade scheduled for this quarter"
        - "{ats} is booked to move to an improved matching engine before this quarter ends"
        - "the calendar at {ats} sets a matching engine upgrade for the current quarter's last weekend"
    no:
      rule: the ATS has no matching engine upgrade scheduled for this quarter
      says:
        - "{ats} has scheduled no upgrade to its matching engine for this quarter"
        - "the matching engine at {ats} is set to stay unchanged for the whole of this quarter"
        - "the only matching engine upgrade on the calendar at {ats} is a year away"
  compliance_head_changed:
    type: boolean
    name: whether the applicant has changed its head of compliance in the past year
    aliases: [CCO turnover, new compliance chief, change of chief compliance officer, tenure of the compliance head, compliance director replaced, new CCO appointed]
    yes:
      rule: the applicant has changed its head of compliance in the past year
      says:
        - "{applicant} replaced its head of compliance five months ago"
        - "a new compliance chief took over from the old one at {applicant} last quarter"
        - "the person who led compliance at {applicant} six months ago has since handed over to a successor"
    no:
      rule: the applicant has not changed its head of compliance in the past year
      says:
        - "the same person has headed compliance at {applicant} for the past four years"
        - "{applicant} has had no change of compliance chief in the last twelve months"
        - "the head of compliance at {applicant} has held the post continuously for the last three years"
  insured:
    type: boolean
    name: whether the applicant has professional liability insurance
    aliases: [professional liability cover, "E&O insurance", indemnity policy, insurance status, errors and omissions cover, professional indemnity coverage]
    varies: true
    yes:
      rule: the applicant has professional liability insurance
      says:
        - "{applicant} has a professional liability insurance policy in force"
        - "an insurer covers {applicant} against claims of professional liability"
        - "the professional liability cover of {applicant} is current and has never lapsed"
    no:
      rule: the applicant has no professional liability insurance
      says:
        - "{applicant} carries no insurance at all against professional liability"
        - "{applicant} let its only professional liability policy lapse and remains uninsured for that risk"
        - "{applicant} is wholly uninsured against claims of professional liability"
    near:
      - "{applicant} has insurance in force against fire and flood damage"
  site_visit:
    type: boolean
    name: whether the ATS's staff have visited the applicant's premises
    aliases: [site visit, on-site due diligence, in-person inspection, visit to the applicant's offices, premises inspected, whether staff went to see the applicant]
    yes:
      rule: the ATS's staff have visited the applicant's premises
      says:
        - "staff from {ats} have visited the premises of {applicant}"
        - "two employees of {ats} spent an afternoon inside the offices of {applicant}"
        - "{applicant} has hosted a team from {ats} in person at its own building"
    no:
      rule: the ATS's staff have not visited the applicant's premises
      says:
        - "nobody from {ats} has ever set foot on the premises of {applicant}"
        - "the staff of {ats} know the premises of {applicant} only from photographs, having never gone there"
        - "staff of {ats} have yet to make a first visit to any office of {applicant}"
    planned:
      - "{ats} had scheduled a visit by its staff to the premises of {applicant} for yesterday"
  lawsuit:
    type: boolean
    name: whether the applicant is a defendant in a pending lawsuit
    aliases: [pending litigation, open court case, whether the applicant is being sued, outstanding legal claims, ongoing legal action, unresolved court proceedings]
    varies: true
    yes:
      rule: the applicant is a defendant in a pending lawsuit
      says:
        - "{applicant} is the defendant in a pending lawsuit over an office lease"
        - "a former supplier is suing {applicant}, and the case remains open"
        - "the court has not yet decided a live claim brought against {applicant} by a landlord"
    no:
      rule: the applicant is not a defendant in any pending lawsuit
      says:
        - "no lawsuit is pending against {applicant} in any court"
        - "nobody anywhere is suing {applicant} at the present time"
        - "every court case ever brought against {applicant} has been closed for good"
    near:
      - "{applicant} is the claimant in a pending lawsuit against a building contractor"

compose:
  titles:
    - "{ats} subscriber access standards"
    - "{ats} onboarding procedures"
    - "{ats} participant admission rule"
    - "Venue manual for new subscribers"
  questions:
    - ask: "Which panel considers the application from {applicant}?"
      outcomes: [the harbour panel, the meadow panel, the summit panel, the valley panel]
    - ask: "Which fee schedule would {ats} apply to {applicant}?"
      outcomes: [the copper schedule, the cobalt schedule, the nickel schedule, the zinc schedule, the iron schedule]
    - ask: "In which month does the annual file review for {applicant} fall?"
      outcomes: [the February review, the May review, the August review, the November review]
    - ask: "Which team at {ats} takes charge of the file on {applicant}?"
      outcomes: [member services, market operations, the business office, the client coverage team]
