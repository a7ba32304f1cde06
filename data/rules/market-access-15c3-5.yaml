format: 2
area: US equities and options

names:
  firm: ["{word} Securities", "{word} Clearing"]
  customer: ["{word} Group", "{word} Holdings"]
  control: "control {number}"

intro:
  - "{firm}, a broker-dealer, is weighing a proposal to take an end client's order flow from {customer} and let that customer run {control}, a risk check"
  - "this file concerns an end client's order flow that the customer {customer} would send to the broker-dealer {firm}, and who would run a risk check known as {control}"

background:
  - "{customer} was introduced to {firm} at an industry conference"
  - "the head office of {customer} is in Atlanta"
  - "the risk committee of {firm} will take the final decision on the proposal"
  - "{customer} would send the proposed flow to {firm} over a FIX connection"
  - "{firm} would charge {customer} a per-share commission on the proposed flow"
  - "the proposed flow from {customer} would consist of orders in US equities"
  - "{control} runs on software licensed from an outside vendor"
  - "{control} adds a few microseconds to the handling of each order"
  - "{control} writes a log entry for every order that it rejects"
  - "{customer} would like the proposed flow to start next quarter"
  - "{customer} has asked two other firms to quote for the same flow"
  - "{firm} would invoice {customer} monthly in arrears"
  - "{firm} has retained outside counsel to advise on the proposal"
  - "{firm} tests its backup site twice a year"

facts:
  exchange_member:
    type: boolean
    kind: capacity
    name: whether the firm is a member of an exchange
    aliases: [exchange membership, exchange seat, member firm status, whether the firm belongs to an exchange, whether the firm has joined a stock exchange, admission to an exchange, exchange trading permit]
    varies: true
    yes:
      rule: the firm is a member of an exchange
      says:
        - "{firm} is a member of two national securities exchanges"
        - "a stock exchange lists {firm} on its current membership roll"
        - "{firm} holds an active trading membership at an options exchange"
    no:
      rule: the firm is not a member of any exchange
      says:
        - "{firm} holds no membership of any kind at any exchange"
        - "{firm} is absent from the membership roll of every exchange"
        - "no exchange counts {firm} among its members"
    near:
      - "{firm} is a member of FINRA"
  ats_subscriber:
    type: boolean
    kind: capacity
    name: whether the firm subscribes to another operator's ATS
    aliases: [ATS subscription, dark pool subscriber status, use of a third-party ATS, participant in an outside alternative trading system, whether the firm trades on someone else's dark pool, user of another company's ATS, whether the firm has signed up to an external ATS]
    varies: true
    yes:
      rule: the firm subscribes to another operator's alternative trading system (ATS)
      says:
        - "{firm} subscribes to an ATS run by another company"
        - "a competitor's alternative trading system counts {firm} among its subscribers"
        - "{firm} has a live subscription to trade on an outside operator's ATS"
    no:
      rule: the firm does not subscribe to another operator's alternative trading system (ATS)
      says:
        - "{firm} subscribes to no ATS run by anyone else"
        - "no outside alternative trading system has {firm} as a subscriber"
        - "{firm} has declined every invitation to join another operator's ATS and belongs to none"
    near:
      - "{firm} buys historical trade data from the operator of an outside ATS"
  ats_operator:
    type: boolean
    kind: capacity
    name: whether the firm operates an ATS that admits non-broker-dealers
    aliases: [ATS operator status, whether the firm runs its own ATS, non-broker-dealer users of the firm's own system, in-house ATS open to investors, whether the firm owns a dark pool open to non-brokers, who may use the firm's own ATS, whether the firm hosts a trading system for investors]
    varies: true
    yes:
      rule: the firm operates an ATS that admits non-broker-dealers
      says:
        - "{firm} operates an ATS that admits users other than broker-dealers"
        - "pension plans that are not broker-dealers trade directly on the ATS that {firm} runs"
        - "the alternative trading system operated by {firm} is open to broker-dealers and ordinary investors alike"
    no:
      rule: the firm operates no ATS that admits non-broker-dealers
      says:
        - "{firm} does not operate an alternative trading system of any kind"
        - "the only ATS that {firm} runs is restricted to broker-dealers"
        - "running an ATS forms no part of the business of {firm}"
    near:
      - "{firm} operates a research portal that admits users other than broker-dealers"
  protection_routing:
    type: boolean
    name: whether the flow would be routed for a venue solely to honor protected quotes
    aliases: [purpose of the order flow, order protection routing, outbound routing broker exception, routing only to avoid trade-throughs, why the orders would be sent, whether the flow only serves to reach protected quotations, forwarding a venue's orders to honour better prices elsewhere]
    yes:
      rule: the proposed flow would be routed for a trading venue solely to honor protected quotes
      says:
        - "the proposed flow from {customer} would be routed for a trading venue solely to honor protected quotes"
        - "{firm} would forward the proposed flow on behalf of a trading venue, for no reason but to honor protected quotes"
        - "the proposed {customer} flow would be routed for a venue with the one aim of respecting other markets' protected quotes"
    no:
      rule: the proposed flow would not be routed for a trading venue solely to honor protected quotes
      says:
        - "the proposed flow from {customer} would be ordinary investment orders, unconnected with honoring protected quotes"
        - "{firm} would handle the proposed {customer} flow for general trading purposes, well beyond reaching protected quotes"
        - "honoring protected quotes for a venue is no part of the purpose of the proposed {customer} flow"
  control_type:
    type: category
    name: whether the control is regulatory or financial
    aliases: [type of control, nature of the risk check, regulatory versus financial control, what the check is for, whether it is a compliance check or a credit limit, what the control does, legal or capital check]
    rule: the control is {}
    values:
      regulatory:
        label: a regulatory control, as opposed to a financial one
        says:
          - "{control} is a regulatory control with no financial function"
          - "the sole job of {control} is to block orders in securities that regulations bar a person from trading"
          - "{control} checks only that orders meet legal marking requirements and has nothing to do with financial exposure"
      financial:
        says:
          - "{control} is a financial control with no regulatory function"
          - "the sole job of {control} is to cap financial exposure at a preset credit limit"
          - "{control} is a purely financial check that stops orders once a capital threshold is used up"
  customer_registered:
    type: boolean
    kind: customer type
    name: whether the customer is a registered broker-dealer
    aliases: [customer's registration, customer type, BD status of the customer, whether the customer is itself a broker, whether the client is a licensed brokerage, whether the client is on the SEC broker register, client's broker license]
    varies: true
    yes:
      rule: the customer is a registered broker-dealer
      says:
        - "{customer} is itself a registered broker-dealer in good standing"
        - "the SEC's current register of broker-dealers includes {customer}"
        - "{customer} holds an effective registration as a securities broker and dealer"
    no:
      rule: the customer is not a registered broker-dealer
      says:
        - "{customer} holds no registration as a broker or dealer"
        - "{customer} is unregistered as a broker-dealer and appears on no register of such firms"
        - "{customer} carries on its business without any broker-dealer registration"
    near:
      - "a sister company of {customer} is a registered broker-dealer"
  written_contract:
    type: boolean
    name: whether a written contract provides for the customer to run the control
    aliases: [written agreement, allocation contract, signed paperwork, whether the arrangement is in writing, whether the handover is documented, signed deal delegating the check, oral or written arrangement]
    yes:
      rule: a written contract provides for the customer to run the control
      says:
        - "a written contract with {firm} provides for {customer} to run {control} if the proposal goes ahead"
        - "{firm} and {customer} have signed an agreement under which the customer would operate {control}"
        - "the terms on which {customer} would take over {control} are set out in an executed contract"
    no:
      rule: no written contract provides for the customer to run the control
      says:
        - "nothing in writing provides for {customer} to run {control}"
        - "the idea of {customer} operating {control} has only ever been discussed orally"
        - "every written agreement between {firm} and {customer} is silent about who would run {control}"
    near:
      - "{firm} and {customer} have signed a written confidentiality agreement"
    planned:
      - "on a call, {firm} and {customer} set a target date for signing a contract on who would run {control}"
  due_diligence:
    type: boolean
    name: whether the firm has done thorough due diligence on the customer
    aliases: [due diligence review, vetting of the customer, DD status, background investigation, whether the firm has checked out the client, in-depth investigation of the client, whether vetting is finished]
    yes:
      rule: the firm has completed thorough due diligence on the customer
      says:
        - "{firm} has completed a thorough due diligence review of {customer}"
        - "{firm} has finished vetting {customer} in depth, including its systems, staff and procedures"
        - "no step was skipped in the full investigation of {customer} that {firm} has now concluded"
    no:
      rule: the firm has not completed thorough due diligence on the customer
      says:
        - "{firm} has yet to begin any due diligence on {customer}"
        - "the vetting of {customer} by {firm} has gone no further than a glance at a brochure"
        - "{firm} abandoned its only review of {customer} with most of the checks undone"
    near:
      - "{firm} has completed thorough due diligence on the vendor that wrote the software for {control}"
    planned:
      - "{firm} had scheduled a full due diligence review of {customer} for last month"
  better_placed:
    type: boolean
    name: whether the customer is better placed than the firm to know the end client
    aliases: [access to the ultimate client, who knows the end client better, closeness to the underlying investor, better access to client information, who is closer to the final investor, whether the customer has more insight into the underlying client, superior knowledge of the end investor]
    yes:
      rule: the customer is better placed than the firm to know the end client
      says:
        - "{customer} is better placed than {firm} to know the end client"
        - "{customer} deals with the ultimate investor daily and sees trading information that {firm} cannot"
        - "{firm} has far less access than {customer} to the end client and its trading records"
    no:
      rule: the customer is no better placed than the firm to know the end client
      says:
        - "{customer} has no more access to the end client and its records than {firm} has"
        - "{firm} knows the ultimate investor better than {customer} does and has the closer access"
        - "{firm} and {customer} are equally well placed to know the end client"
    near:
      - "{customer} has an office in the same city as the end client"

rule:
  title: Market access rule
  status: law
  citation: Exchange Act Rule 15c3-5, 17 CFR 240.15c3-5
  version: eCFR text as copied at commit f24f99f3
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.15c3-5."
  simplified: "That the firm is a broker-dealer is taken as given. Providing access to others is folded into the membership, subscription and operator limbs, on which it depends. One order flow and one control are tested. Left out: the content of the controls, and the annual review and certification. Allocating a control does not shift responsibility for it."
  question: "What would the rule require of {firm} for the proposed flow and {control}?"
  definitions:
    market_access:
      holds: the firm has market access
      fails: the firm does not have market access
      when:
        any: [exchange_member, ats_subscriber, ats_operator]
  cases:
    - outcome: the rule does not cover the firm
      when: not market_access
    - outcome: erroneous-order controls only
      when: protection_routing
    - outcome: full controls, and the customer may run this one
      when:
        all: [control_type is regulatory, customer_registered, written_contract, due_diligence, better_placed]
  otherwise: full controls, and the firm must keep this one
  examples:
    - why: A firm with none of the three kinds of access is outside the rule.
      given: {exchange_member: no, ats_subscriber: no, ats_operator: no}
      outcome: the rule does not cover the firm
    - why: Routing solely to honor protected quotes needs only erroneous-order controls.
      given: {exchange_member: yes, protection_routing: yes}
      outcome: erroneous-order controls only
    - why: A financial control can never be handed over.
      given: {ats_subscriber: yes, protection_routing: no, control_type: financial}
      outcome: full controls, and the firm must keep this one
    - why: Every condition for allocating a regulatory control is met.
      given: {ats_operator: yes, protection_routing: no, control_type: regulatory, customer_registered: yes, written_contract: yes, due_diligence: yes, better_placed: yes}
      outcome: full controls, and the customer may run this one
    - why: Only the written contract is left to decide whether the control may be allocated.
      given: {exchange_member: yes, protection_routing: no, control_type: regulatory, customer_registered: yes, due_diligence: yes, better_placed: yes}
      needed: [written_contract]
