format: 2
area: Digital assets

names:
  firm: ["{word} Group", "{word} Partners", "{word} Services"]
  client: "client {number}"
  token: "asset {ticker}"

intro:
  - "{firm} proposes to provide one service in {token}, a blockchain token, to {client}, an unrelated party in the EU"
  - "this file concerns a single service that {firm} would provide to {client}, an unrelated party in the EU, in the blockchain token known as {token}"

background:
  - "{firm} would invoice {client} at the end of each quarter"
  - "{client} has asked for the fees of {firm} to be stated in euros"
  - "outside counsel is reading the draft contract between {firm} and {client}"
  - "the general counsel of {firm} has asked for a short summary of this file"
  - "{firm} has assigned an internal product code to {token}"
  - "{token} is recorded on a public proof-of-stake blockchain"
  - "{firm} has screened {client} against the sanctions lists and found no match"
  - "the draft contract would let {client} end the service on one month's notice"
  - "{firm} would send {client} a monthly statement in electronic form"
  - "disputes between {firm} and {client} would go to arbitration"
  - "an outside security firm has reviewed the smart contract behind {token}"
  - "{firm} carries professional indemnity insurance"
  - "{firm} would give {client} a named contact for the service"
  - "the board of {firm} requires a regulatory analysis before any new engagement"

facts:
  unique:
    type: boolean
    kind: instrument type
    name: whether the token is unique and non-fungible
    aliases: [NFT status, fungibility, whether units are interchangeable, whether the asset is one of a kind, whether the token is an NFT, one-off collectible, whether identical units exist]
    yes:
      rule: the token is unique and non-fungible
      says:
        - "{token} is unique and is not fungible with any other token"
        - "{token} is a one-of-a-kind item that nothing else can be substituted for"
        - "only one {token} exists, and no other token is interchangeable with it"
    no:
      rule: the token is not unique and non-fungible
      says:
        - "{token} is fully fungible, each unit being the same as the next"
        - "millions of identical and interchangeable units of {token} are in circulation"
        - "any unit of {token} can stand in for any other with no difference at all"
    near:
      - "the smart contract behind {token} has a unique address on its blockchain"
  instrument:
    type: boolean
    kind: instrument type
    name: whether the token is a financial instrument
    aliases: [financial instrument status, MiFID classification of the asset, whether it is a security token, legal characterisation of the token, whether the token counts as a security, whether securities law covers the token, legal classification of the asset]
    yes:
      rule: the token is a financial instrument
      says:
        - "{token} is a financial instrument for the purposes of EU law"
        - "a binding ruling places {token} within the legal definition of a financial instrument"
        - "there is no doubt left that {token} ranks as a financial instrument, a court having so held"
    no:
      rule: the token is not a financial instrument
      says:
        - "{token} is not a financial instrument of any kind"
        - "a binding ruling places {token} outside every class of financial instrument"
        - "a court has finally rejected the argument that {token} counts as a financial instrument"
    near:
      - "a financial news site has run an article about {token} in its securities section"
  status:
    type: category
    kind: capacity
    name: the firm's regulatory status
    aliases: [firm type, which licence the firm holds, whether the firm is established inside or outside the EU, third-country status, whether it is a credit institution or investment firm, firm jurisdiction, what kind of business the firm is, where the firm is based, whether the firm is a bank]
    rule: the firm is {}
    values:
      third_country:
        label: established outside the EU
        says:
          - "{firm} is established in Singapore and has no establishment or licence in the EU"
          - "{firm} is a Canadian company based wholly outside the EU, without any EU licence"
      bank:
        label: an EU credit institution
        says:
          - "{firm} is established in the EU, where its only authorisation is as a credit institution"
          - "{firm} is an EU bank whose sole licence is that of a credit institution"
      investment_firm:
        label: an EU investment firm licensed for the matching investment service
        says:
          - "{firm} is solely an EU investment firm, with a licence that covers the investment service matching the one proposed"
          - "the one licence of {firm}, an EU investment firm, already extends to the conventional equivalent of the proposed service"
      depository:
        label: an EU securities depository
        says:
          - "{firm} is established in the EU, where its only authorisation is as a securities depository"
          - "{firm} is an EU central securities depository and holds no other regulatory status"
      market_operator:
        label: an EU market operator
        says:
          - "{firm} is established in the EU, where its only authorisation is as a market operator"
          - "{firm} runs an EU stock exchange as a licensed market operator and holds no other regulatory status"
      other:
        says:
          - "{firm} is established in the EU and holds no financial licence of any kind"
          - "{firm} is an EU software company that has never been licensed by any financial regulator"
    near:
      - "{firm} keeps its euro account with an EU credit institution"
      - "the chief executive of {firm} used to run an investment firm in Singapore"
  service:
    type: category
    name: which service the firm would provide
    aliases: [service type, nature of the proposed activity, whether the service is custody, whether the service is running a trading platform, kind of crypto-asset service, what the firm would do for the client, whether the job is safekeeping, activity on offer]
    rule: the proposed service is {}
    values:
      custody:
        label: custody
        says:
          - "the service that {firm} proposes for {client} is custody and nothing more"
          - "the whole job of {firm} would be safekeeping {token} on behalf of {client}"
      platform:
        label: operating a trading platform
        says:
          - "the service that {firm} proposes for {client} is operating a trading platform and nothing more"
          - "{firm} would only run the trading venue where {client} can trade {token} with other users, without holding any assets"
      other:
        says:
          - "the service that {firm} proposes for {client} is advice on {token} and nothing more"
          - "{firm} would only pass orders from {client} to outside brokers, holding no assets and running no trading venue"
  initiative:
    type: boolean
    name: whether the client alone initiated the service
    aliases: [who made the first approach, client's exclusive initiative, who started the contact, whether the request was unprompted, who reached out first, whose idea the service was, whether the customer asked first]
    yes:
      rule: the client alone initiated the service
      says:
        - "{client} alone initiated the request for the service from {firm}"
        - "the idea of hiring {firm} came entirely from {client}, who made the first call unprompted"
        - "nobody prompted {client}, who approached {firm} first and asked for the service"
    no:
      rule: the client did not initiate the service alone
      says:
        - "the proposed service began with a private call from {firm} to {client}, who had never asked for it"
        - "{firm} was the first to raise the service, in a one-to-one meeting with {client}"
        - "the initiative for the service came from {firm} rather than from {client}"
  advertised:
    type: boolean
    name: whether the firm has been advertised to the EU public
    aliases: [EU advertising, public solicitation in the Union, promotional campaigns by the firm or its affiliates, whether ads ran in Europe, public marketing in Europe, publicity aimed at Europeans, whether there were commercials or billboards]
    yes:
      rule: the firm, or someone acting for or closely linked to it, has advertised its services to the EU public
      says:
        - "{firm} has advertised its services to the EU public, in a campaign that {client} never saw"
        - "an agency hired by {firm} put up billboards for its services in several EU capitals"
        - "a closely linked sister company has run radio commercials across the EU for the services of {firm}"
    no:
      rule: neither the firm nor anyone acting for or closely linked to it has advertised its services to the EU public
      says:
        - "nobody has ever advertised the services of {firm} to the EU public"
        - "the EU public has never been shown any promotion for {firm}, whether by the firm or by anyone else"
        - "{firm}, its agents and everyone linked to it have always refrained from public advertising in the EU"
    near:
      - "{firm} has advertised its services in newspapers that circulate only in Brazil"
    planned:
      - "an earlier marketing budget at {firm} set money aside for a campaign aimed at the EU public"
  cross_sold:
    type: boolean
    name: whether the firm has marketed further types of crypto-asset or service to the client
    aliases: [cross-selling, upselling to the client, marketing of new asset or service types, whether additional products were pitched, whether other products were pushed, extra offerings promoted to the customer, follow-up sales pitches]
    yes:
      rule: the firm has marketed further types of crypto-asset or service to the client
      says:
        - "since talks on the proposed service began, {firm} has privately marketed further types of crypto-asset to {client}"
        - "in a follow-up meeting, {firm} urged {client} to buy a second and quite different type of service"
        - "not long after talks had opened, {firm} pitched {client} a class of crypto-asset quite different from {token}"
    no:
      rule: the firm has marketed no further type of crypto-asset or service to the client
      says:
        - "talks between {firm} and {client} have covered only the proposed service in {token}, with nothing further ever promoted"
        - "{firm} has never pitched any additional kind of asset or service to {client}"
        - "{client} has been spared all cross-selling by {firm}, whether of other assets or of other services"
    planned:
      - "the sales plan of {firm} listed {client} as a prospect for a second type of service"
  lead_time:
    type: number
    estimate: true
    name: the number of working days left before the planned start
    aliases: [lead time, planned start date, notice period available, how soon the service begins, days until go-live, business days until launch, launch date, how far off the start is]
    rule: the time left before the planned start of the service is {}
    unit: "{} working day(s)"
    range: [5, 110]
    step: 1
    says:
      - "the time left before {firm} plans to start the service is {value}"
      - "counting from today, {firm} intends to begin serving {client} after {value}"
      - "the go-live date that {firm} has pencilled in for {client} is {value} away"
    sums:
      - "{firm} plans {a} of set-up from today, then {b} of testing, with the service starting immediately afterwards"

rule:
  title: MiCA authorisation of service providers
  status: law
  citation: Regulation (EU) 2023/1114 (MiCA), Articles 2 and 59 to 61
  version: Consolidated text of 9 January 2024, after the Article 143 transition
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32023R1114, Articles 2 and 59 to 61"
  simplified: >-
    The client is taken to be outside the firm's group, so the intragroup exclusion is left out. Solicitation is reduced
    to approaching this client or advertising to the EU public. The notification routes for fund managers and e-money
    institutions are left out, and a firm has one status only. The 40 working days run from today, and a firm that has
    less time postpones its start. Also left out are the EU office, management and director conditions for
    authorisation, fully decentralised services, public bodies and passporting.
  question: "What does {firm} need under MiCA to provide the service to {client}?"
  definitions:
    may_notify:
      holds: the notification route is open
      fails: the notification route is not open
      when:
        any:
          - status is bank or investment_firm
          - all: [status is depository, service is custody]
          - all: [status is market_operator, service is platform]
  cases:
    - outcome: nothing, as the token is out of scope
      when:
        any: [unique, instrument]
    - outcome: nothing, under the own-initiative exemption
      when:
        all: [status is third_country, initiative, not advertised, not cross_sold]
    - outcome: a notification, keeping the planned start
      when:
        all: [may_notify, lead_time >= 40]
    - outcome: a notification and a postponed start
      when: may_notify
  otherwise: full authorisation
  examples:
    - why: A financial instrument is outside MiCA, whoever provides the service.
      given: {instrument: yes}
      outcome: nothing, as the token is out of scope
    - why: A non-EU firm approached by the client, with no advertising or cross-selling, is exempt.
      given: {unique: no, instrument: no, status: third_country, initiative: yes, advertised: no, cross_sold: no}
      outcome: nothing, under the own-initiative exemption
    - why: A credit institution may notify for any service, and exactly 40 working days is enough.
      given: {unique: no, instrument: no, status: bank, lead_time: 40}
      outcome: a notification, keeping the planned start
    - why: A depository may notify for custody, but 39 working days is too short.
      given: {unique: no, instrument: no, status: depository, service: custody, lead_time: 39}
      outcome: a notification and a postponed start
    - why: Advertising in the EU defeats the own-initiative exemption.
      given: {unique: no, instrument: no, status: third_country, advertised: yes}
      outcome: full authorisation
    - why: A market operator may notify only for a trading platform.
      given: {unique: no, instrument: no, status: market_operator, lead_time: 60}
      needed: [service]
