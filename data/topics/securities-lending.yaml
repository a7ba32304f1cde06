format: 2
area: US equities and options
matter: trade
held_out: true

names:
  lender: ["{word} Securities Finance", "{word} Custody"]
  borrower: "counterparty {number}"
  loan: "loan {number}"
  stock: "{ticker}"

intro:
  - "{lender} is setting up {loan}, under which it will lend shares of the US stock {stock} to {borrower}, an existing borrower"
  - "this file concerns {loan}, a new loan of the US stock {stock} from the lender {lender} to its regular borrower {borrower}"

background:
  - "{loan} will be documented under a master securities lending agreement"
  - "{lender} will mark {loan} to market each business day"
  - "the shares under {loan} will be delivered by book entry"
  - "the fee on {loan} will accrue daily and be billed monthly"
  - "{lender} shares its lending revenue with the owners of the shares"
  - "{lender} allocates loans among the owners of its shares by a fair queuing method"
  - "{lender} sends its borrowers a list of available stocks each morning"
  - "the ticket for {loan} identifies {stock} by its CUSIP number"
  - "{lender} takes its closing prices for {stock} from an independent pricing service"
  - "the issuer of {stock} publishes its results every quarter"
  - "the customers of the issuer of {stock} are mainly other companies"
  - "{lender} lends corporate bonds as well as stocks"
  - "{borrower} borrows securities from several firms besides {lender}"
  - "{lender} and {borrower} each keep their own record of the loans between them"
  - "{lender} includes each new loan in the positions that it reports to its risk department"
  - "{lender} gives the owners of its shares a monthly report on their earnings"
  - "{borrower} has named its operations manager as the contact for {loan}"
  - "a commercial registrar maintains the list of holders of {stock}"

facts:
  borrower_type:
    type: category
    name: what type of institution the borrower is
    aliases: [borrower type, counterparty category, kind of institution, "whether the borrower is a broker-dealer, a hedge fund or an insurer", what sort of firm is borrowing, counterparty's line of business, nature of the borrowing firm]
    rule: the borrower is {}
    values:
      broker_dealer:
        label: a broker-dealer
        says:
          - "{borrower} is a broker-dealer rather than any other type of institution"
          - "the one institutional category into which {borrower} falls is securities broker and dealer"
      hedge_fund:
        label: a hedge fund
        says:
          - "{borrower} is a hedge fund and operates in no other capacity"
          - "{borrower} pools its backers' money as a hedge fund and is no other kind of institution"
      insurer:
        label: an insurance company
        says:
          - "{borrower} is an insurance company, as opposed to a firm of any other type"
          - "{borrower} is a life insurer and belongs to no other class of institution"
      other:
        says:
          - "{borrower} is a commercial bank, with no standing as a broker-dealer, hedge fund or insurer"
          - "{borrower} is a mutual fund company, as distinct from a broker-dealer, hedge fund or insurer"
    near:
      - "the head of trading at {borrower} used to work for a hedge fund"
      - "most of the borrowers that {lender} deals with are broker-dealers"
  incorporation:
    type: category
    name: the country in which the borrower is incorporated
    aliases: [borrower's jurisdiction, place of incorporation, counterparty domicile, country of formation, where the counterparty was formed, borrower's legal home, country of registration]
    rule: the borrower is incorporated in {}
    values:
      us:
        label: the United States
        says:
          - "{borrower} is incorporated in Delaware, in the United States"
          - "the certificate of incorporation of {borrower} was issued by a US state"
      france:
        label: France
        says:
          - "{borrower} is a company incorporated under the laws of France"
          - "the country of incorporation on record for {borrower} is France"
      japan:
        label: Japan
        says:
          - "{borrower} was incorporated in Japan and remains registered there"
          - "{borrower} exists as a company formed under Japanese law"
      other:
        says:
          - "{borrower} is a company incorporated under the laws of Sweden"
          - "the country of incorporation on record for {borrower} is South Africa"
    near:
      - "the trading desk of {borrower} is in Tokyo, Japan"
      - "{borrower} has a sales office in Paris, France"
  collateral_type:
    type: category
    name: the form of the collateral
    aliases: [collateral type, cash or non-cash collateral, what assets are pledged, kind of security posted, what backs the loan, what the borrower puts up, cash or bonds or shares as security]
    rule: the collateral consists of {}
    values:
      cash:
        label: cash
        says:
          - "the collateral for {loan} will be cash and nothing else"
          - "{borrower} will secure {loan} entirely with money wired in dollars"
      government_bonds:
        label: government bonds
        says:
          - "government bonds will make up all of the collateral for {loan}"
          - "{borrower} will secure {loan} solely with bonds issued by a national government"
      equities:
        label: equities
        says:
          - "the only collateral for {loan} will be a basket of equities"
          - "{borrower} will secure {loan} wholly with shares in other listed companies"
      other:
        says:
          - "gold bars will be the sole collateral for {loan}"
          - "{borrower} will secure {loan} entirely with bonds issued by private-sector companies"
    near:
      - "{borrower} posted government bonds as collateral on its previous loan from {lender}"
      - "most of the collateral that {lender} holds across its whole book is cash"

  loan_value:
    type: number
    name: the market value of the shares lent
    aliases: [loan value, loan size in dollars, notional amount, what the borrowed shares are worth, how big the loan is, dollar worth of the stock borrowed]
    rule: the market value of the shares lent is {}
    unit: "${}"
    range: [50000, 4000000]
    step: 10000
    thresholds: [250000, 500000, 1000000, 2000000]
    says:
      - "the shares lent under {loan} have a market value of {value}"
      - "at current prices, the stock going out under {loan} is worth {value}"
      - "{loan} covers {stock} shares worth {value} in total"
    sums:
      - "the shares under {loan} are drawn from just two pools, {a} worth from one and {b} worth from the other"
  fee:
    type: number
    name: the annual lending fee
    aliases: [borrow fee, fee rate in bps, cost to borrow, loan pricing, yearly charge for the shares, borrow rate, price of borrowing]
    rule: the annual lending fee is {}
    unit: "{} basis point(s)"
    range: [10, 600]
    step: 5
    thresholds: [50, 100, 200, 300]
    says:
      - "the annual lending fee on {loan} is {value}"
      - "{borrower} will pay {value} a year as the fee for {loan}"
      - "{lender} has priced {loan} at a yearly fee of {value}"
    sums:
      - "the entire annual fee on {loan} is a base rate of {a} plus an add-on of {b}"
    near:
      - "a data vendor puts the market's average annual fee for borrowing {stock} at {value}"
  coverage:
    type: number
    name: the collateral's value as a percentage of the loan's value
    aliases: [collateralisation level, margin percentage, coverage ratio, how far the loan is overcollateralised, haircut, cushion of security over the loan, how much collateral is posted]
    rule: the collateral's value as a percentage of the loan's value is {}
    unit: "{}%"
    range: [100, 125]
    step: 1
    thresholds: [105, 110, 115]
    says:
      - "the collateral for {loan} is set at {value} of the loan's value"
      - "{borrower} must post collateral worth {value} of the stock borrowed under {loan}"
      - "the ratio of collateral value to loan value on {loan} is {value}"
    near:
      - "on a loan from {lender} to a different borrower, the collateral is set at {value} of the loan's value"
  net_assets:
    type: number
    name: the borrower's net assets
    aliases: [borrower NAV, net worth, net asset value, counterparty's equity, assets less liabilities, borrower's capital, book value of the counterparty, shareholders' funds]
    varies: true
    rule: the value of the borrower's net assets is {}
    unit: "${} million"
    range: [40, 2000]
    step: 10
    thresholds: [100, 250, 500, 1000]
    says:
      - "the net assets of {borrower} amount to {value}"
      - "the assets of {borrower} exceed its liabilities by {value}"
      - "the balance sheet of {borrower} shows a net worth of {value}"
    sums:
      - "all the net assets of {borrower} sit in two portfolios, one netting to {a} and the other to {b}"
    near:
      - "the business plan of {borrower} set a target of {value} for its net assets"
  open_loans:
    type: number
    name: the number of other loans the borrower has open with the lender
    aliases: [open loan count, existing loans outstanding, how many other borrows are live, number of open contracts, how many borrows are already running, count of active stock loans]
    rule: the number of other loans the borrower has open with the lender is {}
    unit: "{}"
    range: [2, 150]
    step: 1
    thresholds: [20, 40, 50, 100]
    says:
      - "apart from {loan}, {borrower} has {value} loans open with {lender}"
      - "the books of {lender} show {value} loans outstanding to {borrower}, leaving {loan} aside"
      - "{loan} will come on top of {value} other live loans from {lender} to {borrower}"
    sums:
      - "the other open loans from {lender} to {borrower} number {a} from this month and {b} from all earlier months"
  days_to_start:
    type: number
    name: the time until the loan starts
    aliases: [start date, days until delivery, forward start period, when the loan begins, how soon the shares go out, commencement date, wait before the loan opens]
    rule: the time until the loan starts is {}
    unit: "{} day(s)"
    range: [1, 21]
    step: 1
    thresholds: [5, 7, 10, 14]
    says:
      - "{loan} is due to start {value} from today"
      - "the opening date of {loan} lies {value} ahead"
      - "{borrower} has {value} left to wait before {loan} begins"
  retail_supply:
    type: number
    name: the percentage of the lender's supply of the stock that comes from retail accounts
    aliases: [retail share of supply, source of the lendable inventory, proportion from retail accounts, retail-sourced percentage, portion of inventory from individual investors, how much stock comes from small customers]
    varies: true
    rule: the percentage of the lender's supply of the stock that comes from retail accounts is {}
    unit: "{}%"
    range: [2, 90]
    step: 1
    thresholds: [20, 25, 40, 60]
    says:
      - "retail accounts provide {value} of the supply of {stock} at {lender}"
      - "{value} of the {stock} shares that {lender} has for lending come from retail accounts"
      - "the retail portion of the lendable {stock} inventory at {lender} is {value}"
    shares:
      - "{lender} has a total lendable supply of {whole} shares of {stock}, exactly {part} of them from retail accounts"
  late_months:
    type: number
    name: the number of the last six months in which the borrower's late-return rate was 4% or more
    aliases: [months of late returns, monthly late-return rates, borrower's return record, how many months late returns reached 4%, how often shares came back overdue, tardy redelivery history]
    rule: the number of the last six months in which the borrower's late-return rate was 4% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 4
    says:
      - "the late-return rate of {borrower} was 4% or more in {value} of the last six months"
      - "{borrower} was late on at least 4% of its stock returns in {value} of the past six months"
      - "late returns by {borrower} hit or exceeded 4% in {value} of the six months just ended"
    months:
      - "taking the last six months in turn, {borrower} had late-return rates of {series}"

  term:
    type: boolean
    name: whether the loan has a fixed end date
    aliases: [term or open loan, maturity date, fixed tenor, open-ended or dated, set expiry, runs indefinitely, agreed finish date]
    yes:
      rule: the loan has a fixed end date
      says:
        - "{loan} has a fixed end date written into its terms"
        - "{loan} will mature on a set day that both sides have agreed"
        - "{loan} is not open-ended but runs to an agreed maturity date"
    no:
      rule: the loan has no fixed end date
      says:
        - "{loan} is open-ended, with no maturity date set"
        - "{loan} will run indefinitely until one side chooses to close it"
        - "the parties have left the end date of {loan} entirely open"
  record_date:
    type: boolean
    name: whether the stock has a dividend record date in the next 30 days
    aliases: [dividend record date, upcoming dividend, dividend timing, imminent payout to holders, ex-dividend date soon, dividend cut-off, distribution due shortly]
    yes:
      rule: the stock has a dividend record date in the next 30 days
      says:
        - "the next dividend record date for {stock} is twelve days from now"
        - "{stock} has a dividend record date coming up next week"
        - "the record date for the coming {stock} dividend is not even three weeks off"
    no:
      rule: the stock has no dividend record date in the next 30 days
      says:
        - "the next dividend record date for {stock} is over two months away"
        - "no dividend record date for {stock} falls in the coming 45 days"
        - "{stock} will go at least ten more weeks before any dividend record date"
  vote:
    type: boolean
    name: whether the issuer has a shareholder vote scheduled
    aliases: [shareholder vote, proxy event, upcoming shareholder meeting, pending ballot of holders, AGM coming up, stockholder poll planned, annual meeting on the calendar]
    yes:
      rule: the issuer has a shareholder vote scheduled
      says:
        - "the issuer of {stock} has scheduled a shareholder vote"
        - "a date is set for holders of {stock} to elect directors"
        - "{stock} shareholders have been called to a forthcoming meeting to vote on a pay plan"
    no:
      rule: the issuer has no shareholder vote scheduled
      says:
        - "no vote of {stock} shareholders is on the calendar at present"
        - "the issuer of {stock} has yet to schedule any future shareholder vote"
        - "every shareholder vote that the issuer of {stock} has scheduled is already over"
  centrally_cleared:
    type: boolean
    name: whether the loan will be centrally cleared
    aliases: [central clearing, CCP novation, cleared or bilateral, use of a clearing house, goes through a central counterparty, clearinghouse stands in the middle]
    yes:
      rule: the loan will be centrally cleared
      says:
        - "{loan} will be centrally cleared from its first day"
        - "a central clearing house will step in between the two sides of {loan}"
        - "a central counterparty will take {loan} on for clearing"
    no:
      rule: the loan will not be centrally cleared
      says:
        - "{loan} will run its course without any clearing house being involved"
        - "{lender} and {borrower} will keep {loan} outside central clearing altogether"
        - "no central counterparty will play any part in clearing {loan}"
    near:
      - "{lender} is a member of a clearing house that clears stock loans"
  parent_guarantee:
    type: boolean
    name: whether a parent company guarantees the borrower's obligations
    aliases: [parent guarantee, parental credit support, guarantor, backing from a holding company, owner stands behind its debts, group company promises to pay, surety from the parent]
    varies: true
    yes:
      rule: a parent company guarantees the borrower's obligations
      says:
        - "the parent company of {borrower} guarantees all of its obligations"
        - "if {borrower} does not pay what it owes, its parent company is legally bound to pay"
        - "a signed guarantee from its parent company stands behind every debt of {borrower}"
    no:
      rule: no parent company guarantees the borrower's obligations
      says:
        - "none of the obligations of {borrower} carries a parent company guarantee"
        - "{borrower} deals without the benefit of any guarantee from a parent company"
        - "a parent guarantee is a form of support that {borrower} wholly lacks"
  onward_lending:
    type: boolean
    name: whether the borrower may lend the shares on to others
    aliases: [on-lending right, re-lending permission, onward loan to third parties, sub-lending, allowed to pass the stock to another borrower, re-loan ban, right to lend the stock again]
    yes:
      rule: the borrower may lend the shares on to others
      says:
        - "{borrower} may lend the shares from {loan} on to others"
        - "the terms of {loan} give {borrower} the right to re-lend the stock"
        - "{borrower} needs no further consent to re-lend the shares, as {loan} already allows it"
    no:
      rule: the borrower may not lend the shares on to others
      says:
        - "the terms of {loan} forbid any onward lending of the shares"
        - "{borrower} has no right to re-lend the stock it gets under {loan}"
        - "re-lending the shares to anyone would put {borrower} in breach of {loan}"
  triparty:
    type: boolean
    name: whether a tri-party agent will administer the collateral
    aliases: [tri-party arrangement, triparty agent, third-party collateral manager, who administers the collateral, outside agent looks after the security posted, independent collateral administrator]
    yes:
      rule: a tri-party agent will administer the collateral
      says:
        - "a tri-party agent will administer the collateral for {loan}"
        - "{lender} and {borrower} have appointed a tri-party agent to look after the collateral on {loan}"
        - "collateral administration for {loan} falls to neither side but to a tri-party agent"
    no:
      rule: no tri-party agent will administer the collateral
      says:
        - "no tri-party agent will have any role in the collateral for {loan}"
        - "the collateral on {loan} will be administered without any tri-party service"
        - "{lender} and {borrower} have decided against using a tri-party agent for {loan}"
  electronic:
    type: boolean
    name: whether the loan was negotiated on an electronic platform
    aliases: [electronic or voice negotiation, trading platform use, how the loan was agreed, negotiation channel, agreed online or by phone, screen-traded deal, struck on a digital marketplace]
    yes:
      rule: the loan was negotiated on an electronic platform
      says:
        - "{loan} was negotiated on an electronic lending platform"
        - "{lender} and {borrower} agreed {loan} by exchanging bids on an online marketplace"
        - "the terms of {loan} were struck on a screen-based platform rather than by voice"
    no:
      rule: the loan was not negotiated on an electronic platform
      says:
        - "{loan} was negotiated from start to finish in a face-to-face meeting"
        - "two traders agreed every term of {loan} on an ordinary telephone call"
        - "no electronic platform was used at any point in negotiating {loan}"
    near:
      - "{lender} and {borrower} both subscribe to an electronic lending platform"
  short_sale:
    type: boolean
    name: whether the borrowing is to support a short sale
    aliases: [purpose of the borrow, short sale cover, reason for the loan, use of the borrowed shares, why the shares are wanted, borrowing in order to short, bet against the stock]
    yes:
      rule: the borrowing is to support a short sale
      says:
        - "{borrower} is taking {loan} to support a short sale"
        - "the shares from {loan} are needed to make delivery on a short sale"
        - "a planned short sale of {stock} is the reason for {loan}"
    no:
      rule: the borrowing is not to support a short sale
      says:
        - "{loan} has no connection with a short sale by anyone"
        - "the purpose of {loan} is wholly unrelated to short selling"
        - "{borrower} wants the shares under {loan} only for uses other than short selling"
  foreign_listing:
    type: boolean
    name: whether the stock is also listed outside the United States
    aliases: [dual listing, overseas listing, cross-listed stock, listing on a foreign stock exchange, quoted abroad too, trades on a non-US exchange, second listing in another country]
    varies: true
    yes:
      rule: the stock is also listed outside the United States
      says:
        - "{stock} has a second listing on an exchange outside the United States"
        - "{stock} is listed in Germany as well as in the United States"
        - "the listings of {stock} are not confined to America and include one in Australia"
    no:
      rule: the stock is not listed outside the United States
      says:
        - "{stock} is listed in the United States and nowhere else"
        - "no exchange outside the United States lists {stock}"
        - "the one and only listing of {stock} is on a US exchange"
    near:
      - "the issuer of {stock} earns most of its revenue outside the United States"
  rated:
    type: boolean
    name: whether the borrower has a credit rating from a rating agency
    aliases: [credit rating, rated or unrated, agency rating, external credit grade, graded by Moody's or S&P, published creditworthiness score]
    varies: true
    yes:
      rule: the borrower has a credit rating from a rating agency
      says:
        - "{borrower} holds a current credit rating from a rating agency"
        - "a rating agency publishes and maintains a credit grade for {borrower}"
        - "no fewer than two agencies currently rate the credit of {borrower}"
    no:
      rule: the borrower has no credit rating from a rating agency
      says:
        - "{borrower} is unrated by every one of the credit rating agencies"
        - "no rating agency assigns any credit grade to {borrower}"
        - "{borrower} does business without a credit rating from any agency"
    near:
      - "the issuer of {stock} has a credit rating from a rating agency"
  billing_dispute:
    type: boolean
    name: whether the borrower has an open billing dispute with the lender
    aliases: [billing dispute, contested invoice, unresolved disagreement over charges, disputed bill, argument over fees charged, challenged statement of charges, invoice query outstanding]
    varies: true
    yes:
      rule: the borrower has an open billing dispute with the lender
      says:
        - "{borrower} has an open billing dispute with {lender}"
        - "{borrower} is still contesting an invoice that {lender} sent"
        - "{lender} and {borrower} have not resolved their disagreement over a monthly bill"
    no:
      rule: the borrower has no open billing dispute with the lender
      says:
        - "{borrower} accepts every bill from {lender} as correct"
        - "nothing that {lender} has billed to {borrower} is in dispute"
        - "all billing matters between {lender} and {borrower} are fully agreed"
  arbitration:
    type: boolean
    name: whether the loan's terms include an arbitration clause
    aliases: [arbitration clause, arbitration or court, forum for legal claims, agreement to arbitrate, claims go to an arbitrator, dispute resolution clause, private tribunal instead of a judge]
    yes:
      rule: the loan's terms include an arbitration clause
      says:
        - "the terms of {loan} include an arbitration clause"
        - "under the contract for {loan}, any legal claim must go to an arbitrator"
        - "the contract for {loan} sends claims not to a court but to binding arbitration"
    no:
      rule: the loan's terms include no arbitration clause
      says:
        - "the terms of {loan} make no provision at all for arbitration"
        - "the contract for {loan} reserves every legal claim exclusively for the courts"
        - "arbitration was left out of the terms of {loan} altogether"
  indemnity:
    type: boolean
    name: whether the lender indemnifies the owners of the shares against loss
    aliases: [indemnification, lender's indemnity, protection for beneficial owners, indemnified or unindemnified loan, owners reimbursed for losses, lender makes the owners whole, compensation promise to share owners]
    yes:
      rule: the lender indemnifies the owners of the shares against loss
      says:
        - "{lender} indemnifies the owners of the shares in {loan} against loss"
        - "{lender} has promised to make good any loss that the share owners suffer on {loan}"
        - "the share owners cannot lose on {loan}, because {lender} is bound to reimburse them"
    no:
      rule: the lender does not indemnify the owners of the shares against loss
      says:
        - "{lender} gives the owners of the shares in {loan} no indemnity at all"
        - "{lender} has disclaimed all responsibility for making good the share owners' losses on {loan}"
        - "the share owners take part in {loan} without any promise of reimbursement from {lender}"
  index_member:
    type: boolean
    name: whether the stock is in the Russell 2000 index
    aliases: [index membership, Russell 2000 constituent, index inclusion, benchmark component, part of the small-cap index, in the Russell, on the index list]
    varies: true
    yes:
      rule: the stock is in the Russell 2000 index
      says:
        - "{stock} is a member of the Russell 2000 index"
        - "the current list of Russell 2000 constituents includes {stock}"
        - "{stock} joined the Russell 2000 and has never left it"
    no:
      rule: the stock is not in the Russell 2000 index
      says:
        - "{stock} is absent from the current list of Russell 2000 constituents"
        - "the Russell 2000 index is made up entirely of stocks other than {stock}"
        - "{stock} has no place in the Russell 2000 index at present"
    near:
      - "{stock} is a member of the Nasdaq Composite index"
  auditor_changed:
    type: boolean
    name: whether the borrower has changed its auditor in the past two years
    aliases: [change of auditor, audit firm rotation, new external accountants, auditor tenure, switched accounting firms, replaced the audit firm, same auditors as before]
    yes:
      rule: the borrower has changed its auditor in the past two years
      says:
        - "{borrower} switched to a different auditor nine months ago"
        - "a new audit firm replaced the old one at {borrower} last year"
        - "{borrower} no longer uses the auditor it had a year ago, having appointed another"
    no:
      rule: the borrower has not changed its auditor in the past two years
      says:
        - "{borrower} has kept the same auditor for the past five years"
        - "one audit firm has served {borrower} without a break for the last three years"
        - "there has never been a change of auditor at {borrower}"
    planned:
      - "{borrower} had pencilled in a change of auditor for last quarter"
  callback:
    type: boolean
    name: whether the settlement instructions have been verified by call-back
    aliases: [call-back check, SSI verification, phone check of delivery details, settlement instruction callback, rang back to confirm delivery details, telephone confirmation of account details]
    yes:
      rule: the settlement instructions have been verified by call-back
      says:
        - "the settlement instructions for {loan} have been verified by call-back"
        - "{lender} rang {borrower} back and confirmed the settlement instructions for {loan}"
        - "a completed call-back found nothing wrong with the settlement instructions for {loan}"
    no:
      rule: the settlement instructions have not been verified by call-back
      says:
        - "no call-back has been made on the settlement instructions for {loan}"
        - "the settlement instructions for {loan} are still awaiting their first call-back"
        - "{lender} has so far skipped the call-back check on the settlement instructions for {loan}"
    planned:
      - "{lender} had scheduled a call-back for yesterday to verify the settlement instructions for {loan}"
  partial_returns:
    type: boolean
    name: whether the shares may be returned in instalments
    aliases: [partial returns, return in parts, piecemeal redelivery, whether all shares must come back together, can give the stock back in batches, handing back a bit at a time, all-at-once return]
    yes:
      rule: the shares may be returned in instalments
      says:
        - "the shares under {loan} may be returned in instalments"
        - "{borrower} is allowed to hand back the stock from {loan} in several batches"
        - "the shares lent under {loan} do not have to come back all together"
    no:
      rule: the shares may not be returned in instalments
      says:
        - "all the shares under {loan} must come back in a single delivery"
        - "the terms of {loan} prohibit any partial return of the stock"
        - "{borrower} cannot hand back the stock from {loan} except all at once"
  finder:
    type: boolean
    name: whether a finder introduced the loan
    aliases: [finder involvement, introducing intermediary, middleman, who sourced the deal, brought in by a go-between, referral agent, outside introducer]
    yes:
      rule: a finder introduced the loan
      says:
        - "{loan} was introduced to {lender} by a finder"
        - "an outside finder spotted the opportunity for {loan} and brought it to both sides"
        - "{lender} did not source {loan} itself but was led to it by a finder"
    no:
      rule: no finder introduced the loan
      says:
        - "no finder or other introducer had any part in {loan}"
        - "{lender} and {borrower} came to {loan} by themselves, without anyone's introduction"
        - "{loan} was sourced by the staff of {lender} alone, unaided by any finder"

compose:
  titles:
    - "{lender} securities lending policy"
    - "{lender} stock loan desk procedures"
    - "{lender} loan booking standard"
    - "Operating manual for stock loans"
  questions:
    - ask: "In which ledger does {lender} book {loan}?"
      outcomes: [the granite ledger, the marble ledger, the slate ledger, the basalt ledger, the quartz ledger]
    - ask: "Which service centre looks after {loan}?"
      outcomes: [the Boston centre, the Dallas centre, the Omaha centre, the Portland centre]
    - ask: "In which week of the month is {loan} reconciled?"
      outcomes: [the first week, the second week, the third week, the fourth week]
    - ask: "Which group at {lender} checks the ticket for {loan}?"
      outcomes: [product control, loan operations, the business management group, the quality assurance group]
