format: 2
area: Digital assets

names:
  operator: "operator {number}"
  service: ["the {word} arrangement", "the {word} channel"]

intro:
  - "through {service}, {operator} accepts money and virtual currency from payers and sends it on to payees"
  - "this review covers {service}, in which {operator} takes in money and virtual currency from payers and passes it to payees"

background:
  - "{operator} answered the review questionnaire in full"
  - "{operator} keeps a record of the payer, payee and amount of each transfer in {service}"
  - "{operator} has asked for a copy of the finished review"
  - "{operator} has taken advice from an outside lawyer on {service}"
  - "the review of {service} began with a question from the accountant of {operator}"
  - "bitcoin is among the virtual currencies that {service} can carry"
  - "{operator} gives each payer a receipt with a reference number"
  - "{operator} keeps the private keys for {service} on a hardware device"
  - "payers give their instructions for {service} in writing"
  - "{operator} checks the payee's details with the payer before sending anything"
  - "{operator} returns the funds to the payer if a transfer in {service} cannot be completed"
  - "{operator} has supplied the reviewer with a diagram of {service}"
  - "no payer has reported a loss of funds in {service}"
  - "{operator} takes virtual currency prices for its records from a public index"

facts:
  in_us:
    type: boolean
    kind: jurisdiction
    name: whether the activity is carried on wholly or substantially in the United States
    aliases: [US nexus, where the activity takes place, jurisdiction of operations, American footprint of the service, whether it operates in America, country where the business is done]
    varies: true
    yes:
      rule: the activity is carried on wholly or in substantial part in the United States
      says:
        - "{operator} carries on {service} in substantial part within the United States"
        - "all of the activity in {service} takes place in Ohio and Texas"
        - "no part of {service} is conducted anywhere other than the United States"
    no:
      rule: the activity is not carried on wholly or in substantial part in the United States
      says:
        - "no part of {service} is carried on in the United States"
        - "{service} runs entirely within Europe, with every payer and payee located there"
        - "{operator} conducts {service} exclusively in Japan, for payers and payees in Japan"
    near:
      - "the records of {service} state every amount in US dollars"
      - "the software used for {service} was written by a company in California"
  kind:
    type: category
    kind: capacity
    name: what type of person the operator is
    aliases: [operator type, whether the operator is a bank, whether the operator is an individual, legal form, natural person or entity, person or company, whether it holds a banking charter]
    rule: the operator is {}
    values:
      bank:
        label: a bank
        says:
          - "{operator} is a bank with a full banking charter"
          - "{operator} is incorporated and licensed as a deposit-taking bank"
      individual:
        label: an individual
        says:
          - "{operator} is an individual acting in her own name"
          - "{operator} is a natural person rather than any kind of organisation"
      other:
        says:
          - "{operator} is a corporation that is not a bank of any kind"
          - "{operator} is an incorporated non-bank organisation with its own board"
    near:
      - "{operator} holds an account at a bank with a full banking charter"
  registered:
    type: boolean
    kind: capacity
    name: whether the operator is a regulated registrant of the SEC or the CFTC
    aliases: [SEC registration, CFTC registration, federal market regulator status, whether a securities or futures regulator oversees it, whether it is licensed by the SEC or CFTC, securities or futures licence]
    varies: true
    yes:
      rule: the operator is a regulated registrant of the SEC or the CFTC
      says:
        - "{operator} is registered with and regulated by the SEC"
        - "the CFTC has {operator} on its register and actively regulates that registrant"
        - "{operator} holds a valid SEC registration and is subject to that agency's regulation"
    no:
      rule: the operator is not a regulated registrant of the SEC or the CFTC
      says:
        - "{operator} is registered with neither the SEC nor the CFTC"
        - "complete searches of the SEC and CFTC registers show that {operator} is absent from both"
        - "{operator} holds no registration with the SEC and none with the CFTC"
    near:
      - "the lawyer who advises {operator} also acts for several SEC-registered firms"
  infrequent:
    type: boolean
    name: whether the transfers are infrequent
    aliases: [transfer frequency, how often money is sent, occasional or regular activity, regularity of payments, whether payments are rare or routine, one-off or repeated remittances]
    varies: true
    yes:
      rule: the operator makes the transfers infrequently
      says:
        - "{operator} makes transfers through {service} only infrequently and at irregular intervals"
        - "{service} is used very rarely, about once every couple of years"
        - "transfers by {operator} are rare events, with many months of inactivity between them"
    no:
      rule: the operator makes the transfers frequently
      says:
        - "{operator} makes transfers through {service} frequently and as a matter of routine"
        - "not a day goes by without several transfers passing through {service}"
        - "{operator} sends payments through {service} many times every week, all year round"
  for_profit:
    type: boolean
    name: whether the transfers are made for gain or profit
    aliases: [profit motive, whether the operator earns anything from the transfers, fees or markup taken, commercial gain, whether it charges a commission, whether it makes money from the service, free or paid service]
    varies: true
    yes:
      rule: the operator makes the transfers for gain or profit
      says:
        - "{operator} makes the transfers in {service} in order to earn a profit"
        - "{operator} keeps a markup above cost on each payment sent through {service}"
        - "{operator} does not work at cost, and pockets a commission on every transfer"
    no:
      rule: the operator does not make the transfers for gain or profit
      says:
        - "{operator} neither seeks nor receives any gain from the transfers in {service}"
        - "{operator} makes the transfers in {service} strictly at cost, with no aim of gaining from them"
        - "gain or profit plays no part in why {operator} makes the transfers"
  purpose:
    type: category
    name: what the transfers are for
    aliases: [purpose of the payments, whether they pay sellers for purchases, whether they are integral to the operator's own other service, business model, reason the money moves, why the funds are being sent, what the money pays for]
    rule: the transfers serve only {}
    values:
      purchases:
        label: to process buyers' payments to outside sellers
        says:
          - "{service} is used only to process buyers' payments to outside sellers, separately from any other service of {operator}"
          - "every transfer in {service} pays an unrelated merchant for a purchase, and {operator} supplies nothing besides the transfer"
      integral:
        label: as an integral part of a different service that the operator provides
        says:
          - "{operator} moves money only as an integral part of its own estate administration service, never to pay sellers"
          - "the transfers in {service} exist solely as an inseparable step in dispute mediation that {operator} provides, and involve no purchases"
      other:
        says:
          - "{service} carries gifts between relatives, unconnected with any purchase or any other service from {operator}"
          - "whatever passes through {service} is a personal loan between friends, and the transfer itself is all that {operator} supplies"
  clearing:
    type: boolean
    name: whether the transfers go through a clearing system
    aliases: [use of a clearance and settlement system, payment rails used, whether a clearing house is involved, settlement route, whether funds pass over ACH or a similar network, cleared or sent directly]
    yes:
      rule: the transfers go through a clearing system
      says:
        - "all transfers in {service} go through a clearing system"
        - "{operator} routes every payment over a clearing and settlement network"
        - "no payment in {service} reaches its payee without passing through a clearing house's system"
    no:
      rule: the transfers do not go through a clearing system
      says:
        - "none of the transfers in {service} goes through any clearing system"
        - "{operator} bypasses all clearing networks when passing payments on to payees"
        - "payments in {service} reach their payees untouched by any clearing system"
  agreement:
    type: boolean
    name: whether the operator acts under an agreement with each payee
    aliases: [payee contract, merchant agreement, formal agreement with the seller, whether recipients have signed terms, contracts with those being paid, whether the receivers have signed up to terms]
    yes:
      rule: the operator acts under an agreement with each payee
      says:
        - "{operator} acts under a formal agreement with each payee in {service}"
        - "everyone who receives money through {service} has signed a contract with {operator} covering those transfers"
        - "{operator} never sends money to a recipient except under a contract between the two of them"
    no:
      rule: the operator lacks an agreement with at least one payee
      says:
        - "{operator} has no agreement of any kind with the payees in {service}"
        - "those who receive money through {service} have never agreed terms with {operator}, in writing or otherwise"
        - "the only agreements {operator} has are with payers, and never with the people being paid"
    near:
      - "{operator} has a signed agreement with each payer who uses {service}"
    planned:
      - "the original plan for {service} called for {operator} to sign a contract with every payee"

rule:
  title: Money transmitter status
  status: law
  citation: 31 CFR 1010.100(ff)(5) and (8)
  version: eCFR text, from a copy whose latest amendment dates from October 2024
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 31 CFR 1010.100"
  simplified: >-
    Accepting value from one person and sending it to another is taken as given. The exclusions for suppliers of network
    or communication services and for settlement between Bank Secrecy Act institutions are left out, as is the membership
    of the clearing system. The exclusion for transfers integral to the operator's own sales is modelled for services only.
    Couriers, prepaid access, state licences and FinCEN's guidance on wallets and exchangers are left out.
  question: "What is the federal money transmitter status of {operator} in respect of {service}?"
  cases:
    - outcome: outside the rule's territorial reach
      when: not in_us
    - outcome: covered by an exclusion
      when:
        any:
          - kind is bank
          - registered
          - all: [kind is individual, infrequent, not for_profit]
          - all: [purpose is purchases, clearing, agreement]
          - purpose is integral
  otherwise: a money services business
  examples:
    - why: Activity with no substantial US part is not caught.
      given: {in_us: no}
      outcome: outside the rule's territorial reach
    - why: An individual who transmits infrequently and not for profit is excluded.
      given: {in_us: yes, kind: individual, infrequent: yes, for_profit: no}
      outcome: covered by an exclusion
    - why: An unregistered non-bank company sending remittances has no exclusion, however rarely it acts.
      given: {in_us: yes, kind: other, registered: no, purpose: other, infrequent: yes}
      outcome: a money services business
    - why: A payment processor that uses a clearing system is excluded only if it has agreements with the sellers.
      given: {in_us: yes, kind: other, registered: no, purpose: purchases, clearing: yes}
      needed: [agreement]
