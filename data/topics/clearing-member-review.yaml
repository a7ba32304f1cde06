format: 2
area: Derivatives and Treasuries

names:
  clearinghouse: ["{word} Clearing", "{word} Clear"]
  member: ["{word} Group", "{word} Holdings"]

intro:
  - "the clearing house {clearinghouse} is planning its periodic review of {member}, one of its clearing members"
  - "{member} is a clearing member of the clearing house {clearinghouse}, which has opened a routine file on it"

background:
  - "{clearinghouse} becomes the buyer to every seller and the seller to every buyer in the trades that it accepts"
  - "{clearinghouse} sets initial margin with a model based on historical simulation"
  - "{clearinghouse} marks the positions of {member} to market at the end of each business day"
  - "{member} receives its position reports from {clearinghouse} by secure file transfer"
  - "{clearinghouse} collects and pays cash through a panel of settlement banks"
  - "the membership agreement of {member} incorporates the rulebook of {clearinghouse}"
  - "{clearinghouse} consults its members before it changes its rulebook"
  - "{clearinghouse} publishes a quarterly disclosure of its own financial resources"
  - "{member} has named a senior manager as its contact for the review"
  - "{clearinghouse} bills {member} for clearing fees once a month"
  - "{clearinghouse} will share a draft of its findings with {member} for factual comment"
  - "{clearinghouse} treats what members tell it in a review as confidential"
  - "{clearinghouse} puts some of its own money ahead of its members' in its default waterfall"
  - "{clearinghouse} takes its daily settlement prices from the markets that it serves"
  - "{member} has given {clearinghouse} a list of the people authorised to instruct it"
  - "{clearinghouse} announces changes to its margin parameters by circular"
  - "{clearinghouse} identifies the trades of {member} by a three-letter member code"
  - "{clearinghouse} nets the payments due to and from {member} in each currency"

facts:
  main_business:
    type: category
    name: the member's main business
    aliases: [member type, kind of firm, line of business, "whether the member is a bank, a broker or a proprietary trader", industry sector, principal activity]
    rule: the member's main business is {}
    values:
      banking:
        label: banking
        says:
          - "the main business of {member} is commercial banking"
          - "{member} is first and foremost a bank that takes deposits and makes loans"
      brokerage:
        label: brokerage
        says:
          - "the main business of {member} is futures brokerage"
          - "{member} is chiefly a broker, executing orders for customers in return for commission"
      proprietary:
        label: proprietary trading
        says:
          - "the main business of {member} is proprietary trading"
          - "{member} exists chiefly to trade its own money for its own profit"
      other:
        says:
          - "the main business of {member} is writing life insurance"
          - "{member} is first and foremost a reinsurer of storm and earthquake risks"
    near:
      - "{member} was founded by a group of former proprietary traders"
      - "the chair of {member} also sits on the board of a commercial bank"
  incorporation:
    type: category
    name: the member's country of incorporation
    aliases: [member jurisdiction, where the member is incorporated, legal domicile, home country, nation of registration, where the company was legally formed]
    rule: the member's country of incorporation is {}
    values:
      us:
        label: the United States
        says:
          - "{member} is a company incorporated in the United States"
          - "{member} was formed, and remains chartered, under the law of the US state of Delaware"
      germany:
        label: Germany
        says:
          - "the country of incorporation of {member} is Germany"
          - "{member} is a company formed and existing under German law"
      singapore:
        label: Singapore
        says:
          - "{member} is incorporated in the Republic of Singapore"
          - "{member} owes its legal existence to a certificate of incorporation issued in Singapore"
      other:
        says:
          - "{member} is a company formed and existing under the law of Sweden"
          - "the only country in which {member} is incorporated is Brazil"
    near:
      - "{member} has its largest office in Singapore"
      - "the board of {member} usually meets in Germany"
  top_product:
    type: category
    name: the member's largest product group
    aliases: [main product cleared, biggest asset class, top contract group by volume, what the member mostly clears, most heavily cleared contracts, dominant product line]
    varies: true
    rule: the member's largest product group by cleared volume is {}
    values:
      rates:
        label: interest rate contracts
        says:
          - "interest rate contracts are the largest product group of {member} by cleared volume"
          - "{member} clears more interest rate futures than all other products put together"
      equity:
        label: equity index contracts
        says:
          - "equity index contracts top the list of what {member} clears by volume"
          - "most of the volume that {member} clears is in stock index futures"
      energy:
        label: energy contracts
        says:
          - "{member} clears a greater volume of energy contracts than of any other product group"
          - "crude oil and natural gas futures make up most of the cleared volume of {member}"
      other:
        says:
          - "wheat and corn futures make up most of the cleared volume of {member}"
          - "{member} clears more gold and silver futures than all other products put together"
    near:
      - "interest rate contracts are the largest product group by volume at {clearinghouse} as a whole"
      - "energy contracts were the first products that {member} ever cleared"

  capital:
    type: number
    name: the member's capital
    aliases: [capital level, total capital, size of the capital base, own funds, net worth, shareholders' equity]
    varies: true
    rule: the member's total capital is {}
    unit: "${}"
    range: [60000000, 1800000000]
    step: 5000000
    thresholds: [250000000, 500000000, 750000000, 1000000000]
    says:
      - "the total capital of {member} stands at {value}"
      - "{member} runs its business on a capital base of {value} in all"
      - "counting every class of capital, {member} has {value}"
    sums:
      - "the capital of {member} consists solely of {a} in paid-in capital and {b} in reserves"
    near:
      - "the business plan of {member} set a capital target of {value}"
  default_fund:
    type: number
    name: the member's default fund contribution
    aliases: [default fund contribution, guaranty fund deposit, clearing fund share, amount paid into the default fund, guarantee fund payment, share of the mutualised loss pool]
    varies: true
    rule: the member's default fund contribution is {}
    unit: "${}"
    range: [1000000, 36000000]
    step: 250000
    thresholds: [5000000, 10000000, 15000000, 25000000]
    says:
      - "the default fund contribution of {member} is {value}"
      - "{member} has a total of {value} lodged in the default fund of {clearinghouse}"
      - "of the money in the default fund at {clearinghouse}, {value} comes from {member}"
    sums:
      - "the whole default fund contribution of {member} is a base amount of {a} plus an add-on of {b}"
    near:
      - "another member of {clearinghouse} has a default fund contribution of {value}"
  risk_staff:
    type: number
    name: the number of the member's risk staff
    aliases: [risk headcount, size of the risk team, risk department staffing, how many people work in risk, number of risk employees, risk personnel]
    varies: true
    rule: the headcount of the member's risk department is {}
    unit: "{}"
    range: [4, 70]
    step: 1
    thresholds: [10, 20, 30, 50]
    says:
      - "the risk department of {member} has a headcount of {value}"
      - "{member} employs {value} people in total in its risk department"
      - "a team of {value} people makes up the entire risk function of {member}"
    sums:
      - "the risk department of {member} consists of {a} on the credit side, {b} on the market side and nobody else"
  downtime:
    type: number
    name: the member's system downtime last year
    aliases: [outage minutes, total downtime, how long systems were unavailable, length of system outages, time the connection was offline, minutes of service interruption]
    rule: the total downtime of the member's clearing link last year is {}
    unit: "{} minute(s)"
    range: [10, 400]
    step: 5
    thresholds: [60, 120, 180, 240]
    says:
      - "the clearing link of {member} had total downtime of {value} last year"
      - "last year the link from {member} to {clearinghouse} was out of service for {value} altogether"
      - "outages on the clearing link of {member} added up to {value} over last year"
    sums:
      - "the clearing link of {member} failed only twice last year, once for {a} and once for {b}"
  questionnaire_days:
    type: number
    name: how long the member took to return the annual questionnaire
    aliases: [questionnaire turnaround, days to return the questionnaire, questionnaire response time, DDQ turnaround, how quickly the yearly survey came back, days taken to answer the survey]
    rule: the time that the member took to return the latest annual questionnaire is {}
    unit: "{} day(s)"
    range: [2, 70]
    step: 1
    thresholds: [10, 20, 30, 45]
    says:
      - "{member} took {value} to return the latest annual questionnaire"
      - "the latest annual questionnaire came back from {member} after {value}"
      - "{clearinghouse} waited {value} for {member} to send back the most recent annual questionnaire"
  offices:
    type: number
    name: how many offices the member has
    aliases: [office count, number of offices, size of the office network, number of business premises, branch count, how many locations it works from]
    varies: true
    rule: the number of the member's offices is {}
    unit: "{}"
    range: [2, 32]
    step: 1
    thresholds: [5, 10, 15, 20]
    says:
      - "the total number of offices that {member} has is {value}"
      - "{member} works out of {value} offices in all"
      - "the complete office network of {member} runs to {value} locations"
  top_holder:
    type: number
    name: the stake of the member's largest shareholder
    aliases: [largest shareholding, ownership concentration, top shareholder's percentage, biggest owner's stake, percentage held by the main investor, biggest stockholder's interest]
    varies: true
    rule: the stake of the member's largest shareholder is {}
    unit: "{}%"
    range: [5, 90]
    step: 1
    thresholds: [20, 25, 50, 75]
    says:
      - "the largest shareholder of {member} has a stake of {value}"
      - "the biggest single owner of {member} holds {value} of its shares"
      - "{value} of the shares of {member} belong to the one investor who owns more than any other"
    shares:
      - "the largest shareholder of {member} owns {part} of its {whole} shares in issue"
  correction_months:
    type: number
    name: the number of the last six months in which the member's trade correction rate was 5% or more
    aliases: [months of high correction rates, monthly trade correction rate, corrected trades by month, months with corrections at or above 5%, how often trade amendments reached five percent, monthly rate of fixed trades]
    rule: the number of the last six months in which the member's trade correction rate was 5% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 5
    says:
      - "the trade correction rate of {member} was 5% or more in {value} of the last six months"
      - "in {value} of the past six months, {member} corrected at least 5% of its trades"
      - "corrections touched 5% or more of the trades of {member} in {value} of the last six months"
    months:
      - "the monthly trade correction rates of {member} for the last six months were {series}"

  late_margin:
    type: boolean
    name: whether the member paid a margin call late in the past year
    aliases: [late margin payment, missed margin deadline, margin call timeliness, margin payment record, overdue margin, delay in meeting a call]
    yes:
      rule: the member paid a margin call late in the past year
      says:
        - "{member} paid a margin call late in the past year"
        - "three months ago a margin payment from {member} arrived two hours after the deadline"
        - "last month {member} did not meet a margin call until the cut-off had passed"
    no:
      rule: the member paid no margin call late in the past year
      says:
        - "{member} has paid no margin call late in the past year"
        - "every margin call on {member} in the past twelve months was met on time"
        - "{member} has an unbroken two-year run, up to today, of paying margin by the deadline"
    near:
      - "{member} paid a fee invoice from {clearinghouse} late two months ago"
  credit_line:
    type: boolean
    name: whether the member has a committed credit line
    aliases: [committed credit facility, backup liquidity line, standby borrowing facility, committed revolver, guaranteed loan facility, binding overdraft arrangement]
    varies: true
    yes:
      rule: the member has a committed credit line
      says:
        - "{member} has a committed credit line available to it"
        - "a group of lenders is contractually bound to advance cash to {member} on request"
        - "{member} holds a standby loan facility that the lender cannot refuse to fund"
    no:
      rule: the member has no committed credit line
      says:
        - "{member} has no committed credit line from any source"
        - "every borrowing facility open to {member} is uncommitted and at the lender's discretion"
        - "no lender is under any commitment to advance money to {member}"
    near:
      - "{member} has an uncommitted overdraft facility with a bank"
  drill:
    type: boolean
    name: whether the member took part in the latest default drill
    aliases: [default drill participation, fire drill attendance, default simulation, default management exercise, joined the default rehearsal, mock default attendance]
    yes:
      rule: the member took part in the latest default drill
      says:
        - "{member} took part in the latest default drill at {clearinghouse}"
        - "{member} submitted practice bids during the most recent default drill of {clearinghouse}"
        - "no member was absent from the latest default drill of {clearinghouse}, {member} included"
    no:
      rule: the member did not take part in the latest default drill
      says:
        - "{member} took no part in the latest default drill at {clearinghouse}"
        - "{member} sat out the whole of the most recent default drill of {clearinghouse}"
        - "{clearinghouse} ran its latest default drill entirely without {member}"
    planned:
      - "{member} had put its name down for the latest default drill at {clearinghouse}"
  other_ccp:
    type: boolean
    name: whether the member belongs to another clearing house
    aliases: [other CCP memberships, multiple clearing memberships, membership elsewhere, second clearing house, clears at a rival CCP, additional central counterparty]
    varies: true
    yes:
      rule: the member belongs to another clearing house
      says:
        - "{member} belongs to another clearing house besides {clearinghouse}"
        - "{clearinghouse} is one of three clearing houses at which {member} holds membership"
        - "{clearinghouse} is not the only clearing house that counts {member} as a member"
    no:
      rule: the member belongs to no other clearing house
      says:
        - "{member} belongs to no clearing house other than {clearinghouse}"
        - "{clearinghouse} is the only clearing house at which {member} holds membership"
        - "{member} has exactly one clearing membership worldwide, the one at {clearinghouse}"
    near:
      - "{member} is a trading member of two exchanges"
  auditor_changed:
    type: boolean
    name: whether the member replaced its auditor in the past two years
    aliases: [auditor change, new audit firm, auditor rotation, tenure of the external auditor, switched accountants, different accounting firm appointed]
    yes:
      rule: the member replaced its auditor in the past two years
      says:
        - "{member} replaced its auditor within the past two years"
        - "eight months ago {member} moved its audit to a different accounting firm"
        - "the audit firm that {member} used a year ago no longer acts, and a rival has taken over"
    no:
      rule: the member did not replace its auditor in the past two years
      says:
        - "{member} has not replaced its auditor in the past two years"
        - "one accounting firm has been the sole auditor of {member} for the past six years"
        - "the last time that {member} switched audit firms was four years ago"
    planned:
      - "{member} had pencilled in a change of auditor for last quarter"
  fined:
    type: boolean
    name: whether a regulator fined the member in the past three years
    aliases: [regulatory fines, enforcement history, monetary penalties, disciplinary record, penalised by a watchdog, financial sanction from an authority]
    yes:
      rule: a regulator fined the member in the past three years
      says:
        - "a regulator fined {member} within the past three years"
        - "last year a regulator imposed a cash penalty on {member} for misleading advertising"
        - "eighteen months ago a regulator ordered {member} to pay a penalty for not keeping emails"
    no:
      rule: no regulator fined the member in the past three years
      says:
        - "no regulator has fined {member} in the past three years"
        - "the most recent regulatory fine on {member} was imposed seven years ago"
        - "{member} has gone its entire history without a financial penalty from any regulator"
    near:
      - "a regulator fined a former director of {member} last year over dealings at another firm"
  new_chief:
    type: boolean
    name: whether the member's chief executive took up the post in the past year
    aliases: [new CEO, leadership change, chief executive's tenure, CEO turnover, recently appointed boss, when the CEO started]
    yes:
      rule: the member's chief executive took up the post in the past year
      says:
        - "the chief executive of {member} took up the post in the past year"
        - "a new CEO took charge of {member} five months ago"
        - "the CEO of {member} has not yet completed six months in the job"
    no:
      rule: the member's chief executive did not take up the post in the past year
      says:
        - "the chief executive of {member} has held the post without a break for over a year"
        - "{member} has had the same CEO for the last eight years"
        - "there has been no change of CEO at {member} in the past three years"
    near:
      - "the chief financial officer of {member} took up the post five months ago"
  outsourced:
    type: boolean
    name: whether the member outsources any back-office work
    aliases: [back-office outsourcing, third-party operations provider, in-house or outsourced operations, use of an operations vendor, operations contracted out, post-trade processing farmed out]
    varies: true
    yes:
      rule: the member outsources some or all of its back-office work
      says:
        - "{member} outsources part of its back-office work to a vendor"
        - "an unrelated service company runs the back office of {member} under contract"
        - "the back-office reconciliations of {member} are done by an outside provider, not by its own staff"
    no:
      rule: the member outsources none of its back-office work
      says:
        - "{member} does not outsource any of its back-office work"
        - "every back-office task at {member} is performed by its own employees"
        - "{member} keeps the whole of its back office in-house"
  backup_site:
    type: boolean
    name: whether the member has a backup data centre
    aliases: [disaster recovery site, secondary data center, DR site, failover facility, standby server location, fallback computer facility]
    varies: true
    yes:
      rule: the member has a backup data centre
      says:
        - "{member} has a backup data centre in addition to its main one"
        - "a second data centre stands ready to take over the systems of {member}"
        - "if its main data centre fails, {member} can switch to its standby one"
    no:
      rule: the member has no backup data centre
      says:
        - "{member} has no backup data centre of any kind"
        - "{member} depends on a single data centre, with no second one to switch to"
        - "{member} operates without a standby data centre, whether owned, rented or hosted"
  cyber_cover:
    type: boolean
    name: whether the member has cyber insurance
    aliases: [cyber cover, cyber policy, insurance against hacking, data breach insurance, ransomware coverage, insured for computer attacks]
    varies: true
    yes:
      rule: the member has cyber insurance
      says:
        - "{member} has a cyber insurance policy in force"
        - "{member} holds live insurance that covers its losses from hacking and ransomware"
        - "an outside insurer covers {member} against the cost of computer attacks"
    no:
      rule: the member has no cyber insurance
      says:
        - "{member} has no cyber insurance policy in force"
        - "{member} is wholly uninsured against hacking and every other cyber risk"
        - "every insurance policy that protects {member} excludes cyber incidents altogether"
  wind_down:
    type: boolean
    name: whether the member has a written wind-down plan
    aliases: [wind-down plan, orderly closure plan, living will, documented plan for shutting the business, exit plan, run-off plan]
    yes:
      rule: the member has a written wind-down plan
      says:
        - "{member} has a written wind-down plan in place"
        - "{member} keeps a document setting out how it would close its business in an orderly way"
        - "the steps for winding {member} down, should the need ever arise, are laid out in a written plan"
    no:
      rule: the member has no written wind-down plan
      says:
        - "{member} does not have a written wind-down plan"
        - "{member} has nothing in writing on how it would close its business"
        - "{member} has yet to put any plan for winding itself down into writing"
  profitable:
    type: boolean
    name: whether the member made a net profit in its last financial year
    aliases: [profitability, profit or loss, latest annual result, net income last year, in the black or in the red, bottom-line earnings]
    yes:
      rule: the member made a net profit in its last financial year
      says:
        - "{member} made a net profit in its last financial year"
        - "{member} closed its last financial year in the black after all costs and taxes"
        - "the bottom line of {member} for its last financial year was a gain, not a loss"
    no:
      rule: the member made no net profit in its last financial year
      says:
        - "{member} did not make a net profit in its last financial year"
        - "{member} ended its last financial year with a small net loss"
        - "total expenses at {member} exceeded total income in its last financial year"
    near:
      - "{member} made a net profit in the first quarter of its last financial year"
  acquiring:
    type: boolean
    name: whether the member has an acquisition pending
    aliases: [pending acquisition, M&A activity, agreed takeover of another company, whether the member is buying a business, merger awaiting completion, deal to purchase a company]
    varies: true
    yes:
      rule: the member has a pending agreement to buy another business
      says:
        - "{member} has a pending agreement to buy another business"
        - "{member} has signed a deal to take over a smaller rival, with completion still to come"
        - "the agreed purchase of a software company by {member} has not yet closed"
    no:
      rule: the member has no pending agreement to buy another business
      says:
        - "{member} has no pending agreement to buy another business"
        - "every takeover that {member} ever agreed to make is long since completed or abandoned"
        - "the list of acquisitions agreed by {member} and awaiting completion is empty"
  bond_collateral:
    type: boolean
    name: whether the member's collateral includes government bonds
    aliases: [collateral composition, government bonds pledged, form of collateral, sovereign debt as collateral, Treasuries posted, gilts or other state debt lodged]
    varies: true
    yes:
      rule: the member's collateral at the clearing house includes government bonds
      says:
        - "the collateral of {member} at {clearinghouse} includes government bonds"
        - "{member} has ten-year sovereign bonds pledged to {clearinghouse} as security"
        - "{clearinghouse} holds not only cash but government bonds as collateral from {member}"
    no:
      rule: the member's collateral at the clearing house includes no government bonds
      says:
        - "there are no government bonds among the collateral of {member} at {clearinghouse}"
        - "all the collateral that {member} keeps at {clearinghouse} is cash"
        - "{member} secures its obligations to {clearinghouse} with cash and blue-chip shares alone"
  visited:
    type: boolean
    name: whether the clearing house visited the member's premises in the past year
    aliases: [on-site visit, site inspection, date of the last visit, in-person visit, premises inspected, whether staff went to see the member]
    yes:
      rule: the clearing house visited the member's premises in the past year
      says:
        - "{clearinghouse} visited the premises of {member} within the past year"
        - "staff of {clearinghouse} spent a day on site at {member} four months ago"
        - "a team from {clearinghouse} toured one of the offices of {member} in person last month"
    no:
      rule: the clearing house did not visit the member's premises in the past year
      says:
        - "{clearinghouse} has not visited any premises of {member} in the past year"
        - "the last time anyone from {clearinghouse} set foot on the premises of {member} was two years ago"
        - "eighteen months have gone by since the last visit by {clearinghouse} to any premises of {member}"
    planned:
      - "{clearinghouse} had scheduled a visit to the premises of {member} for last month"
  night_desk:
    type: boolean
    name: whether the member staffs a contact line around the clock
    aliases: [24-hour contact, overnight coverage, round-the-clock desk, hours of the contact line, 24/7 hotline, phone answered day and night]
    varies: true
    yes:
      rule: the member staffs a contact line around the clock
      says:
        - "{member} keeps a contact line staffed around the clock"
        - "someone at {member} answers its contact line at every hour of every day"
        - "the contact line of {member} is never unattended, by day or by night"
    no:
      rule: the member does not staff a contact line around the clock
      says:
        - "{member} has no contact line that is staffed around the clock"
        - "every contact line at {member} goes unattended from midnight until six"
        - "{member} staffs its contact lines during daytime business hours only"
  committee_seat:
    type: boolean
    name: whether the member has a seat on the advisory committee
    aliases: [advisory committee seat, committee representation, governance role at the clearing house, committee delegate, place on the advisory board, sits on the advisory council]
    varies: true
    yes:
      rule: the member has a seat on the clearing house's advisory committee
      says:
        - "{member} has a seat on the advisory committee of {clearinghouse}"
        - "an executive of {member} represents it on the advisory committee of {clearinghouse}"
        - "{member} is among the firms that make up the advisory committee at {clearinghouse}"
    no:
      rule: the member has no seat on the clearing house's advisory committee
      says:
        - "{member} has no seat on the advisory committee of {clearinghouse}"
        - "every seat on the advisory committee of {clearinghouse} belongs to a firm other than {member}"
        - "{member} is unrepresented on the advisory committee at {clearinghouse}"
  stress_tests:
    type: boolean
    name: whether the member runs stress tests every business day
    aliases: [daily stress testing, stress test frequency, how often positions are stressed, scenario analysis schedule, daily shock scenarios, how regularly it stress tests]
    varies: true
    yes:
      rule: the member runs stress tests every business day
      says:
        - "{member} runs stress tests on its positions every business day"
        - "{member} puts its portfolio through stress scenarios each working morning"
        - "no business day passes at {member} without a stress test being run"
    no:
      rule: the member does not run stress tests every business day
      says:
        - "{member} does not run stress tests as often as every business day"
        - "the only stress testing at {member} happens once a month"
        - "{member} leaves a full week between one stress test and the next"
  crypto:
    type: boolean
    name: whether the member holds any crypto-assets
    aliases: [crypto holdings, digital asset exposure, cryptocurrency on the books, bitcoin or token holdings, owns coins or tokens, virtual currency positions]
    varies: true
    yes:
      rule: the member holds crypto-assets
      says:
        - "{member} holds some crypto-assets on its own books"
        - "{member} owns a modest amount of bitcoin as an investment"
        - "the investments held by {member} include two different cryptocurrencies"
    no:
      rule: the member holds no crypto-assets
      says:
        - "{member} holds no crypto-assets, for itself or anyone else"
        - "{member} bans itself from holding digital tokens of any kind and fully observes the ban"
        - "the holdings of {member} in cryptocurrencies and all other crypto-assets are nil"

compose:
  titles:
    - "{clearinghouse} member review procedures"
    - "{clearinghouse} rulebook, chapter on periodic reviews"
    - "{clearinghouse} membership oversight policy"
    - Notice to clearing members on review arrangements
  questions:
    - ask: "Which unit of {clearinghouse} leads the review of {member}?"
      outcomes: [member services, participant oversight, the standards office, the assurance unit]
    - ask: "In which annual review cycle does {clearinghouse} place {member}?"
      outcomes: [the spring cycle, the summer cycle, the autumn cycle, the winter cycle]
    - ask: "Which panel receives the review report on {member}?"
      outcomes: [the harbour panel, the meadow panel, the orchard panel, the summit panel, the valley panel]
    - ask: "In which format does {clearinghouse} write up its review of {member}?"
      outcomes: [a scorecard, a narrative memo, a slide pack, a tabular summary]
