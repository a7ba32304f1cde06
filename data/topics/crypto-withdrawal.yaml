format: 2
area: Digital assets
held_out: true

names:
  platform: ["{word} Exchange", "{word} Crypto"]
  customer: "customer {number}"
  withdrawal: "withdrawal {number}"

intro:
  - "the crypto platform {platform} is handling {withdrawal}, a request by {customer} to send crypto-assets to an outside wallet"
  - "{customer} has asked the crypto platform {platform} to send crypto-assets to an outside wallet, and the request is logged as {withdrawal}"

background:
  - "{platform} records each account holder's balance on an internal ledger"
  - "{platform} will give {customer} a transaction hash once {withdrawal} has been broadcast"
  - "the terms of service of {platform} say that a transfer cannot be reversed once it is on the chain"
  - "{platform} runs its own nodes on the networks that it supports"
  - "{platform} checks that a destination address is correctly formatted before it accepts a request"
  - "trading commissions are the main source of income for {platform}"
  - "{platform} keeps account holders' coins apart from its own"
  - "{platform} will notify {customer} when {withdrawal} has been dealt with"
  - "{withdrawal} will appear on the next account statement for {customer}"
  - "{platform} publishes a periodic attestation of its reserves"
  - "{platform} shows {withdrawal} as pending in the account while the request is handled"
  - "{platform} announces planned wallet maintenance on its status page"
  - "{platform} values account balances at a price drawn from several markets"
  - "{platform} keeps an audit trail of each step taken on {withdrawal}"
  - "{customer} accepted the terms of service of {platform} on opening the account"
  - "{platform} marks a transfer as complete only after the network has confirmed it"
  - "{platform} operates a spot market in several dozen crypto-assets"
  - "{customer} can download a history of trades and transfers from {platform}"

facts:
  customer_type:
    type: category
    name: what type of customer it is
    aliases: [customer type, client category, legal form of the account holder, whether the customer is an individual or a company or a trust, person or organisation, kind of account owner, private or business user]
    rule: the customer is {}
    values:
      individual:
        label: an individual
        says:
          - "{customer} is a private individual rather than any kind of organisation"
          - "{customer} is a natural person who holds the account on nobody else's behalf"
      company:
        label: a company
        says:
          - "{customer} is a private company limited by shares"
          - "the account opening papers identify {customer} as an incorporated business owned by shareholders"
      trust:
        label: a trust
        says:
          - "{customer} is a family trust set up by deed"
          - "{platform} has {customer} on its books as a discretionary trust with several beneficiaries"
      other:
        says:
          - "{customer} is an unincorporated partnership of four architects"
          - "{customer} is a members' sports club organised as an unincorporated association"
    near:
      - "the email address on the account of {customer} is at a company's domain"
  customer_country:
    type: category
    name: the country in which the customer is based
    aliases: [customer's jurisdiction, country of residence, client domicile, home country of the account holder, where the user lives, account owner's location, where the client is located]
    varies: true
    rule: the customer is based in {}
    values:
      uk:
        label: the United Kingdom
        says:
          - "{customer} is based in the United Kingdom and in no other country"
          - "the one permanent address of {customer} is in Leeds, in the United Kingdom"
      germany:
        label: Germany
        says:
          - "Germany is the sole home country of {customer}"
          - "{customer} is located in Hamburg, Germany, with no base abroad"
      australia:
        label: Australia
        says:
          - "{customer} has a single base, which is in Australia"
          - "{platform} has verified that {customer} is domiciled and located in Australia alone"
      other:
        says:
          - "the only country that {customer} calls home is Brazil"
          - "{customer} is located and domiciled in Japan alone"
    near:
      - "the bank account linked to the profile of {customer} is held in Germany"
      - "the accountant who acts for {customer} practises in the United Kingdom"
  asset:
    type: category
    name: which crypto-asset is being withdrawn
    aliases: [asset type, coin being sent, which cryptocurrency, whether it is bitcoin or ether or a stablecoin, token requested, which digital currency, BTC or ETH or a pegged coin]
    rule: the asset being withdrawn is {}
    values:
      bitcoin:
        label: bitcoin
        says:
          - "the only asset being sent in {withdrawal} is bitcoin"
          - "{withdrawal} would be paid out wholly in bitcoin"
      ether:
        label: ether
        says:
          - "{withdrawal} is a request for ether and no other coin"
          - "ether is the one crypto-asset leaving the account under {withdrawal}"
      stablecoin:
        label: a stablecoin
        says:
          - "{withdrawal} consists entirely of a stablecoin pegged to the dollar"
          - "the coins requested in {withdrawal} are all units of one euro-backed stablecoin"
      other:
        says:
          - "{withdrawal} is wholly in Chainlink tokens, a separate asset whose price floats freely"
          - "the sole asset in {withdrawal} is the Uniswap token, which is not pegged to anything"
    near:
      - "the first crypto-asset that {customer} ever bought on {platform} was bitcoin"
      - "ether is the asset that {customer} trades most often on {platform}"

  amount:
    type: number
    name: the value of the withdrawal
    aliases: [withdrawal amount, transfer size, how much is being withdrawn, dollar value of the request, sum being taken out, worth of the coins sent, size of the payout]
    rule: the value of the withdrawal is {}
    unit: "${}"
    range: [300, 120000]
    step: 50
    thresholds: [3000, 10000, 25000, 50000]
    says:
      - "the value of {withdrawal} at current prices is {value}"
      - "the coins to be sent under {withdrawal} are worth {value}"
      - "in {withdrawal}, {customer} is asking to move out assets totalling {value}"
    sums:
      - "{withdrawal} is to go out in just two instalments, worth {a} and {b}"
    near:
      - "the request that another account holder made just before {withdrawal} is worth {value}"
  deposits:
    type: number
    name: how much cash the customer deposited in the last 30 days
    aliases: [recent cash deposits, 30-day fiat inflow, money paid in recently, recent account funding, money added in the past month, recent top-ups, fiat paid into the account]
    rule: the cash that the customer deposited in the last 30 days totals {}
    unit: "${}"
    range: [200, 80000]
    step: 100
    thresholds: [2000, 5000, 20000, 40000]
    says:
      - "cash deposits by {customer} in the last 30 days total {value}"
      - "over the past 30 days {customer} has paid {value} of ordinary money into the account"
      - "the cash ledger shows that {customer} topped up by {value} in all during the latest 30 days"
    sums:
      - "the only cash that {customer} deposited in the last 30 days was one payment of {a} and another of {b}"
  failed_logins:
    type: number
    name: the number of failed logins on the account in the past year
    aliases: [failed login count, unsuccessful sign-in attempts, rejected logins, login failures, wrong password attempts, denied access attempts, bad sign-ons]
    rule: in the past year the account has had {}
    unit: "{} failed login(s)"
    range: [2, 45]
    step: 1
    thresholds: [5, 10, 20, 30]
    says:
      - "the account of {customer} has had {value} in the past year"
      - "the access log for {customer} records a total of {value} over the last twelve months"
      - "{platform} counted {value} altogether for {customer} in the year to today"
    sums:
      - "over the past year the account of {customer} had {a} in the first half and {b} in the second"
  risk_score:
    type: number
    name: the risk score of the destination address
    aliases: [address risk score, blockchain analytics rating, wallet screening score, KYT score, how risky the receiving wallet is, danger rating of the target address]
    rule: the risk score of the destination address is {}
    unit: "{} point(s)"
    range: [2, 90]
    step: 1
    thresholds: [20, 40, 50, 70]
    says:
      - "the destination address for {withdrawal} has a risk score of {value}"
      - "the screening tool rated the risk of the wallet receiving {withdrawal} at {value}"
      - "blockchain analytics rated the address named in {withdrawal} at {value} on the risk scale"
    near:
      - "a different address, from which {customer} once received coins, has a risk score of {value}"
  id_check_age:
    type: number
    name: how long ago the customer's identity was last verified
    aliases: [last KYC refresh, age of the identity check, days since ID verification, date of latest identity verification, when ID was last checked, time since the last know-your-customer review]
    rule: the time since the customer's identity was last verified is {}
    unit: "{} day(s)"
    range: [10, 900]
    step: 5
    thresholds: [90, 180, 365, 730]
    says:
      - "the identity of {customer} was last verified {value} ago"
      - "{value} have gone by since the latest identity check on {customer}"
      - "the most recent confirmation of who {customer} is dates from {value} ago"
  network_fee:
    type: number
    name: the network fee for the withdrawal
    aliases: [gas fee, miner fee, on-chain transaction cost, blockchain fee, charge for sending on the chain, validator fee, cost of broadcasting the transfer]
    rule: the network fee for the withdrawal is {}
    unit: "${}"
    range: [2, 70]
    step: 1
    thresholds: [5, 10, 25, 40]
    says:
      - "the network fee for {withdrawal} comes to {value}"
      - "the blockchain itself will charge {value} in all to carry {withdrawal}"
      - "getting {withdrawal} recorded on the chain costs {value} in network charges"
  night_share:
    type: number
    name: the share of the customer's trading last year that was done at night
    aliases: [night trading share, overnight activity percentage, proportion of night-time turnover, how much trading was nocturnal, how much dealing happened after dark, late-hours portion of turnover]
    rule: the share of the customer's trading last year that was done at night is {}
    unit: "{}%"
    range: [2, 85]
    step: 1
    thresholds: [10, 25, 40, 60]
    says:
      - "{customer} did {value} of last year's trading at night"
      - "night-time deals made up {value} of the turnover of {customer} last year"
      - "of everything that {customer} traded last year, {value} changed hands during the night"
    shares:
      - "night-time deals accounted for ${part} of the ${whole} that {customer} traded last year"
  outflow_months:
    type: number
    name: the number of the last six months in which the account's outflow rate was 20% or more
    aliases: [months of heavy outflows, monthly outflow rates, outflow history, how often outflows reached 20%, how often a fifth of the balance left, monthly rate of money leaving the account]
    rule: the number of the last six months in which the account's outflow rate was 20% or more is {}
    unit: "{}"
    range: [0, 6]
    step: 1
    thresholds: [2, 3, 4, 5]
    month_bar: 20
    says:
      - "the outflow rate on the account of {customer} was 20% or more during {value} of the last six months"
      - "{value} of the latest six monthly statements for {customer} showed an outflow rate of at least 20%"
      - "{customer} reached or passed a 20% outflow rate for {value} of the past six months"
    months:
      - "month by month, the outflow rates on the account of {customer} over the last six months were {series}"

  self_hosted:
    type: boolean
    name: whether the destination wallet is self-hosted
    aliases: [unhosted wallet, custodial or non-custodial destination, self-custody, whether a provider holds the keys, private wallet, who controls the receiving keys, wallet run by an exchange or its owner]
    yes:
      rule: the destination wallet is self-hosted
      says:
        - "the wallet that would receive {withdrawal} is self-hosted"
        - "no custodian is involved in the wallet receiving {withdrawal}, whose owner alone holds the keys"
        - "{withdrawal} is bound for a private wallet that its owner runs without any service provider"
    no:
      rule: the destination wallet is not self-hosted
      says:
        - "the wallet that would receive {withdrawal} is hosted by a provider rather than self-hosted"
        - "another exchange runs the wallet receiving {withdrawal} and holds all of its keys"
        - "{withdrawal} is bound for a wallet that a commercial custodian operates on the owner's behalf"
    near:
      - "{customer} once bought a hardware wallet for keeping coins without a custodian"
  own_recipient:
    type: boolean
    name: whether the recipient is the customer
    aliases: [first-party or third-party transfer, beneficiary identity, who receives the funds, transfer to self, who the payee is, sending to oneself, who owns the receiving wallet]
    yes:
      rule: the recipient is the customer
      says:
        - "the recipient of {withdrawal} is none other than {customer}"
        - "{customer} is both the sender and the beneficiary of {withdrawal}"
        - "the coins in {withdrawal} will still belong to {customer} on arrival, with no change of owner"
    no:
      rule: the recipient is someone other than the customer
      says:
        - "the recipient of {withdrawal} is someone other than {customer}"
        - "{withdrawal} would make an unrelated third party the owner of the coins"
        - "the sender and the beneficiary of {withdrawal} are two different parties"
  known_address:
    type: boolean
    name: whether the customer has sent to the destination address before
    aliases: [previously used address, first-time destination, repeat address, earlier transfers to the same wallet, paid this wallet previously, new payee address, familiar destination]
    yes:
      rule: the customer has sent to the destination address before
      says:
        - "{customer} has sent coins before to the address named in {withdrawal}"
        - "the address in {withdrawal} is not new, having received a transfer from {customer} last year"
        - "{withdrawal} would be the third transfer from {customer} to the same address"
    no:
      rule: the customer has never sent to the destination address before
      says:
        - "{customer} has never sent anything to the address named in {withdrawal}"
        - "{withdrawal} would be the very first transfer from {customer} to its destination address"
        - "the address in {withdrawal} appears nowhere in the complete transfer history of {customer}"
  second_factor:
    type: boolean
    name: whether the request was confirmed with a second factor
    aliases: [2FA, two-factor authentication, MFA confirmation, one-time code or security key, two-step verification, authenticator app code, password-only approval]
    yes:
      rule: the request was confirmed with a second authentication factor
      says:
        - "{withdrawal} was confirmed with a second authentication factor"
        - "both a password and a one-time authenticator code were correctly entered for {withdrawal}"
        - "a physical security key, on top of the password, was used to authorise {withdrawal}"
    no:
      rule: the request was not confirmed with a second authentication factor
      says:
        - "no second authentication factor was used to confirm {withdrawal}"
        - "a password was the one and only credential presented for {withdrawal}"
        - "{withdrawal} was submitted on single-factor authentication, with nothing added afterwards"
    near:
      - "{customer} has an authenticator app enrolled on the account"
  new_device:
    type: boolean
    name: whether the request came from a device new to the account
    aliases: [new device, unrecognised device, device fingerprint match, familiar or unfamiliar computer, first use of this laptop or handset, unknown hardware, previously seen computer]
    yes:
      rule: the request came from a device new to the account
      says:
        - "{withdrawal} came from a device that is new to the account"
        - "the laptop used to request {withdrawal} had never accessed the account of {customer} before"
        - "{platform} saw the device behind {withdrawal} for the first time when the request was made"
    no:
      rule: the request came from a device used on the account before
      says:
        - "{withdrawal} came from a device used on the account many times before"
        - "{customer} requested {withdrawal} on the same computer as in every session for months"
        - "the device behind {withdrawal} is no stranger to the account, having signed in regularly all year"
  vpn:
    type: boolean
    name: whether the request was made over a VPN
    aliases: [VPN use, virtual private network, tunnelled connection, masked IP address, connection through a proxy tunnel, hidden network location, direct internet connection]
    yes:
      rule: the request was made over a virtual private network (VPN)
      says:
        - "the request for {withdrawal} was made over a VPN"
        - "the traffic that carried {withdrawal} passed through a commercial VPN service"
        - "whoever submitted {withdrawal} had a virtual private network switched on for the connection"
    no:
      rule: the request was not made over a virtual private network (VPN)
      says:
        - "no VPN was involved in making the request for {withdrawal}"
        - "{withdrawal} reached {platform} over a direct connection, free of any tunnel or private network"
        - "every virtual private network was switched off on the connection used for {withdrawal}"
    near:
      - "{customer} has a subscription to a commercial VPN service"
  weekend:
    type: boolean
    name: whether the request was made at a weekend
    aliases: [day of the week, weekend request, weekday or weekend, which day the request was submitted, Saturday or Sunday, submitted on a working day, day the user asked]
    yes:
      rule: the request was made at a weekend
      says:
        - "the request for {withdrawal} was made at the weekend"
        - "{customer} submitted {withdrawal} at around noon on a Saturday"
        - "the timestamp on the request for {withdrawal} falls on a Sunday afternoon"
    no:
      rule: the request was made on a weekday
      says:
        - "the request for {withdrawal} was made on an ordinary weekday"
        - "{customer} submitted {withdrawal} in the middle of a Tuesday morning"
        - "the timestamp on the request for {withdrawal} falls on a Thursday afternoon"
  source_of_funds:
    type: boolean
    name: whether the platform holds evidence of the customer's source of funds
    aliases: [source of funds evidence, SoF documents, proof of where the money came from, origin of wealth paperwork, documents on how the money was earned, provenance of the money, source of wealth records]
    yes:
      rule: the platform holds evidence of the customer's source of funds
      says:
        - "{platform} holds evidence of the source of the funds of {customer}"
        - "a property sale contract proving where {customer} got the money is on file at {platform}"
        - "{platform} keeps on file the documents that trace the origin of the money {customer} invested"
    no:
      rule: the platform holds no evidence of the customer's source of funds
      says:
        - "{platform} holds no evidence of the source of the funds of {customer}"
        - "nothing in the records of {platform} shows how {customer} came by the money invested"
        - "the origin of the wealth and money of {customer} is wholly undocumented at {platform}"
    planned:
      - "{platform} had planned to collect evidence of the source of the funds of {customer} last month"
  loan:
    type: boolean
    name: whether the customer has a loan outstanding from the platform
    aliases: [outstanding loan, borrowing from the platform, margin debt, unpaid credit balance, owes the exchange money, unrepaid borrowing, debt to the platform]
    varies: true
    yes:
      rule: the customer has a loan outstanding from the platform
      says:
        - "{customer} has a small loan outstanding from {platform}"
        - "{customer} borrowed from {platform} and has not finished repaying"
        - "the lending book of {platform} lists {customer} as a current debtor"
    no:
      rule: the customer has no loan outstanding from the platform
      says:
        - "{customer} has no loan of any kind outstanding from {platform}"
        - "the amount that {customer} owes {platform} on borrowings of every sort is nil"
        - "{platform} has never lent money or coins to {customer}"
    near:
      - "{customer} has a loan outstanding from a bank unconnected with {platform}"
  complaint:
    type: boolean
    name: whether the customer has a complaint open with the platform
    aliases: [open complaint, unresolved grievance, pending customer dispute, complaint status, grievance still being handled, user has raised an issue, live service dispute]
    varies: true
    yes:
      rule: the customer has a complaint open with the platform
      says:
        - "{customer} has a complaint open with {platform} about slow price charts"
        - "{platform} has not yet resolved a formal grievance lodged by {customer}"
        - "{customer} complained to {platform} about a statement layout, and the case is still live"
    no:
      rule: the customer has no complaint open with the platform
      says:
        - "{customer} has no complaint open with {platform} on any subject"
        - "every grievance that {customer} has raised with {platform} is settled and closed"
        - "{customer} has not once complained to {platform} about anything"
  tax_number:
    type: boolean
    name: whether the customer's tax number is on file
    aliases: [TIN, tax identification number, taxpayer reference, tax ID on record, fiscal code recorded, taxpayer ID collected, national tax identifier]
    yes:
      rule: the customer's tax number is on file
      says:
        - "the tax number of {customer} is on file at {platform}"
        - "{platform} has collected and stored a valid taxpayer reference for {customer}"
        - "the profile of {customer} has the tax identification field correctly filled in"
    no:
      rule: the customer's tax number is not on file
      says:
        - "{platform} has no tax number on file for {customer}"
        - "a taxpayer reference for {customer} is absent from every record at {platform}"
        - "{platform} has yet to obtain any tax identifier for {customer}"
    planned:
      - "{platform} had planned to collect the tax number of {customer} in its latest round of account updates"
  purpose:
    type: boolean
    name: whether the customer gave a reason for the withdrawal
    aliases: [stated purpose, reason for the transfer, purpose declaration, whether the customer explained why, said what the transfer is for, explanation for moving the coins, motive given]
    yes:
      rule: the customer gave a reason for the withdrawal
      says:
        - "{customer} gave a reason for {withdrawal} when making the request"
        - "{withdrawal} arrived with a note from {customer} explaining its purpose"
        - "{customer} told {platform} why the coins in {withdrawal} are being moved"
    no:
      rule: the customer gave no reason for the withdrawal
      says:
        - "{customer} has given no reason for {withdrawal} at any stage"
        - "{customer} left the purpose box for {withdrawal} blank and has offered no explanation since"
        - "{customer} has stayed entirely silent on why {withdrawal} is being made"
  scam_warning:
    type: boolean
    name: whether the customer acknowledged the scam warning
    aliases: [scam warning acknowledgement, fraud notice accepted, anti-scam prompt, confirmation of the fraud alert, ticked the fraud caution, clicked through the con-artist notice, agreed to the safety message]
    yes:
      rule: the customer acknowledged the scam warning for the withdrawal
      says:
        - "{customer} acknowledged the standard scam warning for {withdrawal}"
        - "{customer} ticked the box to confirm having read the routine notice about scams for {withdrawal}"
        - "the log for {withdrawal} shows that {customer} accepted the usual caution about scammers"
    no:
      rule: the customer did not acknowledge the scam warning for the withdrawal
      says:
        - "{customer} has not acknowledged the standard scam warning for {withdrawal}"
        - "the routine notice about scams for {withdrawal} has drawn no response at all from {customer}"
        - "{customer} skipped the usual caution about scammers for {withdrawal} and never went back to accept it"
    near:
      - "{customer} acknowledged a general scam warning when opening the account"
  cold_storage:
    type: boolean
    name: whether the coins would come out of cold storage
    aliases: [cold storage retrieval, hot or cold wallet funding, offline vault, where the platform would draw the coins from, paid from offline reserves, air-gapped wallet, drawn from the online wallet]
    yes:
      rule: the coins would come out of the platform's offline (cold) storage
      says:
        - "the coins for {withdrawal} would come out of cold storage at {platform}"
        - "{platform} would fund {withdrawal} entirely from a vault that is kept offline"
        - "{withdrawal} would be paid from reserves that {platform} stores with no connection to the internet"
    no:
      rule: the coins would not come out of the platform's offline (cold) storage
      says:
        - "none of the coins for {withdrawal} would come out of cold storage"
        - "{platform} would fund {withdrawal} entirely from coins already in its online hot wallet"
        - "{platform} would pay {withdrawal} while leaving all its offline reserves untouched"
  phone_changed:
    type: boolean
    name: whether the account's phone number was changed in the last 14 days
    aliases: [recent phone number change, new contact number, telephone details updated, mobile number swap, new mobile on the profile, contact number recently edited, cell number replaced]
    yes:
      rule: the account's phone number was changed in the last 14 days
      says:
        - "the phone number on the account of {customer} was changed within the last 14 days"
        - "{customer} replaced the account's contact telephone number five days ago"
        - "a new telephone number took the place of the old one on the profile of {customer} last week"
    no:
      rule: the account's phone number was not changed in the last 14 days
      says:
        - "the phone number on the account of {customer} has not changed in the last 14 days"
        - "{customer} has kept the same contact telephone number since opening the account"
        - "the latest edit to the telephone details of {customer} was made eight months ago"
    near:
      - "the email address on the account of {customer} was changed five days ago"
    planned:
      - "{customer} had booked a change of the account's phone number for last week"
  referred:
    type: boolean
    name: whether the customer joined through a referral
    aliases: [referral, refer-a-friend sign-up, whether the customer was introduced, acquisition channel, invited by another user, recommended by a friend, signed up with an invite code]
    yes:
      rule: the customer joined the platform through a referral
      says:
        - "{customer} originally joined {platform} by way of a referral"
        - "an existing user introduced {customer} to {platform} and earned the sign-up bonus"
        - "{customer} opened the account by following another user's personal invitation link"
    no:
      rule: the customer did not join the platform through a referral
      says:
        - "no referral played any part in {customer} joining {platform}"
        - "{customer} found {platform} unaided and signed up without anyone's introduction"
        - "{customer} came to {platform} purely through an advertisement, with nobody making a recommendation"
  debit_card:
    type: boolean
    name: whether the customer holds a payment card issued by the platform
    aliases: [platform debit card, cardholder status, crypto spending card, whether a card is linked to the account, has the exchange's card, branded Visa or Mastercard, card for purchases]
    varies: true
    yes:
      rule: the customer holds a payment card issued by the platform
      says:
        - "{customer} holds a payment card issued by {platform}"
        - "{customer} makes purchases with a debit card that {platform} provides"
        - "{platform} counts {customer} among the active holders of its own spending card"
    no:
      rule: the customer holds no payment card issued by the platform
      says:
        - "{customer} holds no payment card issued by {platform}"
        - "{platform} has never provided {customer} with a card of any kind"
        - "{customer} has turned down every card offered by {platform} and remains without one"
  adverse_media:
    type: boolean
    name: whether the customer has been the subject of negative press coverage
    aliases: [adverse media, negative news, bad press, media screening hit, unfavourable newspaper stories, critical articles, bad publicity]
    yes:
      rule: the customer has been the subject of negative press coverage
      says:
        - "{customer} has been the subject of negative press coverage"
        - "a newspaper ran an article sharply criticising {customer} over a planning dispute"
        - "media screening turned up an unfavourable news story that is definitely about {customer}"
    no:
      rule: the customer has never been the subject of negative press coverage
      says:
        - "there has never been any negative press coverage of {customer}"
        - "no news outlet has ever so much as mentioned {customer}"
        - "everything that the media have ever reported about {customer} is favourable"
  open_orders:
    type: boolean
    name: whether the customer has a trading order open
    aliases: [open orders, resting limit orders, unfilled buy or sell instructions, live orders on the book, pending trades, working orders, bids or offers waiting to fill]
    yes:
      rule: the customer has a trading order open on the platform
      says:
        - "{customer} currently has a trading order open on {platform}"
        - "a limit order from {customer} is resting on the book at {platform}, waiting to be matched"
        - "{customer} has a live instruction to buy that {platform} has not yet filled"
    no:
      rule: the customer has no trading order open on the platform
      says:
        - "{customer} currently has no trading order open on {platform}"
        - "every order to buy or sell that {customer} placed has been filled or cancelled"
        - "{platform} is holding nothing from {customer} that is still waiting to be traded"

compose:
  titles:
    - "{platform} withdrawal handling policy"
    - "{platform} outbound transfer procedure"
    - "{platform} operations manual, section on withdrawals"
    - "Payout routing standard of {platform}"
  questions:
    - ask: "Which processing queue does {withdrawal} join?"
      outcomes: [the north queue, the south queue, the east queue, the west queue]
    - ask: "Which team at {platform} signs off the record of {withdrawal}?"
      outcomes: [the transfers desk, the account services team, the middle office, the client operations unit]
    - ask: "In which internal report is {withdrawal} listed?"
      outcomes: [the operations digest, the activity bulletin, the management summary, the service log, the transfers register]
    - ask: "Which reconciliation run covers {withdrawal}?"
      outcomes: [the oak run, the elm run, the pine run, the larch run]
