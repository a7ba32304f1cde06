format: 2
area: Digital assets
held_out: true

names:
  firm: ["{word} Financial", "{word} Group", "{word} Services"]
  sender: "party {number}"
  transfer: "transfer {number}"

intro:
  - "{firm}, a financial institution that is not a bank, has accepted an order from {sender} to send {transfer}"
  - "{sender} is the sender of {transfer}, a virtual currency transfer ordered through {firm}, which is a non-bank financial institution"

background:
  - "the fee for {transfer} is shown on a separate line of the receipt"
  - "{firm} refreshes its staff training on transfers every year"
  - "the reference line of {transfer} was left blank"
  - "the quality assurance team at {firm} picked {transfer} at random for testing"
  - "{firm} screened {transfer} against the sanctions lists and found no match"
  - "{sender} asked for {transfer} to be sent at standard speed"
  - "{firm} has a written anti-money laundering program approved by its board"
  - "an outside firm tests the compliance program of {firm} each year"
  - "{sender} has paid the fee for {transfer} in full"
  - "{firm} gave {transfer} a unique reference in its order system"
  - "{sender} asked to be told when {transfer} is complete"
  - "the order for {transfer} has not been amended since it was entered"
  - "{firm} is replacing its transaction monitoring software"
  - "the terms of {firm} make {transfer} irrevocable once it has been sent"

facts:
  us_office:
    type: boolean
    kind: jurisdiction
    name: whether the order was accepted by an office or agent in the United States
    aliases: [location of the accepting office, US branch or agent, which country the order was taken in, jurisdiction of the sending office, where the order was taken, domestic or overseas branch, whether an American location received the instruction]
    yes:
      rule: the order was accepted by an office or agent of the firm in the United States
      says:
        - "{transfer} was accepted by an office of {firm} in the United States"
        - "the Chicago branch of {firm} took the order for {transfer}"
        - "an agent of {firm} located in Florida, not any overseas office, accepted {transfer}"
    no:
      rule: the order was not accepted by an office or agent of the firm in the United States
      says:
        - "no office or agent of {firm} in the United States had any part in accepting {transfer}"
        - "the order for {transfer} was accepted by the Singapore office of {firm} and by no other office or agent"
        - "an agent of {firm} located in Portugal accepted {transfer}, with no American involvement on the firm's side"
    near:
      - "{firm} is incorporated in Delaware"
      - "the receipt for {transfer} states the fee in US dollars"
  amount:
    type: number
    name: the amount of the transfer
    aliases: [transfer size, dollar value sent, how much is being transmitted, payment amount, how much money is being sent, sum remitted, value of the wire]
    rule: the amount of the transfer is {}
    unit: "${}"
    range: [200, 12000]
    step: 50
    says:
      - "the amount to be sent in {transfer} is {value}"
      - "{sender} is moving a total of {value} by way of {transfer}"
      - "{firm} values the funds that make up {transfer} at {value}"
    sums:
      - "{transfer} is a single order made up entirely of {a} in bitcoin and {b} in ether"
    near:
      - "the average transfer that {firm} handled last quarter was for {value}"
  sender_type:
    type: category
    kind: customer type
    name: what type of party the sender is
    aliases: [sender type, originator category, transmittor classification, whether the sender is a listed institution, customer type, who is sending the money, what kind of entity the payer is, whether the remitter is an individual or an institution]
    rule: the sender is {}
    values:
      bank:
        label: a bank
        says:
          - "{sender} is a privately owned commercial bank"
          - "{sender} takes deposits and makes loans as a chartered bank"
      broker:
        label: a broker-dealer
        says:
          - "{sender} is a securities broker-dealer based in Boston"
          - "{sender} is in business as a registered securities broker and dealer"
      government:
        label: a US government body
        says:
          - "{sender} is an agency of the United States federal government"
          - "{sender} is a bureau within a US government department"
      fund:
        label: a mutual fund
        says:
          - "{sender} is a mutual fund that invests in large companies"
          - "{sender} pools the savings of its shareholders as a registered mutual fund"
      other:
        says:
          - "{sender} is a private individual acting in a personal capacity"
          - "{sender} is a family-owned furniture maker with no financial business"
          - "{sender} is a self-employed photographer with no other business"
    near:
      - "{sender} holds an account at a chartered commercial bank"
  recipient_type:
    type: category
    kind: customer type
    name: who the recipient is
    aliases: [recipient type, beneficiary category, payee identity, whether sender and recipient are the same person, whether the beneficiary is a listed institution, who gets the money, what kind of entity the payee is, whether the sender is paying itself]
    rule: the recipient is {}
    values:
      bank:
        label: a separate bank
        says:
          - "the final recipient of {transfer} is a bank, unrelated to {sender}, that will keep the funds as its own"
          - "{transfer} pays a debt that {sender} owes to an unconnected commercial bank, which is the recipient"
      broker:
        label: a separate broker-dealer
        says:
          - "the final recipient of {transfer} is a broker-dealer unrelated to either {sender} or {firm}"
          - "{transfer} pays the invoice of its recipient, a securities broker-dealer independent of both {sender} and {firm}"
      government:
        label: a separate US government body
        says:
          - "the final recipient of {transfer} is not {sender} but a US government agency"
          - "{transfer} is payable to a United States federal bureau rather than to {sender}"
      fund:
        label: a separate mutual fund
        says:
          - "the final recipient of {transfer} is a mutual fund unrelated to {sender}"
          - "{transfer} is payable to a registered mutual fund that is independent of {sender}"
      self:
        label: the same person as the sender
        says:
          - "{sender} is both the sender and the final recipient of {transfer}"
          - "the beneficiary of {transfer} is none other than {sender}"
      other:
        says:
          - "the final recipient of {transfer} is not {sender} but an unrelated private individual"
          - "{transfer} is payable to a family-owned catering business that is unrelated to {sender}"
    near:
      - "the final recipient of {transfer} is a customer of a commercial bank"
  firm_broker:
    type: boolean
    kind: capacity
    name: whether the firm is a securities broker-dealer
    aliases: [the firm's broker-dealer status, type of sending institution, whether the firm is a BD, the firm's securities registration, whether the firm is a stockbroker, whether the firm is a brokerage or only a money transmitter, the firm's brokerage license]
    varies: true
    yes:
      rule: the firm is a securities broker-dealer
      says:
        - "{firm} is registered and operates as a securities broker-dealer"
        - "the main business of {firm} is acting as a broker and dealer in stocks and bonds"
        - "{firm} does not just move money, being a licensed broker-dealer in securities as well"
    no:
      rule: the firm is not a securities broker-dealer
      says:
        - "{firm} is neither a broker nor a dealer in securities"
        - "{firm} is purely a money transmitter, with no securities business of any kind"
        - "{firm} confines itself to payments and stays out of securities broking and dealing altogether"
    near:
      - "the chief executive of {firm} used to run a securities broker-dealer"
  both_ends:
    type: boolean
    name: whether the firm is also the institution that pays out the transfer
    aliases: [same institution on both ends, receiving institution, who handles the payout, in-house or external transfer, who disburses the funds, whether the transfer stays inside the firm, whether another provider delivers the money]
    yes:
      rule: the firm is also the institution that pays out the transfer
      says:
        - "{firm} is the paying-out institution for {transfer} as well as the sending one"
        - "{firm} handles both ends of {transfer}, from taking the order to releasing the funds"
        - "no other institution touches {transfer}, which {firm} itself pays out"
    no:
      rule: a different institution pays out the transfer
      says:
        - "an institution other than {firm} will pay out {transfer}"
        - "{firm} handles only the sending end of {transfer}, with an unrelated provider making the payout"
        - "the payout of {transfer} falls to a competitor of {firm}"
    near:
      - "{firm} both sends and pays out transfers in the ordinary course of its business"
  established:
    type: boolean
    name: whether the sender is an established customer of the firm
    aliases: [established customer status, existing relationship with the sender, new or existing client, whether the sender already has an account, whether the sender is a regular or a first-time user, long-standing account holder, prior dealings with the sender]
    yes:
      rule: the sender is an established customer of the firm
      says:
        - "{sender} is an established customer of {firm} with an open account"
        - "{sender} has been an account-holding customer of {firm} continuously for six years"
        - "{sender} is no newcomer to {firm}, being a long-standing customer with an active account"
    no:
      rule: the sender is not an established customer of the firm
      says:
        - "{sender} is not an established customer of {firm} and has no account there"
        - "{firm} had never dealt with {sender} before {transfer}, and has opened no account"
        - "{sender} is a first-time, one-off user of {firm}, without any account or prior relationship"
  in_person:
    type: boolean
    name: whether the order was placed in person
    aliases: [in-person or remote order, order channel, face-to-face instruction, whether the sender was physically present, whether the sender came to the counter, ordered on site or by phone or online, how the instruction was given]
    yes:
      rule: the order was placed in person
      says:
        - "the order for {transfer} was placed in person on the premises"
        - "the instruction for {transfer} was given face to face across the counter"
        - "{transfer} was ordered during a physical visit to the counter, not by phone or online"
    no:
      rule: the order was not placed in person
      says:
        - "nobody appeared in person to place the order for {transfer}"
        - "the instruction for {transfer} was given entirely over the telephone"
        - "{transfer} was ordered remotely from start to finish, through a web form"
    planned:
      - "{sender} had planned, the week before, to place the order for {transfer} in person"

rule:
  title: Funds transfer recordkeeping and travel rule
  status: law
  citation: 31 CFR 1010.410(e) and (f)
  version: eCFR text, from a copy whose latest amendment dates from October 2024
  source: >-
    Opened: eCFR copy at github.com/AlextheYounga/ecfr, 31 CFR 1010.410. That the rule reaches virtual currency rests on
    FinCEN guidance and is from memory.
  simplified: >-
    The list of exempt parties leaves out futures commission merchants, introducing brokers and wholly owned US
    subsidiaries. The duties of intermediary and receiving institutions and the carve-out for consumer electronic
    transfers are left out. Established customer status is taken as a single fact.
  question: "What must {firm} do for {transfer}?"
  definitions:
    exempt:
      holds: the transfer is exempt
      fails: the transfer is not exempt
      when:
        any:
          - all:
              - sender_type is bank or broker or government or fund
              - recipient_type is bank or broker or government or fund or self
          - all: [recipient_type is self, firm_broker, both_ends]
    covered:
      holds: the transfer is covered
      fails: the transfer is not covered
      when:
        all: [us_office, amount >= 3000, not exempt]
  cases:
    - outcome: record and pass on the transfer details only
      when:
        all: [covered, established]
    - outcome: record and pass on the details, and take and verify identification
      when:
        all: [covered, in_person]
    - outcome: record and pass on the details, and take identification without verifying it
      when: covered
  otherwise: nothing under this rule
  examples:
    - why: A transfer between two listed institutions is exempt at any size.
      given: {sender_type: bank, recipient_type: fund}
      outcome: nothing under this rule
    - why: A transfer below $3,000 is not covered.
      given: {amount: 2950}
      outcome: nothing under this rule
    - why: Exactly $3,000 is covered, and an established customer adds no identity step.
      given: {us_office: yes, amount: 3000, recipient_type: other, established: yes}
      outcome: record and pass on the transfer details only
    - why: A new customer who orders in person must be verified.
      given: {us_office: yes, amount: 5000, sender_type: other, firm_broker: no, established: no, in_person: yes}
      outcome: record and pass on the details, and take and verify identification
    - why: A new customer who orders remotely gives identity details without verification.
      given: {us_office: yes, amount: 5000, recipient_type: other, established: no, in_person: no}
      outcome: record and pass on the details, and take identification without verifying it
    - why: An individual's transfer to herself is exempt only if the same broker-dealer is on both ends.
      given: {us_office: yes, amount: 5000, sender_type: other, recipient_type: self, firm_broker: yes, established: yes}
      needed: [both_ends]
