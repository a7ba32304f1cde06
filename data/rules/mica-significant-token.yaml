format: 2
area: Digital assets

names:
  issuer: ["{word} Digital", "{word} Issuance", "{word} Group"]
  token: "the {ticker} coin"

intro:
  - "{issuer} issues {token} in the EU, and this file gathers the data for the first report on its classification"
  - "the first report on the classification of {token} is being prepared with its EU issuer, {issuer}"

background:
  - "{issuer} submits its regulatory returns through an online portal"
  - "the audit committee of {issuer} has asked for a copy of the final report"
  - "the white paper for {token} is published on the website of {issuer}"
  - "{issuer} pays no interest to the holders of {token}"
  - "holders may ask {issuer} to redeem {token} at any time"
  - "an outside security firm has audited the smart contract for {token}"
  - "the finance director of {issuer} will sign the report on {token}"
  - "{issuer} has retained outside counsel to check the report on {token}"
  - "minting new units of {token} takes the keys of three separate employees"
  - "{issuer} has a written procedure for complaints about {token}"
  - "{issuer} reviews its recovery plan for {token} every year"
  - "internal audit at {issuer} has tested the data feeds used for the report"
  - "each unit of {token} can be divided to six decimal places"
  - "{issuer} screens wallet addresses against the sanctions lists"

facts:
  kind:
    type: category
    kind: instrument type
    name: what type of token it is
    aliases: [token type, e-money or asset-referenced, reference currency, EMT or ART, what the coin is pegged to, kind of stablecoin, which currency the coin tracks]
    rule: the token is {}
    values:
      local_emt:
        label: an e-money token in a Member State currency other than the euro
        says:
          - "{token} is an e-money token denominated in a Member State currency other than the euro"
          - "{token} is an e-money token pegged to the zloty, the currency of EU member Poland"
          - "{token} is an e-money token that tracks the national currency of a Member State outside the euro area"
      other:
        says:
          - "{token} is an e-money token pegged one for one to the euro"
          - "{token} is an asset-referenced token tracking a basket of metals, rather than an e-money token"
          - "{token} is an e-money token denominated in United States dollars"
    near:
      - "one trading platform quotes a price for {token} in Swedish kronor"
  holders:
    type: number
    name: the number of holders of the token
    aliases: [holder count, how many people own the coin, size of the holder base, total holders, number of owners, how many users hold it]
    rule: the number of holders of the token is {}
    unit: "{} million"
    range: [2, 30]
    step: 0.5
    says:
      - "the number of holders of {token} stands at {value}"
      - "a count of everyone who owns any amount of {token} came to {value}"
      - "{token} is held by a total of {value} people and businesses"
    sums:
      - "{token} is held by {a} first-year owners and {b} longer-standing ones, and by nobody else"
  market_cap:
    type: number
    name: the market capitalisation of the token
    aliases: [market cap, total value in circulation, value of coins outstanding, capitalization, what the whole supply is worth, total market value]
    rule: the token's market capitalisation is {}
    unit: "EUR {} billion"
    range: [1, 14]
    step: 0.25
    says:
      - "the market capitalisation of {token} stands at {value}"
      - "all units of {token} in circulation are together worth {value} at market prices"
      - "the market values the entire outstanding supply of {token} at {value}"
    sums:
      - "the entire supply of {token} sits on two ledgers, with a market value of {a} on one and {b} on the other"
    near:
      - "a stress test run by {issuer} used a hypothetical market capitalisation of {value} for {token}"
  daily_count:
    type: number
    name: the average number of transactions a day
    aliases: [daily transaction count, how many transfers are made each day, transactions per day, payment count, number of payments on a typical day, daily number of transfers]
    rule: the average number of transactions a day in the token is {}
    unit: "{} million"
    range: [0.5, 7]
    step: 0.25
    says:
      - "the average number of transactions a day in {token} is {value}"
      - "on an average day {value} separate transactions are made in {token}"
      - "counted one by one, transactions in {token} average {value} a day"
    near:
      - "the business plan for {token} assumes {value} transactions a day five years from now"
  daily_value:
    type: number
    name: the average euro value transacted each day
    aliases: [daily turnover in euros, daily transaction value, how much money moves each day, aggregate daily amount, euro amount changing hands per day, worth of a typical day's payments]
    rule: the average value transacted each day in the token is {}
    unit: "EUR {} million"
    range: [100, 950]
    step: 10
    says:
      - "the average value transacted each day in {token} is {value}"
      - "an average day's transactions in {token} are worth {value} altogether"
      - "daily turnover across all transactions in {token} averages {value}"
    sums:
      - "average daily turnover in {token} consists entirely of {a} settled on-chain and {b} settled off-chain"
  gatekeeper:
    type: boolean
    name: whether the issuer is a designated gatekeeper
    aliases: [gatekeeper designation, DMA gatekeeper status, Digital Markets Act designation, whether the issuer is on the gatekeeper list, whether the issuer was named a gatekeeper, big tech platform designation]
    yes:
      rule: the issuer is a designated gatekeeper
      says:
        - "{issuer} has been formally named a gatekeeper under EU digital markets law"
        - "{issuer} appears on the European Commission's list of designated gatekeepers"
        - "{issuer} is a designated gatekeeper and does not contest the designation"
    no:
      rule: the issuer is not a designated gatekeeper
      says:
        - "{issuer} holds no designation of any kind as a gatekeeper"
        - "{issuer} is absent from the complete official list of designated gatekeepers"
        - "no authority has ever named {issuer} as a gatekeeper"
  international:
    type: boolean
    name: whether the supervisor rates the issuer's activities as internationally significant
    aliases: [international significance, global importance of the issuer, cross-border significance rating, international scale assessment, whether the issuer matters worldwide, supervisor's view of global reach]
    yes:
      rule: the supervisor rates the issuer's activities as internationally significant
      says:
        - "the supervisor rates the activities of {issuer} as internationally significant"
        - "{issuer} is marked as meeting the international significance criterion on the supervisor's scorecard"
        - "in the supervisor's assessment, the activities of {issuer} carry significant weight on the world stage"
    no:
      rule: the supervisor does not rate the issuer's activities as internationally significant
      says:
        - "the supervisor does not regard the activities of {issuer} as internationally significant"
        - "{issuer} is marked as falling short of the international significance criterion on the supervisor's scorecard"
        - "in the supervisor's assessment, the activities of {issuer} stop short of significance on the world stage"
    near:
      - "{issuer} describes itself in its advertising as a business of international significance"
  interconnected:
    type: boolean
    name: whether the supervisor finds the token interconnected with the financial system
    aliases: [interconnectedness, links to the financial system, systemic ties to banks and markets, financial contagion assessment, how entwined the coin is with mainstream finance, spillover risk to banks]
    yes:
      rule: the supervisor finds the token interconnected with the financial system
      says:
        - "the supervisor has found {token} to be interconnected with the financial system"
        - "the supervisor's review describes {token} as tightly woven into the wider financial system"
        - "the supervisor left no doubt that {token} meets the criterion of interconnection with the financial system"
    no:
      rule: the supervisor does not find the token interconnected with the financial system
      says:
        - "the supervisor has found that {token} is not interconnected with the financial system"
        - "the supervisor's review describes {token} as standing wholly apart from the wider financial system"
        - "the supervisor concluded that {token} fails the criterion of interconnection with the financial system"
  second_token:
    type: boolean
    name: whether the issuer issues another asset-referenced or e-money token
    aliases: [other stablecoins issued, second token, additional ART or EMT, whether this is the issuer's only coin, whether the issuer has more than one stablecoin, sister coin]
    yes:
      rule: the issuer issues another asset-referenced or e-money token
      says:
        - "besides {token}, {issuer} issues a separate asset-referenced token"
        - "quite apart from {token}, {issuer} has two e-money tokens of its own in circulation"
        - "{token} is not the sole coin from {issuer}, whose range includes a separate e-money token"
    no:
      rule: the issuer issues no other asset-referenced or e-money token
      says:
        - "{token} is the only token of any kind that {issuer} issues"
        - "apart from {token}, {issuer} has put no token into circulation"
        - "the range of coins issued by {issuer} begins and ends with {token}"
    planned:
      - "the product roadmap of {issuer} had the launch of a separate asset-referenced token down for last quarter"
  service:
    type: boolean
    name: whether the issuer provides a crypto-asset service
    aliases: [CASP activity, crypto services offered by the issuer, whether it runs custody or exchange for clients, service provider role, whether the issuer also offers crypto custody or trading, crypto business for clients]
    varies: true
    yes:
      rule: the issuer provides a crypto-asset service
      says:
        - "{issuer} provides a crypto-asset service, namely custody for clients"
        - "{issuer} operates an exchange desk for clients in its capacity as a crypto-asset service provider"
        - "one division of {issuer} earns fees from crypto-asset services such as executing client orders"
    no:
      rule: the issuer provides no crypto-asset service
      says:
        - "{issuer} provides no crypto-asset service of any kind to anyone"
        - "{issuer} leaves custody, exchange and every other crypto-asset service entirely to unrelated firms"
        - "{issuer} stays out of the crypto-asset services business altogether"
  home_holders:
    type: number
    name: the percentage of holders who are in the home Member State
    aliases: [domestic share of holders, where the holders live, home-state holder concentration, proportion of local owners, percentage of owners living in the home country, how many of the owners are domestic]
    rule: the percentage of the token's holders who are in the issuer's home Member State is {}
    unit: "{}%"
    range: [45, 98]
    step: 1
    says:
      - "the home Member State of {issuer} accounts for {value} of the holders of {token}"
      - "of everyone who owns {token}, {value} are based in the home Member State of {issuer}"
      - "address records place {value} of all owners of {token} in its issuer's home Member State"
    near:
      - "{value} of the employees of {issuer} live in its home Member State"
  home_volume:
    type: number
    name: the share of transaction volume that takes place in the home Member State
    aliases: [domestic share of volume, where the transactions take place, home-state volume concentration, proportion of local payment activity, percentage of payments made in the home country, how much of the activity is domestic]
    rule: the share of the token's transaction volume that takes place in the issuer's home Member State is {}
    unit: "{}%"
    range: [45, 98]
    step: 1
    says:
      - "{value} of transaction volume in {token} takes place in the home Member State of {issuer}"
      - "payments inside the home Member State of {issuer} make up {value} of all volume in {token}"
      - "a geographic breakdown assigns {value} of the volume transacted in {token} to its issuer's home Member State"
    shares:
      - "of every EUR {whole} of transaction volume in {token}, EUR {part} arises in its issuer's home Member State"

rule:
  title: MiCA significant tokens
  status: law
  citation: Regulation (EU) 2023/1114 (MiCA), Articles 43 and 56
  version: Consolidated text of 9 January 2024
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32023R1114, Articles 43 and 56"
  simplified: >-
    Only the first report is modelled, not the route through two consecutive reports. The size criterion uses market
    capitalisation alone, though issued value or the reserve also meets it. The two judgment-based criteria are taken
    from the supervisor's assessment, without their indicators. The EBA's decision process and voluntary classification are left out.
  question: "How is {token} classified and supervised?"
  definitions:
    significant:
      holds: the token meets the significance test
      fails: the token does not meet the significance test
      when:
        at_least: 3
        of:
          - holders > 10
          - market_cap > 5
          - all: [daily_count > 2.5, daily_value > 500]
          - gatekeeper
          - international
          - interconnected
          - all: [second_token, service]
  cases:
    - outcome: not significant
      when: not significant
    - outcome: significant, and stays under national supervision
      when:
        all: [kind is local_emt, home_holders >= 80, home_volume >= 80]
  otherwise: significant, and passes to the European Banking Authority
  examples:
    - why: Exactly 10 million holders and exactly EUR 5 billion miss their criteria, so at most two can be met.
      given: {holders: 10, market_cap: 5, daily_count: 2.5, gatekeeper: no, second_token: no}
      outcome: not significant
    - why: Three criteria are met, and exactly 80% on both home measures keeps a non-euro e-money token national.
      given: {holders: 12, market_cap: 6, gatekeeper: yes, kind: local_emt, home_holders: 80, home_volume: 80}
      outcome: significant, and stays under national supervision
    - why: Any other significant token passes to the EBA, wherever it is used.
      given: {international: yes, interconnected: yes, second_token: yes, service: yes, kind: other}
      outcome: significant, and passes to the European Banking Authority
    - why: Two criteria are met, and the only possible third turns on the daily value.
      given: {holders: 12, market_cap: 6, daily_count: 3, gatekeeper: no, international: no, interconnected: no, service: no, kind: other}
      needed: [daily_value]
