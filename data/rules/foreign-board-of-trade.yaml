format: 2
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
  - "{participant} keeps its order records with a cloud storage provider"
  - "{exchange} matches orders by price and then by time of arrival"
  - "{exchange} runs a day session and an overnight session"
  - "{participant} is chiefly interested in the copper contract on {exchange}"
  - "{exchange} sets daily price limits on its grain contracts"
  - "{participant} licenses its order management software from an outside vendor"
  - "the management committee of {participant} asked for the review"
  - "{participant} has retained outside counsel to read the rulebook of {exchange}"
  - "positions on {exchange} are marked to market at the end of each day"
  - "{exchange} recently cut the tick size on its metals contracts"
  - "the grain contracts on {exchange} settle by physical delivery"
  - "{exchange} tests its backup systems twice a year"

facts:
  exchange_abroad:
    type: boolean
    kind: jurisdiction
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
    near:
      - "{exchange} quotes all its contracts in US dollars"
      - "the largest shareholder in {exchange} is a Japanese company"
  participant_us:
    type: boolean
    kind: jurisdiction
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
    near:
      - "the founder of {participant} is a US citizen"
      - "{participant} keeps a bank account in London"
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
    near:
      - "{exchange} has expressly authorised {participant} to receive its market data feed directly"
    planned:
      - "{participant} had scheduled an application to {exchange} for direct entry rights for last quarter"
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
    planned:
      - "the board of {exchange} resolved some years ago to apply for CFTC registration"
  own_account:
    type: boolean
    kind: capacity
    name: whether the orders are for the participant's own account
    aliases: [proprietary or customer orders, whose account is traded, trading capacity, house or client business, principal or agent, whether it trades its own money, prop trading or client orders]
    yes:
      rule: the orders are for the participant's own account
      says:
        - "the orders that {participant} plans for {exchange} are all for its own account"
        - "on {exchange}, {participant} would trade only its own money, for its own profit or loss"
        - "no client has any interest in the proprietary orders that {participant} would place on {exchange}"
    no:
      rule: the orders are not for the participant's own account
      says:
        - "the orders that {participant} plans for {exchange} are all for customers"
        - "on {exchange}, {participant} would place orders only for clients and never for itself"
        - "every order from {participant} to {exchange} would be placed on behalf of an outside client"
    near:
      - "{participant} buys shares for its own account on a stock market unconnected with {exchange}"
  licence:
    type: category
    kind: capacity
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
    near:
      - "the head of compliance at {participant} came from a registered futures commission merchant"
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
    near:
      - "a sister company of the firm that clears for {participant} is registered with the CFTC"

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
    has at most one registration category. Also leaves out the discretion condition: a trading advisor's orders must be for
    a US customer's account over which it has discretionary authority, and a pool operator's for a US pool that it operates.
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
  otherwise: allowed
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
    - why: Own-account orders are eligible without any registration.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, own_account: yes, licence: unlicensed}
      outcome: allowed
    - why: A futures commission merchant is eligible, whoever the orders are for.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, licence: fcm}
      outcome: allowed
    - why: An advisor's guarantee counts only if the clearing firm is registered or exempt.
      given: {exchange_abroad: yes, participant_us: yes, direct_access: yes, exchange_registered: yes, own_account: no, licence: adviser, guaranteed: yes}
      needed: [clearer_status]
