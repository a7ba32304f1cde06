format: 2
area: US equities and options

names:
  firm: ["{word} Financial", "{word} Group"]
  customer: ["client {number}", "customer {number}"]
  message: "message {number}"

intro:
  - "{firm} is reviewing {message}, which an employee sent to {customer}, and the one disclosure of fees and conflicts that this customer has received"
  - "this file covers {message} from an employee of {firm} to {customer}, who has at some point had one disclosure of fees and conflicts"

background:
  - "{firm} stores its outgoing correspondence with an outside archiving vendor"
  - "{customer} has asked for all correspondence to be in English"
  - "{message} went to {customer} by email"
  - "{customer} came to {firm} on the suggestion of an accountant"
  - "{firm} serves its clients from offices in three states"
  - "the employee who sent {message} has been with {firm} for four years"
  - "{firm} has a current mailing address on file for {customer}"
  - "{firm} logs its contacts with {customer} in a client relationship system"
  - "{message} came up in a sample that an insurer of {firm} requested on renewing its coverage"
  - "{customer} opened {message} on the day it was sent"
  - "{firm} is owned by its senior staff"
  - "{customer} receives a statement of holdings every quarter"
  - "the copy of {message} on file includes its original headers"
  - "{firm} verified the identity of {customer} at the start of the relationship"

facts:
  broker:
    type: boolean
    kind: capacity
    name: whether the firm is a broker-dealer
    aliases: [broker-dealer status, firm's registration, BD or adviser, type of firm, whether the firm is a brokerage, whether it is a stockbroker]
    varies: true
    yes:
      rule: the firm is a broker-dealer
      says:
        - "{firm} is registered and does business as a broker-dealer"
        - "{firm} is a securities brokerage that holds a broker-dealer registration"
        - "{firm} earns its living as a securities broker-dealer"
    no:
      rule: the firm is not a broker-dealer
      says:
        - "{firm} is not a broker-dealer and is not associated with one"
        - "{firm} operates solely as an investment adviser, with no business as a broker or dealer"
        - "{firm} is purely a financial planning practice that stays out of all brokerage and dealing"
    near:
      - "the employee who sent {message} used to work for a broker-dealer unconnected with {firm}"
  recommends:
    type: boolean
    name: whether the message makes a recommendation
    aliases: [recommendation made, advice or information only, call to action, "whether a trade, strategy or account was recommended", whether the message gives advice, whether the client was urged to buy or sell]
    yes:
      rule: the message recommends a securities trade, strategy or account
      says:
        - "{message} recommends a particular securities trade to {customer}"
        - "{message} urges {customer} to sell one named stock and buy another"
        - "in {message}, {customer} is advised to open a specific type of securities account"
    no:
      rule: the message recommends no securities trade, strategy or account
      says:
        - "{message} recommends no trade, strategy or account, either openly or by implication"
        - "{message} gives {customer} neutral information only and suggests no course of action"
        - "{message} is purely factual and steers clear of any advice or encouragement"
    near:
      - "{customer} made a securities trade in the month after receiving {message}"
  customer_type:
    type: category
    kind: customer type
    name: what type of customer it is
    aliases: [customer type, retail customer status, whether the recipient is an individual or a legal representative, "personal, family or household purposes", personal or business use, natural person or entity, who the client is, whether the client is a consumer or a company, what the client invests for]
    rule: the customer is {}
    values:
      personal:
        label: an individual who invests mainly for personal, family or household purposes
        says:
          - "{customer} is a schoolteacher who invests only to fund her own retirement"
          - "{customer} is a multimillionaire whose investing is all for his own household's needs"
      representative:
        label: the legal representative of an individual with mainly personal, family or household investments
        says:
          - "{customer} acts only as legal guardian for an elderly aunt, investing her money to pay her living costs"
          - "{customer} deals solely as the legal representative of a brother, whose savings are for his own retirement"
      other:
        says:
          - "{customer} is a manufacturing corporation that invests only its own working capital"
          - "{customer} is a self-employed builder whose investing serves only his business, never himself or his family"
    near:
      - "the contact number that {firm} holds for {customer} is a personal cell phone"
  written:
    type: boolean
    name: whether the disclosure was in writing
    aliases: [form of the disclosure, written or oral disclosure, disclosure document, whether fees and conflicts were set out on paper, whether the client was told verbally or by letter, printed or spoken notice of fees]
    yes:
      rule: the disclosure was in writing
      says:
        - "the disclosure of fees and conflicts to {customer} was made in writing"
        - "{customer} was told of the fees and conflicts at {firm} by way of a printed booklet"
        - "the fee and conflict disclosure that {firm} gave {customer} took the form of a signed letter"
    no:
      rule: the disclosure was not in writing
      says:
        - "the disclosure of fees and conflicts to {customer} was never put in writing"
        - "{customer} was told of the fees and conflicts at {firm} only by word of mouth"
        - "the fee and conflict disclosure that {firm} gave {customer} consisted of a phone call and nothing more"
    near:
      - "{firm} keeps a written schedule of its fees for staff to consult"
    planned:
      - "the onboarding plan for {customer} called for the disclosure of fees and conflicts to be made in writing"
  timely:
    type: boolean
    name: whether the disclosure came no later than the message
    aliases: [timing of the disclosure, disclosure date, disclosed before or after, when fees and conflicts were disclosed, whether the client was told about fees in advance, whether the fee notice came first]
    yes:
      rule: the disclosure came no later than the message
      says:
        - "{customer} received the disclosure of fees and conflicts no later than {message}"
        - "the fee and conflict disclosure reached {customer} two days ahead of {message}"
        - "by the time {message} went out, {customer} had already had the disclosure of fees and conflicts"
    no:
      rule: the disclosure came after the message
      says:
        - "{customer} received the disclosure of fees and conflicts only after {message}"
        - "the fee and conflict disclosure first reached {customer} three days later than {message}"
        - "when {message} arrived, {customer} had yet to be given any disclosure of fees and conflicts"
    planned:
      - "{firm} had scheduled the disclosure of fees and conflicts to {customer} for the week before {message}"
  care:
    type: boolean
    name: whether the message was prepared with reasonable care
    aliases: [care obligation, diligence and skill, duty of care, quality of the work behind the message, whether the author was negligent, how carefully the message was put together]
    yes:
      rule: the message was prepared with reasonable diligence, care and skill
      says:
        - "{message} was prepared with reasonable diligence, care and skill"
        - "the work behind {message} was thorough, careful and competent in every respect"
        - "there was no lapse of diligence, care or skill in putting {message} together"
    no:
      rule: the message was not prepared with reasonable diligence, care and skill
      says:
        - "{message} was not prepared with reasonable diligence, care and skill"
        - "the work behind {message} was careless and fell well short of any reasonable standard"
        - "{message} was put together negligently, with even the most basic checks skipped"
    near:
      - "the employee who wrote {message} holds a graduate degree in finance"
  conflict_policies:
    type: boolean
    name: whether the firm maintains conflict of interest policies
    aliases: [conflicts policy, conflict of interest obligation, procedures for managing conflicts, COI controls, house rules on clashing interests, documented conflict procedures]
    varies: true
    yes:
      rule: the firm maintains written conflict of interest policies
      says:
        - "{firm} maintains and enforces written policies on conflicts of interest"
        - "{firm} keeps a working manual that lays down how its conflicts of interest are identified and handled"
        - "no conflict of interest at {firm} falls outside the written conflict procedures that it has in force"
    no:
      rule: the firm does not maintain written conflict of interest policies
      says:
        - "{firm} has no written policies on conflicts of interest"
        - "{firm} leaves the handling of conflicts of interest to each employee, with nothing on the subject laid down in writing"
        - "written procedures for managing conflicts of interest have yet to be adopted at {firm}"
  compliance_program:
    type: boolean
    name: whether the firm maintains a general compliance program
    aliases: [compliance obligation, compliance policies and procedures, written compliance manual, firm-wide compliance framework, overall compliance rulebook, general compliance procedures in place]
    varies: true
    yes:
      rule: the firm maintains a general written compliance program
      says:
        - "{firm} maintains and enforces a general written compliance program"
        - "a firm-wide compliance program is set down in writing and in force at {firm}"
        - "{firm} runs its business under a general compliance manual that it keeps up to date"
    no:
      rule: the firm does not maintain a general written compliance program
      says:
        - "{firm} does not maintain a general written compliance program"
        - "a firm-wide written compliance program is something that {firm} still lacks"
        - "{firm} scrapped its general compliance program and has yet to adopt a new one"
    near:
      - "{firm} has an employee with the title of compliance officer"

rule:
  title: Regulation Best Interest
  status: law
  citation: Exchange Act Rule 15l-1, 17 CFR 240.15l-1
  version: eCFR text as copied at commit ad357996
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.15l-1"
  simplified: >-
    Left out: what counts as a recommendation, professional representatives, dual registrants, and the detailed content
    of the four obligations. The sender is given as an employee of the firm, and one disclosure as having been made. Who
    the customer is and why it invests are one fact.
  question: "How does {message} stand under the best interest standard?"
  definitions:
    obligations:
      holds: the four obligations are satisfied
      fails: the four obligations are not all satisfied
      when:
        all:
          - all: [written, timely]
          - care
          - conflict_policies
          - compliance_program
  cases:
    - outcome: the standard does not apply
      when:
        any:
          - not broker
          - not recommends
          - none: [customer_type is personal or representative]
    - outcome: the standard is breached
      when: not obligations
  otherwise: the standard is met
  examples:
    - why: A customer that invests for business purposes is not a retail customer.
      given: {customer_type: other}
      outcome: the standard does not apply
    - why: A disclosure that follows the recommendation is too late.
      given: {broker: yes, recommends: yes, customer_type: representative, timely: no}
      outcome: the standard is breached
    - why: All four obligations are met.
      given: {broker: yes, recommends: yes, customer_type: personal, written: yes, timely: yes, care: yes, conflict_policies: yes, compliance_program: yes}
      outcome: the standard is met
    - why: A firm that is not a broker-dealer is outside the regulation, even when it makes a recommendation.
      given: {broker: no, recommends: yes}
      outcome: the standard does not apply
    - why: A lack of care is a breach only if the message was a recommendation.
      given: {broker: yes, customer_type: personal, care: no}
      needed: [recommends]
