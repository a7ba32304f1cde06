format: 2
area: EU and UK
matter: client

names:
  firm: ["{word} Securities", "{word} Investment Services"]
  client: ["{word} Group", "{word} Industries"]

intro:
  - "{firm}, an investment firm in the EU, is taking on the company {client} as a new client"
  - "the company {client} has applied to become a client of {firm}, an EU investment firm"

background:
  - "{firm} is authorised and supervised by the regulator in its home member state"
  - "{firm} keeps its clients' money in accounts separate from its own"
  - "{firm} has sent {client} a summary of its policy on conflicts of interest"
  - "{client} has named its treasurer as the day-to-day contact for {firm}"
  - "{client} has a legal entity identifier, which {firm} will use in transaction reports"
  - "{firm} has obtained an extract from the company register for {client}"
  - "{firm} belongs to an investor compensation scheme"
  - "{firm} holds its clients' securities through a network of custodians"
  - "{firm} has told {client} that its telephone calls are recorded"
  - "{firm} will report on the account of {client} in euros"
  - "{firm} gives each client a yearly statement of costs and charges"
  - "the board of {client} approved the application to {firm} by resolution"
  - "{firm} has explained its complaints procedure to {client}"
  - "{firm} serves both companies and private individuals"
  - "{firm} tracks the application of {client} in its client management system"
  - "{client} has given {firm} a copy of its articles of association"
  - "{firm} has sent {client} a notice on how it handles personal data"
  - "{client} asked {firm} how much notice is needed to close an account"

facts:
  sector:
    type: category
    name: the client's main business
    aliases: [client type, industry, business sector, what the client does, kind of company, how the company earns its money, applicant's line of work, principal activity]
    rule: the client's main business is {}
    values:
      insurance:
        label: insurance
        says:
          - "{client} is mainly in the business of insurance"
          - "{client} earns nearly all its income by underwriting travel and pet policies"
      manufacturing:
        label: manufacturing
        says:
          - "{client} is mainly in the business of manufacturing"
          - "the principal activity of {client} is the factory production of industrial pumps"
      property:
        label: real estate
        says:
          - "{client} is mainly in the business of real estate"
          - "{client} earns nearly all its income by managing and letting blocks of flats"
      other:
        says:
          - "the principal activity of {client} is hauling freight by road"
          - "{client} earns nearly all its income as a recruitment agency"
    near:
      - "the largest customer of {client} is a privately owned insurance company"
      - "{client} was founded by a former property developer"
  registered_office:
    type: category
    name: the country of the client's registered office
    aliases: [client jurisdiction, where the client is registered, home state, country of establishment, registered address, company's legal seat, where the applicant is domiciled, official address country]
    rule: the country of the client's registered office is {}
    values:
      germany:
        label: Germany
        says:
          - "the registered office of {client} is in Germany"
          - "{client} has its official registered address in the German city of Bremen"
      netherlands:
        label: the Netherlands
        says:
          - "the registered office of {client} is in the Netherlands"
          - "{client} has its official registered address in the Dutch city of Utrecht"
      spain:
        label: Spain
        says:
          - "the company register puts the registered office of {client} in Spain"
          - "{client} has its registered office at an address in Valencia, Spain"
      switzerland:
        label: Switzerland
        says:
          - "the company register puts the registered office of {client} in Switzerland"
          - "{client} has its registered office in the Swiss city of Basel"
      other:
        says:
          - "the registered office of {client} is in Gdansk, Poland"
          - "{client} has its registered office at an address in Turin, Italy"
    near:
      - "{client} keeps its main bank account in the Netherlands"
      - "the board of {client} held its most recent meeting in Switzerland"
  service:
    type: category
    name: the main service that the client has requested
    aliases: [service requested, type of mandate, "advisory, discretionary or execution-only", which service the client wants, what the applicant wants the firm to do, product applied for, kind of help sought]
    rule: the main service that the client has requested is {}
    values:
      execution:
        label: order execution
        says:
          - "the main service that {client} has requested is order execution"
          - "{client} chiefly wants {firm} to carry out the buy and sell orders that {client} itself decides on"
      advice:
        label: investment advice
        says:
          - "the main service that {client} has requested is investment advice"
          - "{client} chiefly wants tailored recommendations from {firm} while keeping every investment decision for itself"
      management:
        label: portfolio management
        says:
          - "the main service that {client} has requested is portfolio management"
          - "{client} chiefly wants {firm} to run its investments and take the decisions on its behalf"
      other:
        says:
          - "the main service that {client} has requested is custody of its securities"
          - "what {client} chiefly wants from {firm} is safekeeping for its investments"
    near:
      - "the service for which {firm} is best known is portfolio management"
      - "the main service that {client} took from its previous provider was investment advice"

  balance_sheet:
    type: number
    name: the client's balance sheet total
    aliases: [balance sheet total, total assets, size of the balance sheet, gross assets, value of everything the company owns, asset base, sum of the applicant's assets]
    varies: true
    rule: the client's balance sheet total is {}
    unit: "€{}"
    range: [6000000, 120000000]
    step: 500000
    thresholds: [20000000, 40000000, 60000000, 80000000]
    says:
      - "{client} has a balance sheet total of {value}"
      - "the assets on the balance sheet of {client} add up to {value}"
      - "the accounts of {client} put its total assets at {value}"
    sums:
      - "the balance sheet of {client} shows assets of {a} in one division, {b} in the other and none elsewhere"
    near:
      - "{client} had turnover of {value} in its last financial year"
  employees:
    type: number
    name: how many employees the client has
    aliases: [headcount, number of staff, workforce size, employee count, how many people work there, personnel numbers, size of the payroll]
    varies: true
    rule: the number of the client's employees is {}
    unit: "{}"
    range: [20, 800]
    step: 5
    thresholds: [50, 100, 250, 500]
    says:
      - "{client} has a total of {value} employees on its books"
      - "the entire workforce of {client} numbers {value} people"
      - "the payroll of {client} covers {value} staff in all"
    sums:
      - "the whole workforce of {client} is {a} full-time and {b} part-time employees"
    near:
      - "the closest competitor of {client} has {value} employees"
  deposit:
    type: number
    name: the size of the client's opening deposit
    aliases: [initial deposit, opening funding amount, first payment into the account, amount to be funded, starting balance, money paid in at the outset, first top-up]
    rule: the client's planned opening deposit is {}
    unit: "€{}"
    range: [50000, 3000000]
    step: 10000
    estimate: true
    thresholds: [250000, 500000, 1000000, 2000000]
    says:
      - "the planned opening deposit of {client} is {value}"
      - "{client} intends to start its account at {firm} with {value}"
      - "the initial funding that {client} will place with {firm} comes to {value}"
    sums:
      - "{client} will pay its entire opening deposit in two transfers, one of {a} and one of {b}"
  share_trades:
    type: number
    name: how many share trades the client made last year
    aliases: [trading frequency, number of share transactions, equity trade count, past share dealing activity, how often it bought and sold stocks, stock deals last year]
    rule: the number of share trades that the client made last year is {}
    unit: "{}"
    range: [4, 140]
    step: 1
    thresholds: [20, 40, 60, 100]
    says:
      - "{client} made {value} share trades in total last year"
      - "last year {client} bought or sold shares in other companies on {value} occasions"
      - "the complete dealing record of {client} for last year shows {value} share transactions"
    sums:
      - "the share trades of {client} last year came to {a} on the buy side and {b} on the sell side"
  signatories:
    type: number
    name: how many authorised signatories the client has named
    aliases: [number of signatories, authorised signers, size of the signatory list, how many people can sign, people allowed to sign, names on the signing mandate]
    rule: the number of authorised signatories that the client has named is {}
    unit: "{}"
    range: [2, 14]
    step: 1
    thresholds: [4, 6, 8, 10]
    says:
      - "{client} has named {value} authorised signatories for the account"
      - "the full list of people named to sign for {client} has {value} entries"
      - "{client} has nominated {value} people in all to sign on its behalf"
  days_open:
    type: number
    name: how long the application has been open
    aliases: [age of the application, days since the client applied, time in onboarding, application date, how long ago the form was submitted, waiting time so far, date the request was lodged]
    rule: the time since the client applied is {}
    unit: "{} day(s)"
    range: [3, 90]
    step: 1
    thresholds: [14, 30, 45, 60]
    says:
      - "the time since {client} applied to {firm} is {value}"
      - "{client} submitted its application to {firm} {value} ago"
      - "the application of {client} has been open for {value} since it was lodged"
  directors_stake:
    type: number
    name: the share of the client that its directors own
    aliases: [directors' stake, board shareholding, insider ownership, percentage held by directors, how much the board owns, equity held by board members]
    varies: true
    rule: the combined stake of the client's directors in the client is {}
    unit: "{}%"
    range: [2, 70]
    step: 1
    thresholds: [10, 25, 40, 50]
    says:
      - "the directors of {client} have a combined stake of {value} in the company"
      - "{value} of the shares of {client} belong to members of its board"
      - "taken together, the board members of {client} own {value} of the business"
    shares:
      - "the directors of {client} together own {part} of the {whole} shares that it has issued"
  export_months:
    type: number
    name: the number of the last six months in which 30% or more of the client's revenue came from abroad
    aliases: [months of high foreign revenue, monthly share of revenue from abroad, overseas sales by month, export share of turnover, how often international sales were high, foreign income by month]
    rule: the number of the last six months in which the share of the client's revenue from abroad was 30% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 30
    says:
      - "30% or more of the revenue of {client} came from abroad in {value} of the last six months"
      - "in {value} of the past six months, {client} earned at least 30% of its revenue outside its home country"
      - "revenue from abroad reached 30% or more of the total at {client} in {value} of the last six months"
    months:
      - "in each of the last six months in turn, the share of revenue that {client} earned abroad was {series}"

  pep:
    type: boolean
    name: whether any director of the client is a politically exposed person
    aliases: [PEP status, politically exposed director, PEP screening result, political exposure on the board, politician on the board, board member in public office, senior official among the directors]
    varies: true
    yes:
      rule: a director of the client is a politically exposed person (PEP)
      says:
        - "one director of {client} is a politically exposed person"
        - "a serving member of parliament, and so a PEP, sits on the board of {client}"
        - "screening of the board of {client} produced a PEP match that proved to be no false alarm"
    no:
      rule: no director of the client is a politically exposed person (PEP)
      says:
        - "no director of {client} is a politically exposed person"
        - "every member of the board of {client} is confirmed to be outside the definition of a PEP"
        - "the board of {client} is made up entirely of people without political exposure of any kind"
    near:
      - "the outside lawyer who acts for {client}, and who is not on its board, is a politically exposed person"
  listed:
    type: boolean
    name: whether the client's shares are listed on a stock exchange
    aliases: [listing status, listed or unlisted, publicly traded company, stock exchange quotation, has floated, public or private company, quoted stock]
    varies: true
    yes:
      rule: the client's shares are listed on a stock exchange
      says:
        - "the shares of {client} are listed on a stock exchange"
        - "{client} is a quoted company whose stock trades on an exchange's official list"
        - "{client} has floated on a stock exchange and has never given up the listing"
    no:
      rule: the client's shares are not listed on a stock exchange
      says:
        - "the shares of {client} are not listed on any stock exchange"
        - "{client} is an unlisted company whose stock changes hands only by private sale"
        - "{client} is privately held, with its stock unquoted on every exchange"
    near:
      - "{client} has issued bonds that are listed on a stock exchange"
  met_in_person:
    type: boolean
    name: whether the firm has met the client's representatives in person
    aliases: [face-to-face meeting, in-person contact, remote or face-to-face onboarding, physical meeting, seen face to face, on-site visit, only dealt with remotely]
    yes:
      rule: the firm has met a representative of the client in person
      says:
        - "{firm} has met a representative of {client} in person"
        - "the treasurer of {client} sat down with staff of {firm} in the same room"
        - "{firm} has seen the finance chief of {client} face to face, not just on screen"
    no:
      rule: the firm has not met any representative of the client in person
      says:
        - "{firm} has never met anyone from {client} in person"
        - "all contact between {firm} and {client} has been by video, telephone or correspondence"
        - "{firm} has dealt with every representative of {client} purely at a distance"
    near:
      - "{firm} has held a video call with the treasurer of {client}"
    planned:
      - "{firm} had scheduled a face-to-face meeting with the treasurer of {client} for yesterday"
  referred:
    type: boolean
    name: whether an existing customer referred the client
    aliases: [referral, source of the introduction, how the client found the firm, introduced by a customer, recommended by a current client, word-of-mouth introduction, who sent the applicant]
    yes:
      rule: an existing customer of the firm referred the client
      says:
        - "an existing customer of {firm} referred {client} to it"
        - "{client} came to {firm} on the introduction of a company that already has an account there"
        - "{client} did not find {firm} unaided but was referred by one of its current customers"
    no:
      rule: no existing customer of the firm referred the client
      says:
        - "no existing customer of {firm} played any part in referring {client}"
        - "{client} found {firm} through its own web search, without an introduction from anyone"
        - "an advertisement was the only thing that led {client} to {firm}"
  e_delivery:
    type: boolean
    name: whether the client has agreed to receive statements electronically
    aliases: [e-delivery consent, paperless statements, paper or electronic statements, statement delivery preference, statements by email, online or postal statements, opted out of paper]
    yes:
      rule: the client has agreed to receive statements electronically
      says:
        - "{client} has agreed to receive its statements electronically"
        - "{client} has opted to have its account statements sent by email"
        - "{client} wants no paper statements and has chosen online delivery instead"
    no:
      rule: the client has not agreed to receive statements electronically
      says:
        - "{client} has not agreed to electronic delivery of its statements"
        - "{client} insists on receiving every account statement on paper alone"
        - "{client} has turned down all digital forms of statement delivery"
  terms_signed:
    type: boolean
    name: whether the client has signed the terms of business
    aliases: [signed terms of business, client agreement executed, T&Cs signed, account contract status, contract executed, put its name to the agreement, accepted the terms and conditions]
    yes:
      rule: the client has signed the firm's terms of business
      says:
        - "{client} has signed the terms of business of {firm}"
        - "{firm} holds a copy of its terms of business duly executed by {client}"
        - "{client} returned the terms of business with its signature and no alterations"
    no:
      rule: the client has not signed the firm's terms of business
      says:
        - "{client} has not signed the terms of business of {firm}"
        - "the terms of business of {firm} are still awaiting signature by {client}"
        - "{client} is still reading the terms of business and has left them unsigned so far"
    planned:
      - "{client} had scheduled the signing of the terms of business of {firm} for yesterday"
  source_of_funds:
    type: boolean
    name: whether the client has documented its source of funds
    aliases: [source of funds evidence, SoF documents, proof of where the money comes from, origin of funds, papers on how the money was earned, provenance of the money, source of wealth records]
    yes:
      rule: the client has provided documents showing its source of funds
      says:
        - "{client} has provided documents showing its source of funds"
        - "{client} sent {firm} bank records that trace where its money comes from"
        - "paperwork supplied by {client} leaves no doubt about the origin of its money"
    no:
      rule: the client has not provided documents showing its source of funds
      says:
        - "{client} has provided no documents showing its source of funds"
        - "{firm} is still waiting for any paperwork from {client} on where its money comes from"
        - "{client} has yet to back up the origin of its money with a single document"
    planned:
      - "{client} had said at the outset that it would send {firm} documents showing its source of funds"
  adverse_media:
    type: boolean
    name: whether the firm's press search found negative coverage of the client
    aliases: [adverse media, negative news, bad press, media screening result, unfavourable newspaper stories, damaging articles, bad publicity]
    yes:
      rule: the firm's press search found negative coverage of the client
      says:
        - "the press search by {firm} found negative coverage of {client}"
        - "news screening at {firm} turned up articles accusing {client} of mistreating its suppliers"
        - "the media check that {firm} ran on {client} was not clean, returning several damaging stories"
    no:
      rule: the firm's press search found no negative coverage of the client
      says:
        - "the press search by {firm} found no negative coverage of {client}"
        - "news screening of {client} at {firm} came back completely clean"
        - "every article about {client} that the media check by {firm} returned was neutral or favourable"
  sustainability:
    type: boolean
    name: whether the client has stated sustainability preferences
    aliases: [ESG preferences, sustainability preferences, green investment wishes, responsible investing preference, ethical investing wishes, cares about environmental impact, climate-friendly investment choices]
    yes:
      rule: the client has stated sustainability preferences
      says:
        - "{client} has stated sustainability preferences for its investments"
        - "{client} told {firm} that it favours environmentally sustainable investments"
        - "{client} has said that, on sustainability grounds, it wants no holdings in heavy polluters"
    no:
      rule: the client has stated no sustainability preferences
      says:
        - "{client} has stated no sustainability preferences of any kind"
        - "{client} has only ever expressed indifference to environmental, social and governance matters"
        - "{client} left the sustainability questions blank and has stayed silent on the subject since"
  wants_credit:
    type: boolean
    name: whether the client has asked for a credit facility
    aliases: [credit request, margin loan request, borrowing from the firm, lending facility application, wants to borrow, overdraft request, applied for a loan]
    yes:
      rule: the client has asked the firm for a credit facility
      says:
        - "{client} has asked {firm} for a credit facility as an extra"
        - "as a side request, {client} has applied to borrow from {firm} against its holdings"
        - "a request from {client} for a loan facility is on file at {firm}"
    no:
      rule: the client has not asked the firm for a credit facility
      says:
        - "{client} has not asked {firm} for any credit facility"
        - "borrowing is absent from everything that {client} has requested of {firm}"
        - "{client} has sought no loan, overdraft or other credit from {firm}"
  derivatives:
    type: boolean
    name: whether the client has ever traded derivatives
    aliases: [derivatives experience, past use of futures or options, derivatives track record, experience of swaps and options, has dealt in futures before, prior hedging contracts, first-time options user]
    yes:
      rule: the client has traded derivatives before
      says:
        - "{client} has traded derivatives on several past occasions"
        - "{client} has bought and sold interest rate futures and options in the past"
        - "{client} is no newcomer to derivatives, having entered into several swaps"
    no:
      rule: the client has never traded derivatives
      says:
        - "{client} has never traded a derivative of any kind"
        - "plain shares and bonds are the only financial instruments that {client} has ever dealt in"
        - "{client} has yet to enter into its first derivative contract"
    near:
      - "the treasurer of {client} traded derivatives for a previous employer"
  english:
    type: boolean
    name: whether the client has chosen English for correspondence
    aliases: [language of correspondence, preferred language, English-language documents, communication language, language for letters, which language to write in]
    yes:
      rule: the client has chosen English for correspondence
      says:
        - "{client} has chosen English for its correspondence with {firm}"
        - "{client} has asked {firm} always to write to it in English"
        - "{client} selected English, and no other language, for letters and messages"
    no:
      rule: the client has not chosen English for correspondence
      says:
        - "{client} has chosen a language other than English for all correspondence"
        - "{client} has asked {firm} to write to it only in French"
        - "{client} declined the option of receiving letters and messages in English"
  renamed:
    type: boolean
    name: whether the client has ever changed its legal name
    aliases: [name change, former names, previous company name, renaming history, rebranded, once called something else, earlier corporate name]
    yes:
      rule: the client has changed its legal name at some time
      says:
        - "{client} has changed its legal name once in its history"
        - "{client} used to be registered under a different company name"
        - "the legal name of {client} is not the one with which it was founded"
    no:
      rule: the client has never changed its legal name
      says:
        - "{client} has never made any change to its legal name"
        - "{client} has borne the same legal name since the day it was founded"
        - "the present legal name of {client} is the only one it has ever had"
    near:
      - "{client} has changed the brand name under which it advertises"
  refused_elsewhere:
    type: boolean
    name: whether another institution has ever refused the client an account
    aliases: [previous account refusal, declined elsewhere, rejected by another provider, history of being turned down, denied by another bank, application rejected by a competitor]
    yes:
      rule: another financial institution has refused the client an account
      says:
        - "another financial institution once refused {client} an account"
        - "a bank unrelated to {firm} turned down an account application from {client}"
        - "a rival of {firm} would not open an account when {client} applied for one"
    no:
      rule: no other financial institution has ever refused the client an account
      says:
        - "no other financial institution has ever refused {client} an account"
        - "every account application that {client} has ever made elsewhere was accepted"
        - "{client} has been granted an account by each other institution that it ever asked"
  tax_certification:
    type: boolean
    name: whether the client has returned its tax self-certification
    aliases: [tax self-certification, CRS form, tax residence declaration, FATCA and CRS paperwork, tax status form sent back, self-declared tax form received, tax paperwork outstanding]
    yes:
      rule: the client has returned its tax self-certification
      says:
        - "{client} has returned its tax self-certification to {firm}"
        - "{firm} has received the form on which {client} certifies its own tax status"
        - "the tax self-certification of {client} is no longer outstanding, having arrived completed"
    no:
      rule: the client has not returned its tax self-certification
      says:
        - "{client} has not returned its tax self-certification to {firm}"
        - "{client} has yet to send back the form on which it certifies its own tax status"
        - "the tax self-certification form is still lying uncompleted at the offices of {client}"
    planned:
      - "{client} had planned to return its tax self-certification to {firm} by yesterday"
  public_contracts:
    type: boolean
    name: whether the client holds any government contract
    aliases: [government contracts, public sector business, state contractor status, public procurement work, supplies the state, works for a ministry or council, won a public tender]
    varies: true
    yes:
      rule: the client holds a contract with a government body
      says:
        - "{client} holds a contract with a government body"
        - "a national ministry is a customer of {client} under a running contract"
        - "{client} has a live contract, won by tender, with a city government"
    no:
      rule: the client holds no contract with a government body
      says:
        - "{client} holds no contract with any government body"
        - "every contract that {client} has is with a private business or a private individual"
        - "{client} contracts exclusively with parties outside the public sector"
  investment_policy:
    type: boolean
    name: whether the client has a written investment policy
    aliases: [investment policy statement, IPS, documented investment guidelines, internal investment rules, investing rules on paper, treasury policy document, formal guidelines for investing]
    varies: true
    yes:
      rule: the client has a written investment policy
      says:
        - "{client} has a written investment policy of its own"
        - "a policy document adopted by {client} lays down how its spare money may be invested"
        - "the rules by which {client} invests are not merely spoken but set out in a policy manual"
    no:
      rule: the client has no written investment policy
      says:
        - "{client} does not have a written investment policy"
        - "whatever rules {client} follows when investing are entirely unwritten"
        - "{client} has yet to put any policy on investing down in writing"
  research:
    type: boolean
    name: whether the client has subscribed to the firm's research
    aliases: [research subscription, analyst reports sign-up, research opt-in, whether the client takes research, receives analyst notes, signed up for market commentary, gets the firm's reports]
    yes:
      rule: the client has subscribed to the firm's research
      says:
        - "{client} has subscribed to the research that {firm} publishes"
        - "{client} has signed up for the analyst reports of {firm} as an add-on"
        - "the list of research subscribers at {firm} already includes {client}"
    no:
      rule: the client has not subscribed to the firm's research
      says:
        - "{client} has not subscribed to any research from {firm}"
        - "{client} has declined every analyst report and research product that {firm} offers"
        - "{client} is absent from the complete list of research subscribers at {firm}"
  owns_premises:
    type: boolean
    name: whether the client owns the building that houses its head office
    aliases: [ownership of premises, owned or rented headquarters, head office tenure, whether the client leases its building, tenant or freeholder, rents its main office, title to the HQ property]
    varies: true
    yes:
      rule: the client owns the building that houses its head office
      says:
        - "{client} owns the building that houses its head office"
        - "the title to the headquarters building of {client} is held by the company itself"
        - "{client} has no landlord at its headquarters, being the owner of the building"
    no:
      rule: the client does not own the building that houses its head office
      says:
        - "{client} does not own the building that houses its head office"
        - "{client} rents its headquarters from an unrelated landlord who owns the whole building"
        - "the headquarters building of {client} belongs entirely to someone else"
    near:
      - "the name of {client} is displayed on the building that houses its head office"

compose:
  titles:
    - "{firm} client onboarding policy"
    - "{firm} account opening manual"
    - "{firm} procedures for new corporate clients"
    - New client allocation standard
  questions:
    - ask: "Which team at {firm} completes the onboarding of {client}?"
      outcomes: [client services, account administration, the onboarding hub, business support]
    - ask: "Which fee schedule does {firm} apply to {client}?"
      outcomes: [the Atlas schedule, the Beacon schedule, the Compass schedule, the Meridian schedule, the Horizon schedule]
    - ask: "In which month each year does {firm} refresh its file on {client}?"
      outcomes: [in February, in June, in September, in November]
    - ask: "Which workflow does {firm} use to open the account of {client}?"
      outcomes: [the linden workflow, the juniper workflow, the hazel workflow, the rowan workflow]
