format: 1
area: Derivatives and Treasuries
held_out: true

names:
  exchange: ["{word} Futures Exchange", "{word} Commodity Exchange"]
  participant: ["{word} Trading", "{word} Associates"]

intro:
  - "{participant} plans to trade futures as a participant on {exchange}, and its access arrangements are under review"
  - "the compliance team is looking at how orders from the participant {participant} would reach the market run by {exchange}"

background:
  - "{exchange} lists futures on metals and on grains"
  - "{exchange} publishes its settlement prices shortly after each close"
  - "{participant} bought new charting software in the summer"
  - "the rulebook of {exchange} was reformatted two years ago"
  - "{participant} keeps its order records with a cloud storage provider"
  - "{exchange} holds a conference for its users every autumn"

facts:
  exchange_abroad:
    type: boolean
    name: whether the exchange is located outside the US
    aliases: [exchange's home country, foreign or domestic exchange, jurisdiction of the venue, where the exchange is based, whether the venue is overseas, offshore or American bourse]
    yes:
      rule: the exchange is located outside the US
      says:
        - "{exchange} is located wholly outside the United States"
        - "{exchange} is based in Singapore and runs its whole market from there"
        - "the offices and systems of {exchange} are all in Germany"
    no:
      rule: the exchange is located in the US
      says:
        - "{exchange} is located inside the United States and nowhere else"
        - "{exchange} is based in Chicago, Illinois, and runs its whole market from there"
        - "the offices and systems of {exchange} are all in New York"
  participant_us:
    type: boolean
    name: whether the participant is located in the US
    aliases: [participant's location, where the trading firm sits, US presence of the participant, onshore or offshore trader, whether the trader is based in America, country of the trading firm's office]
    varies: true
    yes:
      rule: the participant is located in the US
      says:
        - "{participant} has its place of business in the United States"
        - "{participant} works from a single office in Houston, Texas"
        - "all the staff and trading systems of {participant} sit in Connecticut"
    no:
      rule: the participant is located outside the US
      says:
        - "{participant} has no office, staff or equipment in the United States"
        - "{participant} works from a single office in Zurich, Switzerland"
        - "all the staff and trading systems of {participant} sit in Australia"
  direct_access:
    type: boolean
    name: whether the participant has express authority to enter trades into the matching system
    aliases: [direct access, direct order entry rights, matching engine permission, grant of authority from the exchange, whether it may send orders straight to the engine, permission to connect without a broker]
    varies: true
    yes:
      rule: the exchange has expressly authorised the participant to enter trades directly into its matching system
      says:
        - "{exchange} has expressly authorised {participant} to enter trades directly into its matching system"
        - "a signed grant from {exchange} lets {participant} send orders straight into the matching engine"
        - "{participant} has written permission from {exchange} to reach its matching engine with no intermediary"
    no:
      rule: the exchange has not expressly authorised the participant to enter trades directly into its matching system
      says:
        - "{exchange} has given {participant} no authority to enter trades directly into its matching system"
        - "{participant} lacks permission to reach the matching engine of {exchange} and must route orders through a member"
        - "{exchange} withholds direct entry rights from {participant}, whose orders another firm has to submit"
  exchange_registered:
    type: boolean
    name: whether the exchange is registered with the CFTC
    aliases: [exchange's CFTC registration, FBOT registration, order of registration, whether the venue is on the CFTC register, whether the CFTC has licensed the venue, CFTC approval of the bourse]
    varies: true
    yes:
      rule: the exchange is registered with the CFTC
      says:
        - "{exchange} is duly registered with the CFTC"
        - "the CFTC granted {exchange} a registration that remains in force"
        - "{exchange} appears as a current entry on the CFTC's register of exchanges"
    no:
      rule: the exchange is not registered with the CFTC
      says:
        - "{exchange} holds no CFTC registration of any kind"
        - "{exchange} runs its market without any registration from the CFTC"
        - "{exchange} is absent from every register that the CFTC keeps"
  own_account:
    type: boolean
    name: whether the orders are for the participant's own account
    aliases: [proprietary or customer orders, whose account is traded, trading capacity, house or client business, principal or agent, whether it trades its own money, prop trading or client orders]
    yes:
      rule: the orders are for the participant's own account
      says:
        - "the orders that {participant} plans for {exchange} are all for its own account"
        - "on {exchange}, {participant} would trade only its own money, for its own profit or loss"
        - "no client has any interest in the proprietary orders that {participant} would place on {exchange}"
    no:
      rule: the orders are for customers rather than the participant's own account
      says:
        - "the orders that {participant} plans for {exchange} are all for customers"
        - "on {exchange}, {participant} would place orders only for clients and never for itself"
        - "every order from {participant} to {exchange} would be placed on behalf of an outside client"
  licence:
    type: category
    name: in what capacity the participant is registered
    aliases: [participant's registration category, FCM status, "CPO, CTA or IB status", type of intermediary licence, kind of registrant, what permit the trading firm holds, whether the trader is a futures broker or an adviser]
    varies: true
    rule: the participant is {}
    values:
      fcm:
        label: a registered futures commission merchant
        says:
          - "{participant} is registered as a futures commission merchant and in no other capacity"
          - "the one regulatory status that {participant} holds is registration as a futures commission merchant"
      adviser:
        label: a registered or exempt pool operator or trading advisor
        says:
          - "the only registration that {participant} holds is as a commodity trading advisor"
          - "{participant} is an exempt commodity pool operator and holds no registration in any category"
      introducer:
        label: a registered introducing broker
        says:
          - "{participant} is a registered introducing broker with no other registration or exemption"
          - "registration as an introducing broker is the sole regulatory status of {participant}"
      unlicensed:
        says:
          - "{participant} holds neither a registration nor an exemption in any futures industry category"
          - "{participant} is wholly unregistered and has no exempt status as a pool operator or trading advisor"
  guaranteed:
    type: boolean
    name: whether the clearing firm fully guarantees the participant's trades
    aliases: [clearing guarantee, full guarantee of trades, extent of the guarantee, whether the clearer stands behind every trade, whether the clearer backs all its deals, whether the clearer covers its losses in full]
    varies: true
    yes:
      rule: the participant's clearing firm fully guarantees its trades
      says:
        - "the clearing firm of {participant} fully guarantees its trades on {exchange}"
        - "{participant} has a clearer that guarantees every one of its trades without limit"
        - "no trade by {participant} falls outside the unlimited guarantee given by its clearing firm"
    no:
      rule: the participant's clearing firm does not fully guarantee its trades
      says:
        - "the clearing firm of {participant} gives no guarantee for its trades"
        - "the clearer used by {participant} guarantees only part of each of its trades on {exchange}"
        - "trades by {participant} on {exchange} are carved out of any guarantee from its clearing firm"
  clearer_status:
    type: boolean
    name: whether the clearing firm is registered or exempt under Rule 30.10
    aliases: [clearing firm's regulatory status, Rule 30.10 exemption, clearer's registration, standing of the clearing broker, whether the clearer is licensed, CFTC approval or relief for the clearing member]
    varies: true
    yes:
      rule: the participant's clearing firm is CFTC-registered or exempt under Rule 30.10
      says:
        - "the outside firm that clears for {participant} is registered with the CFTC"
        - "{participant} clears through a separate firm that holds a Rule 30.10 exemption"
        - "a current CFTC registration is held by the third-party clearer that {participant} uses"
    no:
      rule: the participant's clearing firm is neither CFTC-registered nor exempt under Rule 30.10
      says:
        - "the outside firm that clears for {participant} has neither CFTC registration nor a Rule 30.10 exemption"
        - "{participant} clears through a separate firm that is unregistered and enjoys no exemption at all"
        - "the third-party clearer that {participant} uses lacks both CFTC registration and Rule 30.10 relief"
  automated:
    type: boolean
    name: whether the participant will use a trading algorithm
    aliases: [algorithmic trading, automated or manual orders, algo use, computer-generated orders, whether a bot places the orders, program trading]
    yes:
      rule: the participant will use a trading algorithm on the exchange
      says:
        - "{participant} will use a trading algorithm for its business on {exchange}"
        - "an algorithm will decide when and what {participant} buys and sells on {exchange}"
        - "the orders of {participant} for {exchange} will be generated by an automated strategy"
    no:
      rule: the participant will use no trading algorithm on the exchange
      says:
        - "{participant} will use no algorithm for its business on {exchange}"
        - "people alone, unaided by any algorithm, will decide and handle the orders of {participant} for {exchange}"
        - "{participant} has ruled out all automated trading on {exchange}"
  overnight:
    type: boolean
    name: whether the participant will trade in the overnight session
    aliases: [overnight trading, night session use, planned trading hours, out-of-hours activity, whether it deals at night, after-hours trading]
    yes:
      rule: the participant will trade in the exchange's overnight session
      says:
        - "{participant} will trade in the overnight session of {exchange}"
        - "the plans of {participant} take in both the day and overnight sessions on {exchange}"
        - "{participant} will not stop at the day session but carry on through the overnight one on {exchange}"
    no:
      rule: the participant will not trade in the exchange's overnight session
      says:
        - "{participant} will stay out of the overnight session of {exchange}"
        - "the plans of {participant} are confined to the day session on {exchange}"
        - "no order from {participant} will be live during the overnight session on {exchange}"
  daily_lots:
    type: number
    name: how many contracts a day the participant expects to trade
    aliases: [expected daily volume, lots per day, projected contract count, forecast trading volume, how much it will trade each day, anticipated daily turnover]
    rule: the participant's expected daily volume on the exchange is {}
    unit: "{} contract(s)"
    range: [100, 9000]
    step: 50
    says:
      - "the expected daily volume of {participant} on {exchange} is {value}"
      - "{participant} forecasts that it will trade {value} a day on {exchange}"
      - "the business plan of {participant} puts a day's total trading on {exchange} at {value}"
    sums:
      - "each day on {exchange}, {participant} expects to trade {a} in metals, {b} in grains and nothing else"
  physical:
    type: boolean
    name: whether the participant will trade physically delivered contracts
    aliases: [physical delivery, cash-settled or deliverable contracts, settlement method, deliverable futures, whether goods actually change hands, settled in cash or in kind]
    yes:
      rule: the participant will trade physically delivered contracts
      says:
        - "{participant} will trade physically delivered contracts on {exchange}"
        - "some futures that {participant} has picked on {exchange} settle by delivery of the goods"
        - "the contracts that {participant} will trade on {exchange} end in warehouse delivery rather than cash"
    no:
      rule: the participant will trade no physically delivered contracts
      says:
        - "{participant} will trade only cash-settled contracts on {exchange}"
        - "none of the futures that {participant} will trade on {exchange} can end in delivery of goods"
        - "{participant} has excluded every deliverable contract from its plans for {exchange}"

rule:
  title: Direct access to a foreign board of trade
  status: law
  citation: 17 CFR 48.2 to 48.4
  version: As amended in August 2024 (the date is from memory)
  source: >-
    Partly opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 48.2 and 48.4. The exchange's duty to register (48.3),
    and that the August 2024 amendment added introducing brokers, are from memory.
  simplified: >-
    Leaves out home-regulator standards and linked contracts. Orders for a pool count as customer orders, and the participant
    has at most one registration category. The risk sign-off case is a fictional firm policy.
  question: "How does the rule treat the planned trading by {participant} on {exchange}?"
  definitions:
    eligible:
      holds: the participant is eligible
      fails: the participant is not eligible
      when:
        any:
          - own_account
          - all: [licence is fcm, not own_account]
          - all: [licence is adviser or introducer, guaranteed, clearer_status]
  cases:
    - outcome: the direct access rule is not engaged
      when:
        any: [not exchange_abroad, not participant_us, not direct_access]
    - outcome: barred until the exchange registers
      when: not exchange_registered
    - outcome: barred because the participant is ineligible
      when: not eligible
    - outcome: allowed after risk sign-off
      firm_policy: true
      when:
        any:
          - all: [automated, overnight]
          - all: [daily_lots > 2500, physical]
  otherwise: allowed outright
  examples:
    - why: Part 48 does not reach a participant located abroad.
      given: {participant_us: no}
      outcome: the direct access rule is not engaged
    - why: A foreign exchange must register before giving direct access from the US.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: no}
      outcome: barred until the exchange registers
    - why: An introducing broker with customer orders needs a full guarantee.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, own_account: no, licence: introducer, guaranteed: no}
      outcome: barred because the participant is ineligible
    - why: Own-account orders are eligible, and exactly 2,500 contracts does not trigger the policy.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, own_account: yes, automated: no, daily_lots: 2500}
      outcome: allowed outright
    - why: A futures commission merchant is eligible, but overnight algorithms need sign-off.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, licence: fcm, automated: yes, overnight: yes}
      outcome: allowed after risk sign-off
    - why: An advisor's guarantee counts only if the clearing firm is registered or exempt.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, own_account: no, licence: adviser, guaranteed: yes, overnight: no, physical: no}
      needed: [clearer_status]
