format: 2
area: EU and UK
matter: client

names:
  firm: ["{word} Securities", "{word} Capital Markets"]
  client: ["client {number}", "applicant {number}"]

intro:
  - "{firm}, an EU investment firm, is working out the client category of {client}, an organisation that wants to open an account"
  - "an organisation known in the file as {client} has applied to {firm}, an EU investment firm, which must now categorise it"

background:
  - "{client} approached {firm} after comparing the charges of three providers"
  - "{client} wants the account to be denominated in euros"
  - "{firm} has screened {client} and its signatories against sanctions lists"
  - "{client} has named two people who may give instructions on the account"
  - "{firm} records each categorisation in its client database, with the reasons"
  - "{client} has supplied its legal entity identifier to {firm}"
  - "the onboarding team at {firm} has verified the bank details of {client} by a call-back"
  - "{firm} holds client securities through a third-party custodian"
  - "{client} has asked for contract notes to be delivered electronically"
  - "a relationship manager at {firm} has been assigned to {client}"
  - "{firm} has sent {client} its order execution policy, as it does for every applicant"
  - "{client} has completed a tax residence self-certification for {firm}"
  - "a second reviewer at {firm} checks every new file before the account goes live"
  - "{firm} records its telephone calls with {client}"

facts:
  client_type:
    type: category
    kind: customer type
    name: what kind of organisation the client is
    aliases: [client type, type of entity, nature of the client's business, whether the client is a regulated financial entity, whether the client is a government or supranational body, whether the client is an institutional investor, what sort of body the applicant is, the customer's sector or line of work]
    rule: the client is {}
    values:
      regulated:
        label: an authorised or regulated financial entity
        says:
          - "{client} is a privately owned brokerage, authorised and supervised by its home financial regulator"
          - "{client} is a privately owned fund management company that operates under a financial regulator's licence"
          - "{client} is a regulated financial entity in private hands, with a current authorisation"
      public:
        label: a government or supranational body
        says:
          - "{client} is the elected government of a small self-governing region"
          - "{client} is a supranational body that several states created by treaty to coordinate weather research"
      investor:
        label: an unregulated institutional investor that mainly invests in financial instruments
        says:
          - "{client} is a private, unregulated institutional investor whose main activity is investing in financial instruments"
          - "{client} is a private investment institution, outside financial regulation, that exists to buy and hold bonds and shares"
      other:
        says:
          - "{client} is a family-owned furniture maker with no financial business or licence of any kind"
          - "{client} is a private company whose only business is wholesaling fruit and vegetables"
          - "{client} is a privately owned road haulier that has no activity in the financial sector"
    near:
      - "the finance officer of {client} used to work for a regulated investment bank"
      - "{client} keeps its cash with an authorised credit institution"
  balance_sheet:
    type: number
    name: the client's balance sheet total
    aliases: [total assets, balance sheet size, gross assets, size of the client's asset base, value of everything it owns, sum of fixed and current assets]
    rule: the client's balance sheet total is {}
    unit: "EUR {}"
    range: [9000000, 45000000]
    step: 100000
    says:
      - "the latest accounts of {client} show a balance sheet total of {value}"
      - "total assets on the balance sheet of {client} stand at {value}"
      - "the asset side of the balance sheet of {client} adds up to {value}"
    sums:
      - "the balance sheet of {client} carries {a} of fixed assets, {b} of current assets and no other assets"
    near:
      - "an organisation that shares an auditor with {client} has a balance sheet total of {value}"
  turnover:
    type: number
    name: the client's net turnover
    aliases: [annual revenue, net sales, yearly turnover, top-line income, how much it takes in a year, annual sales figure]
    rule: the client's net turnover is {}
    unit: "EUR {}"
    range: [8000000, 90000000]
    step: 100000
    says:
      - "{client} reported net turnover of {value} for its latest financial year"
      - "a full year's revenue at {client}, measured as net turnover, came to {value}"
      - "the net turnover line in the latest income statement of {client} reads {value}"
    sums:
      - "{client} booked net turnover of {a} in the first half of its latest year and {b} in the second"
    near:
      - "the budget of {client} for its coming financial year assumes net turnover of {value}"
  own_funds:
    type: number
    name: the client's own funds
    aliases: [equity capital, capital and reserves, net worth, amount of own funds, shareholders' equity, net assets]
    rule: the client's own funds are {}
    unit: "EUR {}"
    range: [300000, 6000000]
    step: 50000
    says:
      - "{client} had own funds of {value} at its last year end"
      - "the own funds shown in the latest accounts of {client} total {value}"
      - "the auditors of {client} put its own funds at {value}"
    sums:
      - "the own funds of {client} consist solely of {a} in a general reserve and {b} in a special reserve"
    near:
      - "the long-term financial plan of {client} sets a target of {value} for own funds"
  opt_down:
    type: boolean
    name: whether there is a written agreement to give the client retail protection
    aliases: [opt-down agreement, whether the client opted down, written agreement on non-professional treatment, contract for retail treatment, signed request to be treated as retail, whether it was downgraded to retail by contract]
    yes:
      rule: the firm and the client have agreed in writing that the client will have retail protection
      says:
        - "{firm} and {client} have agreed in writing that retail protection will apply whatever the categorisation shows"
        - "a contract signed by {firm} and {client} guarantees the full retail safeguards regardless of client category"
        - "{client} holds a countersigned agreement from {firm} promising nothing less than retail protection, however it is classed"
    no:
      rule: the firm and the client have not agreed in writing that the client will have retail protection
      says:
        - "no written agreement on retail protection exists between {firm} and {client}"
        - "everything that {client} and {firm} have agreed in writing is silent on retail treatment"
        - "{firm} and {client} have never put any agreement about retail safeguards in writing"
    near:
      - "{client} has a written agreement with a different investment firm for retail protection, whatever its category there"
    planned:
      - "{firm} had scheduled a meeting last week for agreeing in writing that {client} would have retail protection whatever its category"

rule:
  title: MiFID II per se professional clients
  status: law
  citation: Directive 2014/65/EU (MiFID II), Annex II, Section I
  version: Consolidated text of 6 June 2026
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065, Annex II. The text gives no comparator for the three amounts; reading them as inclusive is from memory."
  simplified: >-
    Leaves out eligible counterparties (Article 30), the notices owed to the client, natural persons, central banks and
    municipalities. The public-body limb stands for national and regional governments and supranational bodies. The size
    test is applied to any organisation. An opt-down agreement is taken to cover every service.
  question: "How must {firm} categorise {client}?"
  definitions:
    large:
      holds: the client is a large undertaking
      fails: the client is not a large undertaking
      when:
        at_least: 2
        of: [balance_sheet >= 20000000, turnover >= 40000000, own_funds >= 2000000]
  cases:
    - outcome: not professional by default
      when:
        none: [client_type is regulated or public or investor, large]
    - outcome: professional by default but opted down
      when: opt_down
  otherwise: professional, with no opt-down
  examples:
    - why: A commercial company that meets only one of the three size tests is not professional by default.
      given: {client_type: other, balance_sheet: 19900000, turnover: 60000000, own_funds: 1500000}
      outcome: not professional by default
    - why: Two amounts met exactly make a large undertaking, and the written agreement then opts it down.
      given: {balance_sheet: 20000000, own_funds: 2000000, opt_down: yes}
      outcome: professional by default but opted down
    - why: A regulated financial entity qualifies without any size test.
      given: {client_type: regulated, opt_down: no}
      outcome: professional, with no opt-down
    - why: A government qualifies whatever its size.
      given: {client_type: public, balance_sheet: 10000000, own_funds: 500000, opt_down: no}
      outcome: professional, with no opt-down
    - why: With one size test met and one failed, the third decides.
      given: {client_type: other, balance_sheet: 30000000, own_funds: 1000000, opt_down: yes}
      needed: [turnover]
