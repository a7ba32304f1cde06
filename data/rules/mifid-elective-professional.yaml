format: 2
area: EU and UK
matter: client

names:
  firm: ["{word} Wealth", "{word} Brokers"]
  client: "{person}"

intro:
  - "{firm}, an EU investment firm, is reviewing whether it may treat {client}, a retail client with one past financial-sector job, as professional"
  - "{client}, who once held a single job in the financial sector, is a retail client whom {firm} is considering for professional status"

background:
  - "{firm} has verified the identity and address of {client}"
  - "{client} is resident for tax purposes in the same Member State as {firm}"
  - "{firm} holds the account of {client} in euros"
  - "{client} receives statements from {firm} through its online portal"
  - "the transactions that {client} now plans are in corporate bonds"
  - "a second compliance officer at {firm} checks every categorisation decision"
  - "{firm} has a written policy on client categorisation"
  - "{client} was referred to {firm} by a friend"
  - "the account of {client} at {firm} is in a sole name"
  - "{firm} has screened {client} against the sanctions lists and found no match"
  - "{client} has never made a complaint to {firm}"
  - "{firm} would charge {client} the same commission in either category"
  - "{firm} has sent {client} its order execution policy"
  - "{firm} records the category of each client in its account management system"

facts:
  assessment:
    type: boolean
    name: whether the client passed the firm's expertise assessment
    aliases: [qualitative test, competence assessment result, outcome of the firm's expertise review, assessment pass or fail, whether the client cleared the knowledge test, result of the skills evaluation, whether the firm judged the client competent]
    yes:
      rule: the client has passed the firm's expertise assessment
      says:
        - "{client} has passed the expertise assessment that {firm} carries out"
        - "{firm} assessed the investment expertise of {client} and recorded a pass"
        - "the examiner at {firm} found no shortcomings and passed {client} in the expertise test"
    no:
      rule: the client has not passed the firm's expertise assessment
      says:
        - "{client} has never passed the expertise assessment that {firm} carries out"
        - "{firm} has assessed the investment expertise of {client} once and recorded a fail"
        - "{client} fell short of the pass mark in every attempt at the expertise test set by {firm}"
    planned:
      - "{firm} had booked {client} in for its expertise assessment last month"
  frequency:
    type: number
    name: the client's average number of trades per quarter
    aliases: [trading frequency, quarterly trade count, how often the client trades, number of transactions each quarter, how many deals the client does every three months, how active a trader the client is, dealing rate over the past year]
    rule: the client's quarterly average on the relevant market over the last four quarters is {}
    unit: "{} trade(s)"
    range: [2, 30]
    step: 1
    says:
      - "over the last four quarters {client} averaged {value} a quarter on the relevant market"
      - "statements for the past year show {client} making, on average, {value} per quarter in the relevant market"
      - "the dealing of {client} on the relevant market works out at {value} a quarter across the latest four quarters"
    sums:
      - "over the last four quarters {client} averaged, per quarter on the relevant market, {a} as buyer and {b} as seller"
    near:
      - "{client} expects to make {value} a quarter on the relevant market next year"
  sizeable:
    type: boolean
    name: whether the client's trades were of significant size
    aliases: [trade size, sizeable transactions, how large each deal was, ticket size, whether the deals were big enough, large or small trades, whether the transactions were substantial]
    yes:
      rule: the client's trades on the relevant market were of significant size
      says:
        - "each trade that {client} made on the relevant market was of significant size"
        - "every ticket dealt by {client} on the relevant market was large enough to count as significant"
        - "none of the deals of {client} on the relevant market fell below the level regarded as a significant size"
    no:
      rule: the client's trades on the relevant market were not of significant size
      says:
        - "no trade that {client} made on the relevant market was of significant size"
        - "every ticket dealt by {client} on the relevant market was too small to count as significant"
        - "the deals of {client} on the relevant market were all minor, well short of a significant size"
  portfolio:
    type: number
    estimate: true
    name: the value of the client's portfolio
    aliases: [portfolio size, cash and investments held, investable assets, total holdings including deposits, how much the client has invested and saved, client's wealth, worth of savings and securities]
    rule: the client's portfolio, including cash, is worth {}
    unit: "EUR {}"
    range: [150000, 1500000]
    step: 5000
    says:
      - "the whole portfolio of {client}, including cash, is worth {value}"
      - "across all providers, {client} holds cash and financial instruments totalling {value}"
      - "the latest valuation of all the investments and deposits of {client} comes to {value}"
    sums:
      - "the entire portfolio of {client} consists of {a} in financial instruments and {b} in cash"
  tenure:
    type: number
    name: how long the client worked in the financial sector
    aliases: [length of employment in finance, months in the industry, job tenure, duration of financial-sector work, time spent employed in finance, years of industry experience, how long the job lasted]
    rule: the client worked in the financial sector for {}
    unit: "{} month(s)"
    range: [3, 40]
    step: 1
    says:
      - "{client} worked in the financial sector for {value} in all"
      - "the one financial-sector job on the career record of {client} lasted {value}"
      - "an employer's reference puts the total time that {client} spent working in finance at {value}"
    sums:
      - "the whole financial-sector career of {client} was {a} at one office followed by {b} at another"
  relevant_role:
    type: boolean
    name: whether the client's job required knowledge of the planned transactions
    aliases: [relevance of the client's role, nature of the position held, what the job involved, relevant professional position, whether the post called for understanding these products, duties in the finance job, whether the work was related to the intended deals]
    yes:
      rule: the client's financial-sector job required knowledge of the transactions now planned
      says:
        - "the financial-sector job that {client} held required knowledge of the transactions now planned"
        - "the post that {client} held in finance could not be done without understanding the very transactions now planned"
        - "knowing how the planned transactions work was a condition of the position that {client} held in finance"
    no:
      rule: the client's financial-sector job did not require knowledge of the transactions now planned
      says:
        - "the financial-sector job that {client} held called for no knowledge of the transactions now planned"
        - "the post that {client} held in finance was in building maintenance, wholly unrelated to any investment transaction"
        - "the duties of {client} in the financial sector were confined to staff payroll and needed no understanding of the planned transactions"
    near:
      - "the financial-sector firm that once employed {client} dealt in the kind of transactions now planned"
  request:
    type: boolean
    name: whether the client asked in writing for professional treatment
    aliases: [written request, opt-up application, client's letter asking to be reclassified, request to be treated as professional, whether the client applied for the upgrade on paper, signed application to opt up, whether the client wrote in to ask]
    yes:
      rule: the client has asked in writing to be treated as professional
      says:
        - "{client} has asked {firm} in writing to be treated as professional"
        - "a signed letter from {client} applying for professional status has reached {firm}"
        - "{client} wrote to {firm} to ask for reclassification as a professional client"
    no:
      rule: the client has not asked in writing to be treated as professional
      says:
        - "{client} has never made a written request for professional treatment"
        - "whatever {client} may have said aloud, no request for professional status has been made in writing"
        - "{client} has yet to put any application for professional status in writing"
    near:
      - "{client} has told {firm} by telephone of a wish to be treated as professional"
    planned:
      - "on a call with {firm}, {client} named a day for sending a written request for professional treatment"
  warning:
    type: boolean
    name: whether the firm gave a written warning of the protections at stake
    aliases: [written warning, firm's warning letter, notice from the firm about lost protections, whether the firm warned the client, whether the firm told the client in writing what safeguards go, written caution about rights given up, risk notice sent by the firm]
    yes:
      rule: the firm has warned the client in writing of the protections that may be lost
      says:
        - "{firm} has warned {client} in writing of the protections that may be lost"
        - "{client} received a letter from {firm} spelling out which safeguards a professional client gives up"
        - "{firm} handed {client} a printed caution listing the protections that professional clients do not have"
    no:
      rule: the firm has not warned the client in writing of the protections that may be lost
      says:
        - "{firm} has given {client} no written warning about losing protections"
        - "nothing that {firm} has given {client} in writing cautions about giving up safeguards"
        - "{firm} has yet to write anything to {client} about the protections that professional clients give up"
    near:
      - "an adviser at {firm} talked {client} through the protections that may be lost"
    planned:
      - "{firm} had scheduled a letter to {client} for last week, warning of the protections that may be lost"
  acknowledged:
    type: boolean
    name: whether the client acknowledged the consequences in a separate document
    aliases: [separate written acknowledgement, client's statement of awareness, stand-alone declaration, signed acknowledgment of the consequences, whether the client signed to confirm understanding the effects, client's confirmation outside the main agreement, separate sign-off by the client]
    yes:
      rule: the client has acknowledged the consequences of professional status in a document separate from the contract
      says:
        - "{client} has acknowledged the consequences of professional status in a document separate from the contract"
        - "a stand-alone declaration signed by {client}, outside the contract, confirms awareness of what follows from professional status"
        - "apart from the contract, {client} signed a one-page statement of being aware of the consequences that professional status would have"
    no:
      rule: the client has not acknowledged the consequences of professional status in a document separate from the contract
      says:
        - "{client} has written nothing, in any document, to acknowledge the consequences of professional status"
        - "the only acknowledgement by {client} of the consequences of professional status is a clause inside the main contract"
        - "{client} has yet to give any written acknowledgement of what would follow from professional status"
    near:
      - "{client} signed a separate document acknowledging the fee schedule of {firm}"
    planned:
      - "{client} had booked a visit to {firm} for last week to sign a separate acknowledgement of the consequences of professional status"

rule:
  title: MiFID II elective professional clients
  status: law
  citation: Directive 2014/65/EU (MiFID II), Annex II, Section II
  version: Consolidated text of 6 June 2026
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065, Annex II."
  simplified: >-
    Leaves out national criteria for local authorities; the client is an individual with one past financial-sector job.
    The trade count is read as at least 10, one year is written as 12 months, and the client's trades are taken to be
    all of significant size or all below it.
  question: "May {firm} treat {client} as a professional client?"
  definitions:
    eligible:
      holds: the client is eligible
      fails: the client is not eligible
      when:
        all:
          - assessment
          - at_least: 2
            of:
              - all: [sizeable, frequency >= 10]
              - portfolio > 500000
              - all: [tenure >= 12, relevant_role]
  cases:
    - outcome: ineligible for professional status
      when: not eligible
    - outcome: eligible but stays retail until the formalities are done
      when:
        any: [not request, not warning, not acknowledged]
  otherwise: may be treated as professional now
  examples:
    - why: Failing the firm's assessment ends the matter.
      given: {assessment: no}
      outcome: ineligible for professional status
    - why: A portfolio of exactly EUR 500,000 does not exceed the figure, so with too few trades only one criterion can be met.
      given: {portfolio: 500000, frequency: 9}
      outcome: ineligible for professional status
    - why: Ten sizeable trades a quarter and a large portfolio qualify, but the warning has not been given.
      given: {assessment: yes, sizeable: yes, frequency: 10, portfolio: 800000, warning: no}
      outcome: eligible but stays retail until the formalities are done
    - why: Exactly a year in a relevant job and a large portfolio qualify, and all three documents are in place.
      given: {assessment: yes, tenure: 12, relevant_role: yes, portfolio: 505000, request: yes, warning: yes, acknowledged: yes}
      outcome: may be treated as professional now
    - why: The trading criterion is met and the job criterion is not, so the portfolio decides.
      given: {assessment: yes, sizeable: yes, frequency: 14, tenure: 6, request: no}
      needed: [portfolio]
