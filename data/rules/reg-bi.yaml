format: 1
area: US equities and options

names:
  firm: ["{word} Financial", "{word} Group"]
  customer: ["client {number}", "customer {number}"]
  message: "message {number}"

intro:
  - "{firm} is reviewing {message}, which an employee sent to {customer}, and the one disclosure of fees and conflicts that this customer has received"
  - "this file covers {message} from an employee of {firm} to {customer}, who has at some point had one disclosure of fees and conflicts"

background:
  - "{message} was sent on a Tuesday in the late morning"
  - "{firm} stores its outgoing correspondence with an outside archiving vendor"
  - "{customer} has asked for all correspondence to be in English"
  - "{firm} opened a second office in Phoenix last year"
  - "{message} was drawn at random for this quarter's review"
  - "{firm} refreshed the design of its website over the summer"

facts:
  broker:
    type: boolean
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
  customer_type:
    type: category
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
  leveraged:
    type: boolean
    name: whether the message mentions a leveraged product
    aliases: [leveraged product mention, reference to leveraged ETFs, complex product content, products named in the message, whether a geared fund is named, mention of a 2x or 3x product]
    yes:
      rule: the message mentions a leveraged product
      says:
        - "{message} mentions a leveraged product in its second paragraph"
        - "a triple-leveraged index fund is named in the text of {message}"
        - "{message} includes a line giving last month's closing price of a leveraged note"
    no:
      rule: the message mentions no leveraged product
      says:
        - "{message} does not mention a leveraged product anywhere"
        - "leveraged products of every kind are absent from the text of {message}"
        - "any product that {message} refers to is entirely free of leverage"
  tenure:
    type: number
    name: how long the customer has been with the firm
    aliases: [customer tenure, length of the relationship, new or established client, months as a client, when the client joined, age of the account]
    rule: the time for which the customer has been with the firm is {}
    unit: "{} month(s)"
    range: [2, 30]
    step: 1
    says:
      - "{customer} has been with {firm} for a total of {value}"
      - "{customer} first became a client of {firm} {value} ago and has stayed ever since"
      - "the relationship between {firm} and {customer} is {value} old"
  complaint:
    type: boolean
    name: whether the author has a complaint on record
    aliases: [author's complaint history, past grievances against the employee, representative's record, prior customer complaints, whether clients have complained about the sender, sender's disciplinary history]
    yes:
      rule: the message's author has a customer complaint on record
      says:
        - "the author of {message} has a customer complaint on record"
        - "a former client's grievance from last year is logged against the employee who wrote {message}"
        - "the record of the employee behind {message} is not free of customer complaints"
    no:
      rule: the message's author has no customer complaint on record
      says:
        - "the author of {message} has no customer complaint on record"
        - "not one client has ever raised a grievance about the employee who wrote {message}"
        - "the complaint history of the employee behind {message} is completely blank"
  template:
    type: boolean
    name: whether the message was based on a template
    aliases: [template use, standard form or free text, whether it was drafted from scratch, pre-set wording, whether it was a form letter, boilerplate text]
    yes:
      rule: the message was based on a template
      says:
        - "{message} was based on one of the templates that {firm} keeps"
        - "the author built {message} by filling in a standard template"
        - "{message} was not drafted from scratch but adapted from a house template"
    no:
      rule: the message was not based on a template
      says:
        - "{message} was not based on a template of any kind"
        - "the author drafted {message} from scratch, starting with a blank page"
        - "{message} is free text throughout and owes nothing to any template"
  personal_device:
    type: boolean
    name: whether the message was sent from a personal device
    aliases: [device used, personal phone or company equipment, BYOD, whose hardware sent it, whether the sender used a private phone, work or own laptop]
    yes:
      rule: the message was sent from a personal device
      says:
        - "{message} was sent from a personal device belonging to the employee"
        - "the employee sent {message} from a privately owned phone"
        - "{message} went out from the employee's own tablet, not from equipment that {firm} supplies"
    no:
      rule: the message was not sent from a personal device
      says:
        - "no personal device was used in sending {message}"
        - "the employee sent {message} from a desktop computer owned by {firm}"
        - "{message} went out from a work laptop that is the property of {firm}"
  attachment:
    type: boolean
    name: whether the message had an attachment
    aliases: [attached file, enclosure, whether a file came with it, attachments included, whether anything was enclosed, accompanying file]
    yes:
      rule: the message had an attachment
      says:
        - "{message} was sent with one attachment, an image file"
        - "a calendar file was attached to {message} when it went out"
        - "{message} did not travel alone, as the author attached a photograph"
    no:
      rule: the message had no attachment
      says:
        - "{message} was sent with no attachment of any kind"
        - "{message} consisted of its body text alone, with nothing enclosed"
        - "the mail log shows zero files attached to {message}"

rule:
  title: Regulation Best Interest
  status: law
  citation: Exchange Act Rule 15l-1, 17 CFR 240.15l-1
  version: eCFR text as copied at commit ad357996
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.15l-1"
  simplified: >-
    Left out: what counts as a recommendation, professional representatives, dual registrants, and the detailed content
    of the four obligations. The sender is given as an employee of the firm, and one disclosure as having been made. Who
    the customer is and why it invests are one fact. The supervisor's review is a fictional firm policy and no part of
    the regulation.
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
    - outcome: met, but goes to a supervisor for review
      firm_policy: true
      when:
        any:
          - all: [leveraged, tenure < 12]
          - all: [complaint, not template]
          - all: [personal_device, attachment]
  otherwise: met, with no further review
  examples:
    - why: A customer that invests for business purposes is not a retail customer.
      given: {customer_type: other}
      outcome: the standard does not apply
    - why: A disclosure that follows the recommendation is too late.
      given: {broker: yes, recommends: yes, customer_type: representative, timely: no}
      outcome: the standard is breached
    - why: All four obligations are met, and a customer of exactly 12 months is past the firm's review period.
      given: {broker: yes, recommends: yes, customer_type: personal, written: yes, timely: yes, care: yes, conflict_policies: yes, compliance_program: yes, leveraged: yes, tenure: 12, complaint: no, attachment: no}
      outcome: met, with no further review
    - why: The firm reviews free text from an author with a complaint on record.
      given: {broker: yes, recommends: yes, customer_type: personal, written: yes, timely: yes, care: yes, conflict_policies: yes, compliance_program: yes, complaint: yes, template: no}
      outcome: met, but goes to a supervisor for review
    - why: A lack of care is a breach only if the message was a recommendation.
      given: {broker: yes, customer_type: personal, care: no}
      needed: [recommends]
