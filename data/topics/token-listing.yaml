format: 2
area: Digital assets

names:
  platform: ["{word} Exchange", "{word} Digital"]
  issuer: ["Project {word}", "{word} Protocol"]
  token: "{ticker}"

intro:
  - "the crypto trading platform {platform} is handling an application to list the token {token} from its issuer, {issuer}"
  - "{issuer}, the issuer of the token {token}, has applied to have the token listed on the crypto trading platform {platform}"

background:
  - "{token} is used to pay for data storage on a network that {issuer} develops"
  - "{issuer} told {platform} that it wants a listing in order to reach new users"
  - "{platform} announces each new listing to its customers before trading opens"
  - "{platform} matches orders by price and then by time"
  - "{platform} opens each new market with a period in which only limit orders are accepted"
  - "{issuer} has named its head of business development as the contact for the application"
  - "{issuer} has given {platform} the contract address of {token}"
  - "{token} can be divided into very small fractions of a unit"
  - "transfers of {token} can be looked up on a block explorer"
  - "{platform} earns most of its revenue from trading fees"
  - "{platform} keeps its customers' tokens apart from its own"
  - "{platform} bars its staff from trading a token while its application is pending"
  - "{issuer} and {platform} have signed a confidentiality agreement covering the application"
  - "{issuer} posts development updates on a community forum"
  - "the listing terms of {platform} allow it to remove a token after giving notice"
  - "{platform} monitors all of its markets for wash trading and spoofing"
  - "{platform} serves both individual and institutional customers"
  - "{issuer} has offered to write a short description of {token} for the customers of {platform}"

facts:
  issuer_country:
    type: category
    name: the country in which the issuer is established
    aliases: [issuer's jurisdiction, issuer domicile, where the issuer is registered, home country of the issuer, place of formation, where the project is based, project's legal seat, country of incorporation]
    rule: the issuer is established in {}
    values:
      switzerland:
        label: Switzerland
        says:
          - "{issuer} is established in Switzerland and nowhere else"
          - "the formation papers of {issuer} give Switzerland as its sole legal home"
      singapore:
        label: Singapore
        says:
          - "{issuer} has its only legal seat in Singapore"
          - "Singapore is the one country in which {issuer} is registered and based"
      cayman:
        label: the Cayman Islands
        says:
          - "{issuer} was formed in the Cayman Islands and remains based solely there"
          - "the only place of establishment of {issuer} is the Cayman Islands"
      other:
        says:
          - "{issuer} is registered and based in Canada alone"
          - "the sole legal home of {issuer} is in South Korea"
    near:
      - "{issuer} holds its yearly developer conference in Singapore"
      - "the main bank account of {issuer} is held in Switzerland"
  legal_form:
    type: category
    name: the legal form of the issuer
    aliases: [issuer's entity type, type of organisation, corporate form, whether the issuer is a foundation or a company or a cooperative, how the project is constituted, kind of legal entity, non-profit or shareholder-owned structure]
    rule: the issuer is {}
    values:
      foundation:
        label: a foundation
        says:
          - "{issuer} is constituted as a foundation, without shareholders or members"
          - "the charter of {issuer} sets the organisation up as an ownerless foundation"
      company:
        label: a company limited by shares
        says:
          - "{issuer} is an ordinary commercial company limited by shares"
          - "the legal form of {issuer} is a limited company owned by its shareholders"
      cooperative:
        label: a cooperative
        says:
          - "{issuer} is organised as a cooperative society rather than a company"
          - "the statutes of {issuer} make the organisation a members' cooperative without share capital"
      other:
        says:
          - "{issuer} is organised as a general partnership of its founders"
          - "in legal form {issuer} is a limited partnership with one general partner"
    near:
      - "{issuer} once received a research grant from a foundation"
  quote_currency:
    type: category
    name: the currency against which the token would trade
    aliases: [quote currency, trading pair requested, counter currency, what the token would be priced in, what buyers would pay with, which market would open]
    rule: the token would trade on the platform against {}
    values:
      dollar:
        label: the US dollar
        says:
          - "the only trading pair proposed on {platform} is {token} against the US dollar"
          - "buyers of {token} on {platform} would pay in US dollars and nothing else"
      euro:
        label: the euro
        says:
          - "{platform} would open a single order book for {token}, priced in euros"
          - "{token} would change hands on {platform} for euros alone"
      bitcoin:
        label: bitcoin
        says:
          - "bitcoin is the only thing for which {token} could be exchanged on {platform}"
          - "the application asks {platform} for just one market, which pairs {token} with bitcoin"
      other:
        says:
          - "{token} would be bought and sold on {platform} for Japanese yen only"
          - "the one order book planned for {token} on {platform} is priced in pounds sterling"
    near:
      - "most of the trading in {token} on other venues is against bitcoin"
      - "{issuer} draws up its own accounts in US dollars"

  market_cap:
    type: number
    name: the token's market capitalisation
    aliases: [market cap, total market value of the token, circulating value, token valuation, what all the coins are worth, overall value of the coin]
    rule: the token's market capitalisation is {}
    unit: "${} million"
    range: [20, 900]
    step: 5
    estimate: true
    thresholds: [50, 100, 250, 500]
    says:
      - "the market capitalisation of {token} currently stands at {value}"
      - "at today's price, all the {token} in circulation is together worth {value}"
      - "the application file puts the total market value of {token} at {value}"
    near:
      - "the closest rival to {token} has a market capitalisation of {value}"
  daily_volume:
    type: number
    name: the token's average daily trading volume
    aliases: [ADV, daily turnover, value traded per day, how much of the token trades each day, how actively the coin trades, 24-hour volume, typical day's dealing]
    rule: the token's average daily trading volume is {}
    unit: "${}"
    range: [100000, 9000000]
    step: 10000
    estimate: true
    thresholds: [500000, 1000000, 2500000, 5000000]
    says:
      - "the average daily trading volume in {token} is {value}"
      - "across all markets, turnover in {token} averages {value} a day"
      - "on an average day, the value of {token} traded worldwide comes to {value}"
    sums:
      - "average daily turnover in {token} is {a} on centralised venues and {b} everywhere else"
    near:
      - "the business plan of {issuer} set a target of {value} for daily trading volume in {token}"
  holders:
    type: number
    name: the number of wallets that hold the token
    aliases: [holder count, wallet count, number of token holders, addresses with a balance, how many addresses own it, size of the owner base]
    rule: the token is held in {}
    unit: "{} wallet(s)"
    range: [1000, 120000]
    step: 100
    thresholds: [5000, 10000, 25000, 50000]
    says:
      - "{token} is at present held in {value} altogether"
      - "a full scan of the ledger found {value} with a balance of {token}"
      - "the entire holder base of {token} consists of {value}"
    sums:
      - "the holder base of {token} consists of {a} that were active this week and {b} that were not"
  insider_share:
    type: number
    name: the share of the token supply that insiders own
    aliases: [insider ownership, insider allocation, percentage owned by insiders, insider concentration, founders' stake, portion kept by the team, how much the founders hold]
    rule: the share of the token supply that insiders own is {}
    unit: "{}%"
    range: [2, 70]
    step: 1
    thresholds: [10, 20, 30, 50]
    says:
      - "insiders own {value} of the existing supply of {token}"
      - "the founders and all other insiders together account for {value} of the {token} in existence"
      - "the ownership breakdown for {token} shows {value} of all units in insider hands"
    shares:
      - "insiders own {part} of the {whole} units of {token} in existence"
    near:
      - "an early draft of the distribution plan for {token} proposed giving insiders {value} of the supply"
  staff:
    type: number
    name: how many people the issuer employs
    aliases: [issuer headcount, number of employees, team size, size of the issuer's workforce, how many people work for the project, personnel numbers]
    varies: true
    rule: the issuer has {}
    unit: "{} employee(s)"
    range: [6, 180]
    step: 1
    thresholds: [10, 25, 50, 100]
    says:
      - "{issuer} has {value} in all, counting every department"
      - "the complete payroll of {issuer} runs to {value}"
      - "the staff list of {issuer} shows a total of {value}"
    sums:
      - "the workforce of {issuer} is made up of {a} in engineering and {b} in all other roles"
  token_age:
    type: number
    name: how long ago the token was launched
    aliases: [token age, time since launch, launch date, months since the token was created, how old the coin is, when it first went live, length of its track record]
    rule: the time since the token's launch is {}
    unit: "{} month(s)"
    range: [8, 84]
    step: 1
    thresholds: [12, 24, 36, 48]
    says:
      - "the launch of {token} took place {value} ago"
      - "{token} has now been in existence for {value}"
      - "the very first units of {token} went live {value} ago"
  finality:
    type: number
    name: how long a transfer of the token takes to become final
    aliases: [time to finality, confirmation time, on-chain settlement speed, seconds until a transfer is irreversible, how fast payments settle, wait before a transfer cannot be undone]
    rule: the time that a transfer of the token takes to become final is {}
    unit: "{} second(s)"
    range: [5, 900]
    step: 5
    thresholds: [30, 60, 300, 600]
    says:
      - "a transfer of {token} takes {value} to become final"
      - "a payment in {token} turns irreversible {value} after being sent"
      - "engineers at {platform} timed final settlement of {token} on the ledger at {value}"
  failure_months:
    type: number
    name: the number of the last six months in which the token's transaction failure rate was 5% or more
    aliases: [months with a high failure rate, monthly failed-transaction rates, transaction failure history, how often transactions failed, how often transfers did not go through, reverted transactions by month]
    rule: the number of the last six months in which the token's transaction failure rate was 5% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4]
    month_bar: 5
    says:
      - "the transaction failure rate for {token} was 5% or more during {value} of the last six months"
      - "{value} of the past six months saw at least 5% of {token} transactions fail"
      - "failed transactions made up 5% or more of all {token} transactions for {value} of the last six months"
    months:
      - "the transaction failure rates for {token} in the last six months were {series}"

  code_audit:
    type: boolean
    name: whether the token's code has had an outside audit
    aliases: [smart contract audit, third-party code audit, independent security review, external audit of the code, software checked by independent experts, examined by a security firm]
    yes:
      rule: the token's code has had an outside audit
      says:
        - "the code behind {token} has had an outside audit"
        - "an independent security firm finished auditing the software that runs {token}"
        - "{issuer} supplied the final report of the external specialists who audited the {token} code"
    no:
      rule: the token's code has had no outside audit
      says:
        - "no outside party has ever audited the code behind {token}"
        - "every audit of the {token} software so far has been done in-house by {issuer}"
        - "the {token} code has yet to undergo its first independent audit"
    near:
      - "the financial statements of {issuer} have had an outside audit"
    planned:
      - "{issuer} had scheduled an outside audit of the {token} code for last quarter"
  open_source:
    type: boolean
    name: whether the token's source code is public
    aliases: [open-source status, public repository, source availability, open or closed source, code published online, anyone can read the software, proprietary code]
    yes:
      rule: the token's source code is public
      says:
        - "the complete source code of {token} is public"
        - "anyone can download and read the full source of {token} from an open repository"
        - "{issuer} keeps none of the {token} source secret, having posted every line online"
    no:
      rule: the token's source code is not public
      says:
        - "the source code of {token} has never been made public"
        - "{issuer} guards all of the {token} source as a trade secret"
        - "the source files for {token} can be read only under a confidentiality agreement"
    near:
      - "{issuer} has published the source code of a charting tool that it built"
  freeze:
    type: boolean
    name: whether the issuer can freeze holders' balances
    aliases: [freeze function, blacklist power, ability to block wallets, admin power to lock tokens, can lock a wallet, power to immobilise coins, denylist control]
    yes:
      rule: the issuer can freeze holders' balances
      says:
        - "{issuer} is able to freeze any holder's balance of {token}"
        - "{issuer} has a key that stops a chosen wallet from moving its {token}"
        - "holders cannot prevent {issuer} from using its power to lock their {token} in place"
    no:
      rule: the issuer cannot freeze holders' balances
      says:
        - "{issuer} has no means of freezing anyone's balance of {token}"
        - "blocking a holder from moving {token} is technically impossible for {issuer}"
        - "the design of {token} leaves {issuer} powerless to lock the funds in any holder's wallet"
    near:
      - "{platform} is able to freeze any trading account held with it"
  supply_cap:
    type: boolean
    name: whether the token has a maximum supply
    aliases: [supply cap, hard cap, limit on minting, capped or unlimited issuance, ceiling on the number of coins, finite or infinite supply, upper bound on issuance]
    yes:
      rule: the token has a maximum supply
      says:
        - "{token} has a maximum supply that was fixed at the outset"
        - "no further {token} can ever be minted once a preset ceiling is reached"
        - "a hard cap limits how many units of {token} can ever exist"
    no:
      rule: the token has no maximum supply
      says:
        - "there is no maximum on the supply of {token}"
        - "new units of {token} can go on being minted without limit"
        - "the quantity of {token} that may eventually exist is uncapped"
  voting:
    type: boolean
    name: whether the token carries voting rights
    aliases: [governance rights, holder votes, on-chain governance, whether holders get a say, owners can take part in ballots, say in decisions, governance token]
    yes:
      rule: the token carries voting rights
      says:
        - "each unit of {token} carries a right to vote"
        - "owning {token} entitles a person to take part in ballots on the product roadmap"
        - "governance proposals are decided by polls in which one {token} counts as one vote"
    no:
      rule: the token carries no voting rights
      says:
        - "{token} comes with no voting rights of any kind"
        - "owning {token} gives a person no say in any ballot or decision"
        - "the terms of {token} exclude holders from voting on anything at all"
  staking:
    type: boolean
    name: whether the token can be staked for rewards
    aliases: [staking feature, staking rewards, staking yield, whether the token is stakeable, earns a return when locked up, can be bonded for interest, passive income for holders]
    yes:
      rule: the token can be staked for rewards
      says:
        - "{token} can be staked in return for rewards"
        - "people who put their {token} into the staking pool are paid a weekly yield"
        - "a live staking programme pays rewards to participating holders of {token}"
    no:
      rule: the token cannot be staked for rewards
      says:
        - "there is no way to stake {token} for a reward"
        - "staking of {token} is unavailable anywhere and in any form"
        - "{token} lacks a staking mechanism, whether built in or offered by others"
  white_paper:
    type: boolean
    name: whether a white paper has been published for the token
    aliases: [white paper, whitepaper publication, token disclosure paper, WP status, project paper released, public explanatory document, litepaper]
    yes:
      rule: a white paper has been published for the token
      says:
        - "{issuer} has published a white paper for {token}"
        - "the {token} white paper is free for anyone to download"
        - "staff at {platform} found the white paper describing {token} on a public website"
    no:
      rule: no white paper has been published for the token
      says:
        - "no white paper for {token} has ever been published"
        - "the only white paper for {token} is an unreleased internal draft"
        - "nobody has yet written a white paper on {token}"
    planned:
      - "the roadmap of {issuer} had a white paper on {token} down for publication last quarter"
  legal_opinion:
    type: boolean
    name: whether the issuer has supplied a legal opinion on the token
    aliases: [legal opinion, counsel's opinion letter, law firm memo on token status, lawyers' classification advice, attorney's letter, written advice from a law firm, lawyer's view of the coin]
    yes:
      rule: the issuer has supplied a legal opinion on the token
      says:
        - "{issuer} supplied a legal opinion on {token} with its application"
        - "{platform} has received from {issuer} a law firm's signed opinion on the status of {token}"
        - "counsel's opinion letter about {token} is among the papers that {issuer} sent in"
    no:
      rule: the issuer has not supplied a legal opinion on the token
      says:
        - "{issuer} has supplied no legal opinion on {token}"
        - "{platform} is still waiting for {issuer} to send any lawyer's opinion about {token}"
        - "nothing that {issuer} has handed over contains a lawyer's view of {token}"
    near:
      - "{platform} holds a legal opinion on {token} that it commissioned from its own lawyers"
    planned:
      - "{issuer} had said at the outset that it would give {platform} a legal opinion on {token}"
  market_maker:
    type: boolean
    name: whether the issuer has engaged a market maker
    aliases: [market maker appointment, liquidity provider contract, MM agreement, whether a firm is hired to quote prices, hired a liquidity firm, dealer retained to post bids and offers]
    yes:
      rule: the issuer has engaged a market maker
      says:
        - "{issuer} has engaged a market maker for {token}"
        - "a trading firm is under contract with {issuer} to quote buying and selling prices in {token}"
        - "{issuer} pays a retainer to a dealer that makes a market in {token}"
    no:
      rule: the issuer has not engaged a market maker
      says:
        - "{issuer} has never engaged a market maker for any purpose"
        - "no firm has any arrangement with {issuer} to quote prices or provide liquidity"
        - "{issuer} decided to do without market makers altogether and has hired none"
    planned:
      - "the launch plan for {token} called for {issuer} to engage a market maker"
  lawsuit:
    type: boolean
    name: whether the issuer is a defendant in a pending lawsuit
    aliases: [pending litigation, court case against the issuer, whether the issuer is being sued, open legal proceedings, being taken to court, facing a legal claim, ongoing suit]
    varies: true
    yes:
      rule: the issuer is a defendant in a pending lawsuit
      says:
        - "{issuer} is the defendant in a lawsuit that is still pending"
        - "a former landlord is suing {issuer}, and the court has not yet ruled"
        - "{issuer} is contesting a supplier's claim against it in an ongoing court case"
    no:
      rule: the issuer is not a defendant in any pending lawsuit
      says:
        - "no lawsuit is pending against {issuer} in any court"
        - "nobody anywhere in the world is currently suing {issuer}"
        - "{issuer} is entirely free of litigation at home and abroad"
  bug_bounty:
    type: boolean
    name: whether the issuer runs a bug bounty
    aliases: [bug bounty programme, rewards for reporting vulnerabilities, bounty scheme, payments to security researchers, pays for finding flaws, prize for ethical hackers, vulnerability reward offer]
    varies: true
    yes:
      rule: the issuer runs a bug bounty
      says:
        - "{issuer} runs a bug bounty that is open all year"
        - "{issuer} has a standing offer of cash to anyone who reports a software flaw"
        - "researchers who find a vulnerability can claim a prize under a scheme operated by {issuer}"
    no:
      rule: the issuer runs no bug bounty
      says:
        - "{issuer} does not run a bug bounty of any kind"
        - "people who report software flaws to {issuer} are offered nothing in return"
        - "{issuer} has a firm policy of never rewarding vulnerability reports"
  exploited:
    type: boolean
    name: whether the token has ever been hacked
    aliases: [hack history, past exploit, previous security breach, successful attack on the token, ever attacked successfully, coins stolen through a flaw, earlier cyber incident]
    yes:
      rule: the token has been hacked at some time
      says:
        - "{token} was hacked on one occasion, earlier in its life"
        - "an attacker once broke into the {token} contract and made off with funds"
        - "the security record of {token} includes one successful exploit by hackers"
    no:
      rule: the token has never been hacked
      says:
        - "{token} has not been hacked at any time"
        - "no attack on {token} has ever succeeded, even in part"
        - "{token} has an unbroken record of freedom from exploits and breaches"
    near:
      - "a social media account of {issuer} was once taken over by hackers"
  public_sale:
    type: boolean
    name: whether the issuer has sold the token to the public
    aliases: [public token sale, ICO history, initial coin offering, crowdsale, offered to retail buyers, open fundraising round, sold to ordinary investors]
    yes:
      rule: the issuer has sold the token to the public
      says:
        - "{issuer} has sold {token} to members of the public"
        - "{issuer} raised money through a sale of {token} that was open to all comers"
        - "ordinary savers bought {token} directly from {issuer} in an advertised crowdsale"
    no:
      rule: the issuer has never sold the token to the public
      says:
        - "{issuer} has at no time sold {token} to the public"
        - "every sale of {token} by {issuer} has been a private deal with invited professional investors"
        - "{issuer} has only ever given {token} away, without selling a single unit"
  platform_loan:
    type: boolean
    name: whether the issuer owes the platform money under a loan
    aliases: [loan from the platform, platform as lender, issuer's debt to the exchange, lending relationship, borrowed from the exchange, unrepaid advance from the venue, exchange is a creditor]
    varies: true
    yes:
      rule: the issuer owes the platform money under a loan
      says:
        - "{issuer} owes {platform} money under a working capital loan"
        - "{platform} lent {issuer} a sum that has not been paid back"
        - "the books of {platform} show an outstanding loan to {issuer}"
    no:
      rule: the issuer owes the platform no money under a loan
      says:
        - "{issuer} owes {platform} nothing under any loan agreement"
        - "{platform} has no lending outstanding to {issuer} in any form"
        - "{issuer} is completely clear of borrowings from {platform}"
  symbol_clash:
    type: boolean
    name: whether the token's symbol is already in use on the platform
    aliases: [ticker clash, duplicate symbol, ticker availability, symbol conflict with another asset, ticker already taken, same letters as another coin, trading code collision]
    yes:
      rule: the token's symbol is already in use on the platform
      says:
        - "the symbol {token} is already in use on {platform} for a different asset"
        - "an unrelated coin currently trades on {platform} under the very same ticker as {token}"
        - "the ticker {token} is not free on {platform}, where another asset goes by those letters"
    no:
      rule: the token's symbol is not already in use on the platform
      says:
        - "no asset on {platform} currently uses the symbol {token}"
        - "the ticker {token} is still vacant on {platform}"
        - "every coin now trading on {platform} has a ticker different from {token}"
  hardware_wallet:
    type: boolean
    name: whether any hardware wallet supports the token
    aliases: [hardware wallet support, compatibility with physical key devices, HW wallet integration, signing device support, works with Ledger or Trezor, can be kept on a USB key device, cold device compatibility]
    yes:
      rule: a hardware wallet supports the token
      says:
        - "at least one hardware wallet on sale supports {token}"
        - "owners can keep {token} on either of two popular hardware wallets"
        - "a maker of hardware wallets has added {token} to the assets that its devices handle"
    no:
      rule: no hardware wallet supports the token
      says:
        - "not a single hardware wallet offers support for {token}"
        - "{token} works with software wallets only and is incompatible with every hardware device"
        - "keeping {token} on a hardware wallet of any make is impossible at present"
  renamed:
    type: boolean
    name: whether the issuer has ever changed its name
    aliases: [former name, issuer rebrand, name change history, previous trading name, once called something else, earlier name of the project, rebranding in the past]
    yes:
      rule: the issuer has changed its name at some time
      says:
        - "{issuer} changed its name once, soon after being set up"
        - "{issuer} was known by a different name before a rebranding"
        - "the earliest records of {issuer} carry a name that the organisation no longer uses"
    no:
      rule: the issuer has never changed its name
      says:
        - "{issuer} has not changed its name at any point"
        - "{issuer} has gone by the same name since the day of its formation"
        - "the present name of {issuer} is the only one that the organisation has ever had"
  insured:
    type: boolean
    name: whether the issuer has insurance against theft
    aliases: [crime insurance, theft cover, insurance policy for stolen assets, whether the issuer is insured, covered if assets are stolen, policy against robbery, protection from an insurer]
    varies: true
    yes:
      rule: the issuer has insurance against theft
      says:
        - "{issuer} has insurance in force against theft of its assets"
        - "an insurer would reimburse {issuer} under a current policy if its property were stolen"
        - "{issuer} produced a valid certificate of cover for losses by theft"
    no:
      rule: the issuer has no insurance against theft
      says:
        - "{issuer} carries no insurance against theft of any sort"
        - "every insurance policy held by {issuer} excludes stolen property entirely"
        - "{issuer} is wholly uninsured for anything that thieves might take"
  support_line:
    type: boolean
    name: whether the issuer's technical support is staffed around the clock
    aliases: [24/7 support, round-the-clock technical contact, out-of-hours cover, support desk hours, help desk always open, engineers on call day and night, overnight assistance]
    varies: true
    yes:
      rule: the issuer's technical support is staffed around the clock
      says:
        - "technical support at {issuer} is staffed around the clock"
        - "an engineer answers calls to {issuer} at any hour on every day of the year"
        - "the technical help desk of {issuer} never closes and is never left unattended"
    no:
      rule: the issuer's technical support is not staffed around the clock
      says:
        - "{issuer} does not staff its technical support around the clock"
        - "technical help from {issuer} is available only in office hours on weekdays"
        - "all technical support at {issuer} shuts down overnight, with nobody on call"

compose:
  titles:
    - "{platform} token listing standards"
    - "{platform} asset admission procedure"
    - "{platform} rulebook, chapter on new tokens"
    - "Listing intake policy of {platform}"
  questions:
    - ask: "Which team at {platform} takes the application to list {token}?"
      outcomes: [the listings desk, the product office, the markets team, the onboarding unit]
    - ask: "Which listing fee schedule applies to {token}?"
      outcomes: [the cedar schedule, the maple schedule, the birch schedule, the willow schedule]
    - ask: "At which weekly meeting is the application from {issuer} heard?"
      outcomes: [the Monday meeting, the Tuesday meeting, the Wednesday meeting, the Thursday meeting, the Friday meeting]
    - ask: "In which month would the yearly listing review of {token} fall?"
      outcomes: [the January review, the April review, the July review, the October review]
