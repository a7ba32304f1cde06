format: 1
area: EU and UK
matter: client

names:
  firm: ["{word} Securities", "{word} Capital Markets"]
  client: ["client {number}", "applicant {number}"]

intro:
  - "{firm}, an EU investment firm, is working out the client category of {client}, an organisation that wants to open an account"
  - "an organisation known in the file as {client} has applied to {firm}, an EU investment firm, which must now categorise it"

background:
  - "{firm} stores its categorisation records in a central document system"
  - "{client} wants contract notes sent to two separate email addresses"
  - "the onboarding team at {firm} reviews new files every Tuesday"
  - "{client} has named a deputy contact for holiday periods"
  - "{firm} redesigned its account application form last spring"
  - "the file on {client} was given a new reference after a software upgrade"

facts:
  client_type:
    type: category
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
  outside_eu:
    type: boolean
    name: whether the client is based outside the EU
    aliases: [client's home country, client jurisdiction, where the client is located, third-country client, client domicile, whether the customer is European or foreign, country of its head office]
    yes:
      rule: the client is based outside the EU
      says:
        - "{client} has its seat and all of its offices outside the EU"
        - "the country where {client} is based does not belong to the European Union"
        - "{client} is based in Switzerland, beyond the borders of the EU"
    no:
      rule: the client is based in the EU
      says:
        - "{client} has its seat and all of its offices inside the EU"
        - "the country where {client} is based belongs to the European Union"
        - "{client} is based in Belgium, an EU Member State"
  margin:
    type: boolean
    name: whether the client has asked for a margin facility
    aliases: [margin request, margin lending, whether the client wants to trade on credit, borrowing to trade, whether it wants leverage, application for a credit line]
    yes:
      rule: the client has asked for a margin facility
      says:
        - "{client} has asked {firm} to add a margin facility to the account"
        - "{client} has applied to borrow from {firm} on margin to pay for its purchases"
        - "a request from {client} for a margin line is with the credit team"
    no:
      rule: the client has not asked for a margin facility
      says:
        - "{client} has made no request to {firm} for a margin facility"
        - "{client} has only ever asked for a cash account, with every purchase paid in full"
        - "{client} left the margin section of the application blank and has never raised the subject"
  introducer:
    type: boolean
    name: whether the client came through a paid introducer
    aliases: [paid referral, introducing agent, finder's fee, how the client was referred, whether a middleman earned a commission, whether someone was paid to bring in the customer]
    yes:
      rule: the client came through a paid introducer
      says:
        - "{client} came to {firm} through an introducer who is paid for the service"
        - "{firm} paid a finder's fee to the consultant who brought in {client}"
        - "an outside agent earned a commission for referring {client} to {firm}"
    no:
      rule: the client did not come through a paid introducer
      says:
        - "{client} found {firm} by itself, with no introducer involved"
        - "nobody has been or will be paid for bringing {client} to {firm}"
        - "{client} reached {firm} solely on the unpaid recommendation of an acquaintance"
  met:
    type: boolean
    name: whether the firm has met the client's representatives in person
    aliases: [face-to-face meeting, in-person contact, remote onboarding, physical meeting with the client, whether staff have visited the customer, whether anyone has seen its officers face to face]
    yes:
      rule: the firm has met the client's representatives in person
      says:
        - "staff of {firm} have met representatives of {client} in person"
        - "two officers of {client} sat down with {firm} at its offices last week"
        - "a manager from {firm} visited {client} and spoke face to face with its signatories"
    no:
      rule: the firm has never met the client's representatives in person
      says:
        - "nobody from {firm} has ever met a representative of {client} in person"
        - "all contact between {firm} and {client} has been by video call or email"
        - "{firm} and the representatives of {client} have only ever dealt with each other remotely"

rule:
  title: MiFID II per se professional clients
  status: law
  citation: Directive 2014/65/EU (MiFID II), Annex II, Section I
  version: Consolidated text of 6 June 2026
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065, Annex II. The text gives no comparator for the three amounts; reading them as inclusive is from memory."
  simplified: >-
    Leaves out eligible counterparties (Article 30), the notices owed to the client, natural persons, central banks and
    municipalities. The public-body limb stands for national and regional governments and supranational bodies. The size
    test is applied to any organisation. An opt-down agreement is taken to cover every service. The compliance sign-off
    case is a fictional firm policy.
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
    - outcome: professional after compliance sign-off
      firm_policy: true
      when:
        any:
          - all: [outside_eu, margin]
          - all: [introducer, not met]
  otherwise: professional with no further step
  examples:
    - why: A commercial company that meets only one of the three size tests is not professional by default.
      given: {client_type: other, balance_sheet: 19900000, turnover: 60000000, own_funds: 1500000}
      outcome: not professional by default
    - why: Two amounts met exactly make a large undertaking, and the written agreement then opts it down.
      given: {balance_sheet: 20000000, own_funds: 2000000, opt_down: yes}
      outcome: professional by default but opted down
    - why: A regulated entity qualifies from any country, and the firm's policy adds a sign-off for margin.
      given: {client_type: regulated, opt_down: no, outside_eu: yes, margin: yes}
      outcome: professional after compliance sign-off
    - why: A government qualifies whatever its size, and neither policy route applies.
      given: {client_type: public, opt_down: no, margin: no, met: yes}
      outcome: professional with no further step
    - why: With one size test met and one failed, the third decides.
      given: {client_type: other, balance_sheet: 30000000, own_funds: 1000000, opt_down: yes}
      needed: [turnover]
