format: 2
area: EU and UK
held_out: true

names:
  exchange: ["{word} Exchange", "{word} Bourse"]
  issuer: ["{word} Holdings", "{word} Group"]
  bond: "bond {number}"

intro:
  - "{exchange}, a European securities market, is handling an application by the issuer {issuer} to admit the newly placed {bond} to trading"
  - "the issuer {issuer} has asked {exchange}, a European securities market, to admit its newly placed {bond} to trading"

background:
  - "{bond} has been given an international securities identification number"
  - "trades in {bond} will settle through a central securities depository"
  - "the board of {issuer} authorised {bond} by resolution"
  - "{exchange} publishes a notice to its members whenever it admits a security"
  - "{exchange} will give {bond} a short code for use on its trading system"
  - "the offering document for {bond} includes a section on risk factors"
  - "{exchange} quotes bond prices as a percentage of face value"
  - "the treasury department of {issuer} led the work on {bond}"
  - "{exchange} accepts admission papers through an online portal"
  - "{issuer} has given {exchange} a copy of its articles of association"
  - "{exchange} passes reference data on each admitted bond to market data vendors"
  - "the terms of {bond} say how notices are to be given to holders"
  - "{issuer} has named its company secretary as the contact for market announcements"
  - "{exchange} runs an electronic order book for the bonds that it admits"
  - "a payment on {bond} that falls due on a holiday is made on the next business day"
  - "{issuer} discussed the timing of {bond} at a regular board meeting"
  - "the surveillance team at {exchange} monitors trading in every admitted security"
  - "{issuer} will bear the legal and printing costs of {bond}"

facts:
  sector:
    type: category
    name: the issuer's industry
    aliases: [issuer sector, type of issuer, line of business, what the issuer does, how the company earns its money, borrower's trade, principal activity]
    rule: the issuer's main business is {}
    values:
      banking:
        label: banking
        says:
          - "banking is the principal business carried on by {issuer}"
          - "{issuer} is a retail bank that lives mainly by taking deposits and making loans"
      energy:
        label: energy supply
        says:
          - "{issuer} is chiefly in the business of energy supply"
          - "{issuer} earns nearly all of its income by selling electricity and gas to households"
      property:
        label: real estate
        says:
          - "real estate is the core business of {issuer}"
          - "{issuer} mainly builds, owns and lets office blocks and shopping centres"
      other:
        says:
          - "the core business of {issuer} is making packaged foods"
          - "{issuer} earns nearly all of its income from operating passenger ferries"
    near:
      - "the chair of {issuer} spent most of her career in banking"
      - "one of the largest suppliers to {issuer} is an energy company"
  incorporation:
    type: category
    name: the country in which the issuer is incorporated
    aliases: [issuer's jurisdiction, place of incorporation, issuer domicile, country of registration, where the company was formed, company's legal home, nationality of the issuer]
    rule: the issuer is incorporated in {}
    values:
      luxembourg:
        label: Luxembourg
        says:
          - "{issuer} is a company incorporated in the Grand Duchy of Luxembourg"
          - "{issuer} was formed in Luxembourg and remains on the companies register there"
      france:
        label: France
        says:
          - "France is the country of incorporation of {issuer}"
          - "{issuer} exists as a French company, formed and registered in Lyon"
      uk:
        label: the United Kingdom
        says:
          - "the current certificate of incorporation of {issuer} was issued in the United Kingdom"
          - "{issuer} is a United Kingdom company, formed and registered in Edinburgh"
      other:
        says:
          - "{issuer} is a Norwegian company, formed and registered in Oslo"
          - "the articles of {issuer} show Spain as its country of incorporation"
    near:
      - "{issuer} has a sales office in Luxembourg"
      - "{issuer} holds its investor presentations in the United Kingdom"
  coupon:
    type: category
    name: what kind of coupon the bond has
    aliases: [coupon type, interest basis, fixed or floating rate, how interest is set, kind of interest paid, variable or set interest, whether it pays interest at all]
    rule: the bond is {}
    values:
      fixed:
        label: a bond that pays a fixed coupon for its whole life
        says:
          - "{bond} pays a fixed-rate coupon from issue to maturity"
          - "holders of {bond} receive interest of 4% every year, a rate that can never change"
      floating:
        label: a floating-rate bond for its whole life
        says:
          - "the coupon on {bond} floats for the whole of its life"
          - "from first payment to last, interest on {bond} is reset quarterly to follow a money market benchmark"
      zero:
        label: a zero-coupon bond
        says:
          - "{bond} is a zero-coupon security sold at a discount"
          - "holders of {bond} will never receive an interest payment, their return coming from a discounted price"
      other:
        says:
          - "{bond} pays a fixed coupon for its first year and a floating one afterwards"
          - "interest on {bond} floats for the first year and is then locked at a set rate"
    near:
      - "the main bank loan of {issuer} carries a floating rate of interest"

  issue_size:
    type: number
    name: the total size of the issue
    aliases: [issue size, aggregate nominal amount, total principal, deal size, amount issued, how much is being borrowed, overall face value of the offering]
    rule: the total size of the issue is {}
    unit: "€{} million"
    range: [50, 1200]
    step: 5
    thresholds: [100, 250, 500, 750]
    says:
      - "the total size of the issue of {bond} is {value}"
      - "the aggregate principal amount of {bond} comes to {value}"
      - "all the notes that make up {bond} have a combined face value of {value}"
    sums:
      - "the whole issue of {bond} consists of {a} sold in the morning and {b} sold in the afternoon"
    near:
      - "before marketing began, {issuer} set a target size of {value} for {bond}"
  denomination:
    type: number
    name: the bond's minimum denomination
    aliases: [denomination, smallest unit, face value per note, minimum piece, smallest amount one can buy, minimum lot, par value of one note]
    rule: the bond's minimum denomination is {}
    unit: "€{}"
    range: [1000, 250000]
    step: 1000
    thresholds: [10000, 50000, 100000, 200000]
    says:
      - "the terms of {bond} set a minimum denomination of {value}"
      - "the smallest single note of {bond} has a face value of {value}"
      - "{bond} is divided into equal, indivisible units of {value} each"
    near:
      - "the last bond that {exchange} admitted for another company has a minimum denomination of {value}"
  term:
    type: number
    name: the bond's term to maturity
    aliases: [tenor, maturity, life of the bond, years until final repayment, how long the bond runs, when the debt falls due, redemption date]
    rule: the bond's term to maturity is {}
    unit: "{} year(s)"
    range: [2, 30]
    step: 1
    thresholds: [5, 7, 10, 20]
    says:
      - "{bond} has a term to maturity of {value}"
      - "the scheduled final repayment of {bond} is {value} away"
      - "the stated life of {bond}, from issue to final maturity, is {value}"
  investors:
    type: number
    name: how many investors were allotted the bond
    aliases: [investor count, number of initial holders, number of subscribers, breadth of the placement, how many buyers took part, number of purchasers in the placing]
    rule: the bond was allotted to {}
    unit: "{} investor(s)"
    range: [4, 190]
    step: 1
    thresholds: [20, 50, 100, 150]
    says:
      - "{bond} was allotted to a total of {value}"
      - "the final allocation list for {bond} names {value} in all"
      - "the placing of {bond} was shared out among {value} altogether"
    sums:
      - "{bond} was allotted to {a} in the issuer's home country and {b} everywhere else"
  top_holder:
    type: number
    name: the share of the issuer's votes held by its largest shareholder
    aliases: [largest shareholder's stake, ownership concentration, top owner's voting power, controlling stake, biggest owner's percentage, main stockholder's voting rights]
    varies: true
    rule: the share of the issuer's votes held by its largest shareholder is {}
    unit: "{}%"
    range: [5, 74]
    step: 1
    thresholds: [10, 25, 30, 50]
    says:
      - "the largest shareholder of {issuer} holds {value} of the votes"
      - "the biggest single owner of {issuer} can cast {value} of all votes at a general meeting"
      - "the voting power of the leading investor in the shares of {issuer} stands at {value}"
    shares:
      - "the largest shareholder of {issuer} holds {part} of the {whole} votes attached to all its shares"
  cash:
    type: number
    name: how much cash the issuer held at its last year end
    aliases: [issuer's cash balance, year-end cash, cash reserves, cash on the balance sheet, money in the bank at year end, liquid funds held by the company]
    rule: the cash that the issuer held at its last year end was {}
    unit: "€{} million"
    range: [10, 700]
    step: 2
    thresholds: [50, 100, 200, 400]
    says:
      - "{issuer} held {value} in cash at its last year end"
      - "the latest year-end balance sheet of {issuer} shows total cash of {value}"
      - "{issuer} closed its most recent financial year with cash balances totalling {value}"
    sums:
      - "the cash of {issuer} at its last year end was {a} in current accounts and {b} in every other form"
    near:
      - "the budget that {issuer} drew up for its last financial year projected closing cash of {value}"
  pages:
    type: number
    name: the length of the offering document
    aliases: [page count, prospectus length, size of the offering circular, number of pages, how long the prospectus is, thickness of the offering memorandum]
    rule: the length of the offering document is {}
    unit: "{} page(s)"
    range: [30, 420]
    step: 2
    thresholds: [80, 100, 200, 300]
    says:
      - "the offering document for {bond} has a length of {value}"
      - "from cover to cover, the document offering {bond} runs to {value}"
      - "{exchange} received the complete offering document for {bond} as a file of {value}"
    sums:
      - "the offering document for {bond} consists solely of {a} of main text and {b} of annexes"
  arrears_months:
    type: number
    name: the number of the last six months in which the issuer's customer arrears rate was 6% or more
    aliases: [months of high arrears, monthly arrears figures, overdue receivables history, late-paying customers, how often customers were behind on payments, monthly delinquency rates]
    rule: the number of the last six months in which the issuer's customer arrears rate was 6% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4, 5]
    month_bar: 6
    says:
      - "the customer arrears rate at {issuer} was 6% or more during {value} of the last six months"
      - "{value} of the past six months saw at least 6% of the customers of {issuer} in arrears"
      - "management reports from {issuer} put customer arrears at 6% or above for {value} of the latest six months"
    months:
      - "the customer arrears rates that {issuer} disclosed for the last six months were {series}"

  secured:
    type: boolean
    name: whether the bond is secured on assets
    aliases: [security package, collateral, secured or unsecured, assets pledged to holders, backed by property, mortgage or lien for holders, charge over assets]
    yes:
      rule: the bond is secured on assets
      says:
        - "{bond} is secured on specified assets of {issuer}"
        - "{issuer} has pledged its head office building as collateral for {bond}"
        - "holders of {bond} have the benefit of a mortgage over land that {issuer} owns"
    no:
      rule: the bond is not secured on assets
      says:
        - "{bond} is a wholly unsecured obligation of {issuer}"
        - "nothing has been pledged by anyone as collateral for {bond}"
        - "holders of {bond} have no charge, mortgage or lien over any property"
    near:
      - "{issuer} has given a lender security over its vehicles for a separate loan"
  guaranteed:
    type: boolean
    name: whether the bond is guaranteed by another party
    aliases: [guarantee, guarantor, third-party credit support, whether anyone else stands behind the debt, someone else promises to pay, surety, backed by another company]
    yes:
      rule: the bond is guaranteed by another party
      says:
        - "payments on {bond} are guaranteed by a separate company"
        - "an insurer has given its guarantee to pay the holders of {bond} if {issuer} does not"
        - "a subsidiary of {issuer} has signed as guarantor of everything due under {bond}"
    no:
      rule: the bond is not guaranteed by another party
      says:
        - "no other party has given a guarantee for {bond}"
        - "{issuer} is the only party that can ever be called on to pay {bond}"
        - "{bond} comes without a guarantor or any similar promise from a third party"
  rated:
    type: boolean
    name: whether the bond has a credit rating
    aliases: [credit rating, rated or unrated, rating agency coverage, agency grade, graded by an agency, creditworthiness score, Moody's or S&P grade]
    yes:
      rule: the bond has a credit rating
      says:
        - "{bond} has a credit rating from one agency"
        - "a rating agency has assessed {bond} and published its grade"
        - "two agencies have each assigned {bond} a grade for creditworthiness"
    no:
      rule: the bond has no credit rating
      says:
        - "{bond} has no credit rating from any source"
        - "{bond} is coming to the market entirely unrated"
        - "nobody has ever assigned {bond} a grade for creditworthiness"
    near:
      - "{issuer} itself, as a company, has a credit rating from one agency"
  callable:
    type: boolean
    name: whether the issuer may redeem the bond early
    aliases: [call option, callable, early redemption right, issuer's right to prepay, can be paid off before maturity, early repayment by the company, prepayment option]
    yes:
      rule: the issuer may redeem the bond early
      says:
        - "{issuer} has the right to redeem {bond} early"
        - "a call option lets {issuer} pay off {bond} before maturity if it chooses"
        - "holders cannot refuse if {issuer} elects to repay {bond} ahead of schedule"
    no:
      rule: the issuer may not redeem the bond early
      says:
        - "{issuer} has no right to redeem {bond} early in any circumstances"
        - "{bond} is non-callable for life, without any exception"
        - "the terms of {bond} forbid {issuer} to pay off the debt ahead of schedule"
  convertible:
    type: boolean
    name: whether the bond is convertible into shares
    aliases: [conversion right, convertible or straight bond, equity conversion feature, exchange into stock, can be swapped for stock, turns into equity, option to take shares]
    yes:
      rule: the bond is convertible into shares
      says:
        - "{bond} is convertible into ordinary shares of {issuer}"
        - "holders may swap their notes of {bond} for newly issued stock in {issuer}"
        - "the terms of {bond} let investors take equity in {issuer} in place of their notes"
    no:
      rule: the bond is not convertible into shares
      says:
        - "{bond} cannot be converted into shares of any company"
        - "{bond} is pure debt that can only ever be settled in cash"
        - "nothing in the terms of {bond} could ever turn the notes into equity"
  green:
    type: boolean
    name: whether the proceeds are earmarked for environmental projects
    aliases: [green bond status, use of proceeds, environmental earmarking, ESG label, money reserved for climate work, eco-friendly spending, what the money raised is for]
    yes:
      rule: the proceeds are earmarked for environmental projects
      says:
        - "the proceeds of {bond} are earmarked for environmental projects"
        - "{issuer} has committed all the money raised by {bond} to cutting its carbon emissions"
        - "the money from {bond} may be spent on nothing but pollution control and habitat restoration"
    no:
      rule: the proceeds are not earmarked for environmental projects
      says:
        - "none of the proceeds of {bond} is earmarked for environmental projects"
        - "{issuer} may spend the money from {bond} as it pleases, with nothing set aside for any cause"
        - "all the money raised by {bond} is reserved for repaying bank loans, with nothing for environmental work"
    near:
      - "{issuer} publishes a yearly report on its environmental projects"
  english_law:
    type: boolean
    name: whether the bond is governed by English law
    aliases: [governing law, choice of law, applicable law of the notes, English law clause, which country's law applies, law of England and Wales, legal system of the contract]
    yes:
      rule: the bond is governed by English law
      says:
        - "the terms of {bond} are governed by English law"
        - "the choice of law clause in {bond} names the law of England"
        - "no legal system but that of England applies to the terms of {bond}"
    no:
      rule: the bond is not governed by English law
      says:
        - "English law governs no part of the terms of {bond}"
        - "the choice of law clause in {bond} names New York law alone"
        - "all rights under {bond} are determined exclusively by Swiss law"
    near:
      - "the law firm that drafted the terms of {bond} has its main office in London"
  trustee:
    type: boolean
    name: whether a trustee acts for the bondholders
    aliases: [bond trustee, trustee appointment, trust deed, noteholders' trustee, representative of the investors, someone appointed to act for holders]
    yes:
      rule: a trustee acts for the bondholders
      says:
        - "a trustee acts for the holders of {bond}"
        - "a professional trust company has taken office as trustee for the investors in {bond}"
        - "investors in {bond} enforce their rights through an appointed trustee rather than one by one"
    no:
      rule: no trustee acts for the bondholders
      says:
        - "no trustee acts for the holders of {bond}"
        - "each investor in {bond} must act alone, as nobody has been appointed to represent them"
        - "{bond} was set up without a trustee, and none has been added since"
  shares_listed:
    type: boolean
    name: whether the issuer's shares are listed
    aliases: [equity listing, public or private company, quoted shares, whether the issuer's stock is publicly traded, company has floated, stock quoted on an exchange, privately held company]
    varies: true
    yes:
      rule: the issuer's shares are listed on a stock market
      says:
        - "the shares of {issuer} are listed on a stock market"
        - "{issuer} is a quoted company whose stock trades daily on a public exchange"
        - "{issuer} floated its equity on an exchange and has kept the listing ever since"
    no:
      rule: the issuer's shares are not listed on any stock market
      says:
        - "the shares of {issuer} are not listed on any stock market"
        - "{issuer} is privately held, and all of its stock is unquoted"
        - "equity in {issuer} changes hands only by private agreement, being admitted to no exchange"
  ifrs:
    type: boolean
    name: whether the issuer reports under IFRS
    aliases: [accounting standards, IFRS or local GAAP, reporting framework, international financial reporting standards, bookkeeping rules followed, basis of the financial statements, international or national accounting]
    varies: true
    yes:
      rule: the issuer prepares its accounts under international standards (IFRS)
      says:
        - "{issuer} prepares its accounts under international standards, known as IFRS"
        - "the financial statements of {issuer} use IFRS as their accounting framework"
        - "{issuer} follows International Financial Reporting Standards rather than a national accounting code"
    no:
      rule: the issuer does not prepare its accounts under international standards (IFRS)
      says:
        - "{issuer} does not prepare any of its accounts under IFRS"
        - "the financial statements of {issuer} follow a national accounting code only, instead of IFRS"
        - "{issuer} has yet to adopt international accounting standards and reports solely under local ones"
  qualified_audit:
    type: boolean
    name: whether the latest audit opinion was qualified
    aliases: [qualified audit opinion, auditor's reservation, clean or modified audit report, audit outcome, auditor raised concerns, unqualified report, accountants' sign-off with caveats]
    yes:
      rule: the auditor qualified its opinion on the issuer's latest accounts
      says:
        - "the auditor qualified its opinion on the latest accounts of {issuer}"
        - "the most recent audit report on {issuer} carries a formal qualification about equipment valuations"
        - "{issuer} did not get a clean audit on its newest accounts, receiving a qualified opinion instead"
    no:
      rule: the auditor did not qualify its opinion on the issuer's latest accounts
      says:
        - "the auditor gave an unqualified opinion on the latest accounts of {issuer}"
        - "the most recent audit report on {issuer} is entirely clean"
        - "the auditor signed off the newest financial statements of {issuer} without any reservation"
  past_default:
    type: boolean
    name: whether the issuer has ever defaulted on a debt
    aliases: [default history, past missed debt payment, repayment record, prior credit event, ever failed to repay, skipped a loan payment, earlier non-payment of borrowings]
    yes:
      rule: the issuer has defaulted on a debt at some time
      says:
        - "{issuer} defaulted on a debt some twelve years ago"
        - "lenders once declared {issuer} in default after a missed loan repayment"
        - "the credit history of {issuer} is not spotless, containing one default long ago"
    no:
      rule: the issuer has never defaulted on a debt
      says:
        - "{issuer} has at no time defaulted on a debt"
        - "throughout its history {issuer} has honoured every term of every debt, in full and on time"
        - "the complete credit history of {issuer} is free of defaults"
  underwritten:
    type: boolean
    name: whether the issue was underwritten
    aliases: [underwriting, firm commitment or best efforts, underwriter commitment, backstop of the offering, banks committed to buy unsold notes, bought deal, dealers bore the placement risk]
    yes:
      rule: the issue was underwritten
      says:
        - "the issue of {bond} was fully underwritten by a syndicate"
        - "the dealers bound themselves in advance to buy any part of {bond} left unsold"
        - "{issuer} ran no risk of a shortfall on {bond}, as underwriters had committed to take the lot"
    no:
      rule: the issue was not underwritten
      says:
        - "no part of the issue of {bond} was underwritten"
        - "{bond} was sold on a best-efforts basis, with nobody obliged to take up unsold notes"
        - "{issuer} placed {bond} without an underwriter and bore the whole risk of a shortfall"
    planned:
      - "the funding plan that {issuer} drew up beforehand called for {bond} to be underwritten"
  second_application:
    type: boolean
    name: whether admission of the bond has been sought on another exchange
    aliases: [dual listing of the bond, parallel application, second market for the notes, application elsewhere, applied to a second bourse, cross-listing of the notes, other venues asked to list the bond]
    yes:
      rule: admission of the bond has been sought on another exchange
      says:
        - "admission of {bond} has been sought on another exchange besides {exchange}"
        - "{issuer} has filed a parallel application to have {bond} traded on an Asian exchange"
        - "{exchange} is not the only exchange that has been asked to admit {bond}"
    no:
      rule: admission of the bond has not been sought on another exchange
      says:
        - "admission of {bond} has not been sought on any exchange other than {exchange}"
        - "{exchange} is the only market that anyone has asked to admit {bond}"
        - "the application to {exchange} is the sole one ever made for trading in {bond}"
    planned:
      - "the deal timetable for {bond} provided for a parallel application to a second exchange"
  programme:
    type: boolean
    name: whether the bond is issued under a debt programme
    aliases: [programme drawdown, EMTN programme, standalone or programme issue, medium-term note shelf, one-off deal or part of a series, shelf takedown, standing issuance framework]
    yes:
      rule: the bond is issued under a debt programme
      says:
        - "{bond} is issued under the debt programme of {issuer}"
        - "{bond} is a drawdown from the medium-term note programme that {issuer} maintains"
        - "{bond} is not a standalone deal but one series within a standing issuance programme"
    no:
      rule: the bond is not issued under a debt programme
      says:
        - "{bond} is not issued under any debt programme"
        - "{bond} is a standalone deal, documented from scratch outside any issuance framework"
        - "{issuer} has never had a note programme and arranged {bond} as a one-off"
  bearer:
    type: boolean
    name: whether the bond is in bearer form
    aliases: [bearer or registered form, form of the notes, how title passes, bearer notes, owned by whoever holds the paper, register of named owners, transfer by delivery]
    yes:
      rule: the bond is in bearer form
      says:
        - "the whole of {bond} is issued in bearer form"
        - "title to {bond} belongs to whoever bears the notes, with no register of owners"
        - "the notes that make up {bond} are payable to bearer and pass by delivery"
    no:
      rule: the bond is not in bearer form
      says:
        - "{bond} is in registered form only, never bearer form"
        - "title to {bond} passes solely by an entry in the register of named owners"
        - "only a person named in the register can own {bond}, and possession of a certificate confers nothing"
  listing_agent:
    type: boolean
    name: whether the issuer has appointed a listing agent
    aliases: [listing agent, listing sponsor, adviser handling the application, agent for the admission, firm hired to manage the listing, outside help with admission, representative before the exchange]
    yes:
      rule: the issuer has appointed a listing agent
      says:
        - "{issuer} has appointed a listing agent for {bond}"
        - "an outside firm retained by {issuer} is steering {bond} through admission as listing agent"
        - "{exchange} holds the signed letter by which {issuer} hired an agent to handle the listing of {bond}"
    no:
      rule: the issuer has not appointed a listing agent
      says:
        - "{issuer} has not appointed a listing agent for any purpose"
        - "{issuer} is handling the admission of {bond} entirely by itself, without an agent"
        - "nobody has been retained to act for {issuer} in listing matters"
    planned:
      - "the deal timetable for {bond} provided for {issuer} to appoint a listing agent at the outset"
  gross_up:
    type: boolean
    name: whether the issuer must compensate holders for withholding tax
    aliases: [tax gross-up, gross-up clause, withholding tax protection, additional amounts for tax, top-up for tax deducted at source, who bears deducted tax, investors reimbursed for tax]
    yes:
      rule: the issuer must compensate holders for withholding tax
      says:
        - "{issuer} must compensate holders of {bond} for any withholding tax"
        - "a gross-up clause obliges {issuer} to make good any tax deducted from payments on {bond}"
        - "holders of {bond} lose nothing to withholding tax, because {issuer} is bound to pay the difference"
    no:
      rule: the issuer need not compensate holders for withholding tax
      says:
        - "{issuer} has no duty to compensate holders of {bond} for withholding tax"
        - "any tax deducted from payments on {bond} is borne by the investors alone"
        - "{bond} is paid net of any tax withheld, and {issuer} owes nothing extra"
  new_chief:
    type: boolean
    name: whether the issuer has changed its chief executive in the past year
    aliases: [CEO change, new chief executive, recent leadership turnover, CEO tenure, new boss, managing director replaced, change at the top]
    yes:
      rule: the issuer has changed its chief executive in the past year
      says:
        - "{issuer} has changed its chief executive within the past year"
        - "a new chief executive took over at {issuer} four months ago"
        - "the chief executive of {issuer} retired last quarter and a successor is now in post"
    no:
      rule: the issuer has not changed its chief executive in the past year
      says:
        - "{issuer} has had no change of chief executive in the past year"
        - "the same person has been chief executive of {issuer} for six unbroken years"
        - "the top executive job at {issuer} last changed hands three years ago"
    near:
      - "{issuer} changed its finance director four months ago"

compose:
  titles:
    - "{exchange} debt admission rules"
    - "{exchange} procedure for new bond applications"
    - "{exchange} fixed income listing handbook"
    - "Bond intake guidelines of {exchange}"
  questions:
    - ask: "Which office of {exchange} processes the application for {bond}?"
      outcomes: [the admissions office, the issuer services office, the primary markets office, the securities data office]
    - ask: "Which scale of admission charges applies to {bond}?"
      outcomes: [the Alpine scale, the Baltic scale, the Atlantic scale, the Adriatic scale]
    - ask: "To which trading segment of {exchange} is {bond} assigned?"
      outcomes: [the Orion segment, the Lyra segment, the Vega segment, the Sirius segment, the Altair segment]
    - ask: "In which month does {issuer} file its yearly confirmation for {bond}?"
      outcomes: [the February filing, the May filing, the August filing, the November filing]
