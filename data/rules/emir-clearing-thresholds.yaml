format: 2
area: EU and UK
matter: trade

names:
  counterparty: ["{word} Holdings", "{word} Europe"]

intro:
  - "{counterparty}, an EU counterparty, is reviewing its clearing duties on OTC derivatives, using group figures that an outside auditor compiled"
  - "an outside auditor has compiled group OTC derivatives figures for a review of what the EU counterparty {counterparty} must clear"

background:
  - "the derivatives of {counterparty} are reported to a single trade repository"
  - "{counterparty} prepares its group accounts under IFRS"
  - "{counterparty} confirms most of its trades electronically"
  - "{counterparty} recently appointed a new head of compliance"
  - "{counterparty} documents its OTC derivatives under ISDA master agreements"
  - "the audit committee of {counterparty} asked for the review"
  - "{counterparty} renews its legal entity identifier each year"
  - "the group of {counterparty} has subsidiaries in several Member States"
  - "{counterparty} is moving its derivatives records to a new booking system"
  - "notional amounts in the {counterparty} group are converted to euros at central bank reference rates"
  - "{counterparty} has agreed a written dispute resolution procedure with each of its dealers"
  - "an outside law firm advises {counterparty} on its derivatives documentation"
  - "every derivatives trade at {counterparty} needs the approval of two authorised signatories"
  - "{counterparty} obtains netting opinions through an industry subscription service"

facts:
  calculated:
    type: boolean
    name: whether the counterparty has made its own annual threshold calculation
    aliases: [annual calculation, whether positions were calculated, own threshold test, decision not to calculate, whether the company worked out its positions this year, yearly threshold computation, whether it ran the numbers itself]
    yes:
      rule: the counterparty has made its own annual threshold calculation
      says:
        - "{counterparty} has made its own threshold calculation for this year"
        - "staff at {counterparty} ran and signed off this year's threshold calculation"
        - "{counterparty} did not skip this year's threshold calculation but completed it in-house"
    no:
      rule: the counterparty has not made its own annual threshold calculation
      says:
        - "{counterparty} has made no threshold calculation of its own this year and has adopted nobody else's"
        - "{counterparty} opted out of this year's threshold calculation and has made none"
        - "the annual threshold calculation that falls to {counterparty} itself was left undone this year"
    planned:
      - "the compliance calendar of {counterparty} had this year's threshold calculation down for the first quarter"
  financial:
    type: boolean
    kind: customer type
    name: whether the counterparty is financial or non-financial
    aliases: [FC or NFC status, counterparty classification, financial counterparty status, sector of the counterparty, whether it is a bank or insurer or a corporate, type of entity, financial firm or commercial business]
    yes:
      rule: the counterparty is a financial counterparty
      says:
        - "{counterparty} is classed as a financial counterparty under EMIR"
        - "{counterparty} is an authorised bank, which makes it a financial counterparty"
        - "as a licensed insurer, {counterparty} falls on the financial side of the counterparty classification"
    no:
      rule: the counterparty is a non-financial counterparty
      says:
        - "{counterparty} is classed as a non-financial counterparty under EMIR"
        - "{counterparty} is a steelmaker and does not count as a financial counterparty"
        - "as a shipping business, {counterparty} falls on the non-financial side of the counterparty classification"
    near:
      - "{counterparty} has an authorised bank among its minority shareholders"
      - "the chair of {counterparty} used to run a licensed insurer"
  credit_total:
    type: number
    name: the group's total credit derivatives position, hedges included
    aliases: [total credit notional, whole CDS book, credit derivatives including hedges, overall credit position, size of the entire credit portfolio, aggregate credit default swap notional, gross credit exposure counting hedges]
    rule: the group's total credit derivatives position (12-month average gross notional, hedges included) is {}
    unit: "EUR {} billion"
    range: [0.2, 2.5]
    step: 0.1
    says:
      - "hedges included, the group of {counterparty} has a 12-month average gross notional of {value} in credit derivatives"
      - "the entire credit derivatives book of the {counterparty} group averaged {value} gross notional over the last 12 month-ends"
      - "credit derivatives of every purpose give the {counterparty} group a 12-month average position of {value}"
    sums:
      - "the {counterparty} group's whole 12-month average credit derivatives position is {a} in single names plus {b} in indices"
  credit_unhedged:
    type: number
    name: the non-hedging part of the credit book
    aliases: [speculative credit notional, credit derivatives excluding hedges, non-hedging CDS, credit position net of hedging contracts, credit trades that are not hedges, credit derivatives held for speculation, credit notional that is not risk-reducing]
    rule: the non-hedging part of the group's credit derivatives position is {}
    unit: "EUR {} billion"
    range: [0.1, 2]
    step: 0.1
    at_most: credit_total
    says:
      - "the non-hedging part of the {counterparty} group's 12-month average credit derivatives position is {value}"
      - "with hedges left out, credit derivatives in the {counterparty} group averaged {value} gross notional over 12 months"
      - "credit derivatives that hedge nothing give the {counterparty} group a 12-month average position of {value}"
  rates_total:
    type: number
    name: the group's total interest rate derivatives position, hedges included
    aliases: [total rates notional, whole IRS book, interest rate derivatives including hedges, overall rates position, size of the entire rates portfolio, aggregate interest rate swap notional, gross rates exposure counting hedges]
    rule: the group's total interest rate derivatives position (12-month average gross notional, hedges included) is {}
    unit: "EUR {} billion"
    range: [0.5, 7]
    step: 0.1
    says:
      - "counting hedges too, the {counterparty} group's interest rate derivatives averaged {value} gross notional over 12 months"
      - "the 12-month average position of the {counterparty} group across all its interest rate derivatives is {value}"
      - "with nothing left out, interest rate derivatives give the {counterparty} group a 12-month average gross notional of {value}"
    sums:
      - "the {counterparty} group's entire 12-month average interest rate derivatives position is {a} in swaps plus {b} in options"
    near:
      - "the business plan of {counterparty} assumes a total interest rate derivatives position of {value} five years from now"
  rates_unhedged:
    type: number
    name: the non-hedging part of the interest rate book
    aliases: [speculative rates notional, interest rate derivatives excluding hedges, non-hedging IRS, rates position net of hedging contracts, rates trades that are not hedges, interest rate swaps held for speculation, rates notional that is not risk-reducing]
    rule: the non-hedging part of the group's interest rate derivatives position is {}
    unit: "EUR {} billion"
    range: [0.1, 6]
    step: 0.1
    at_most: rates_total
    says:
      - "non-hedging interest rate derivatives make up {value} of the 12-month average position of the {counterparty} group"
      - "once hedges are removed, the {counterparty} group's interest rate derivatives average {value} gross notional over 12 months"
      - "the {counterparty} group's 12-month average position in interest rate derivatives held for reasons other than hedging is {value}"
  commodity_total:
    type: number
    name: the group's total commodity derivatives position, hedges included
    aliases: [total commodity notional, whole commodities book, commodity derivatives including hedges, overall commodity position, size of the entire commodity portfolio, aggregate energy and metals notional, gross commodity exposure counting hedges]
    rule: the group's total commodity derivatives position (12-month average gross notional, hedges included) is {}
    unit: "EUR {} billion"
    range: [0.5, 9]
    step: 0.1
    says:
      - "taking hedges and all else together, the {counterparty} group's 12-month average commodity derivatives position is {value}"
      - "over the last 12 month-ends, the full commodity derivatives book of the {counterparty} group averaged {value} gross notional"
      - "before any hedge is deducted, commodity derivatives in the {counterparty} group show a 12-month average position of {value}"
    sums:
      - "the {counterparty} group's complete 12-month average commodity derivatives position is {a} in energy plus {b} in metals"
  commodity_unhedged:
    type: number
    name: the non-hedging part of the commodity book
    aliases: [speculative commodity notional, commodity derivatives excluding hedges, non-hedging commodities, commodity position net of hedging contracts, commodity trades that are not hedges, commodity derivatives held for speculation, commodity notional that is not risk-reducing]
    rule: the non-hedging part of the group's commodity derivatives position is {}
    unit: "EUR {} billion"
    range: [0.1, 8]
    step: 0.1
    at_most: commodity_total
    says:
      - "the 12-month average position of the {counterparty} group in non-hedging commodity derivatives is {value}"
      - "excluding every hedge, commodity derivatives in the {counterparty} group come to a 12-month average gross notional of {value}"
      - "commodity derivatives serving no hedging purpose averaged {value} gross notional over 12 months across the {counterparty} group"
    near:
      - "a stress test run by {counterparty} used a hypothetical non-hedging commodity derivatives position of {value}"

rule:
  title: EMIR clearing thresholds
  status: superseded
  citation: Regulation (EU) 648/2012, Articles 4a and 10; Delegated Regulation (EU) 149/2013, Article 11
  version: The regime before the EMIR 3 thresholds
  source: >-
    Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32012R0648. The figures are from
    nomox.eu/nomox_en/2012r0648-emir/2013r0149-indirect-clearing/2013r0149_en.11.
  simplified: >-
    Leaves out the equity (EUR 1 billion) and foreign exchange (EUR 3 billion) classes, other derivatives counted with
    commodities, the four-month start, fund-level counting, which group entities count, and the intragroup and pension
    exemptions. Some classes have no products under the clearing mandate.
  question: "Which mandated classes of derivative must {counterparty} clear?"
  cases:
    - outcome: every class
      when:
        any:
          - not calculated
          - all:
              - financial
              - any: [credit_total > 1, rates_total > 3, commodity_total > 4]
    - outcome: only the classes over their threshold
      when:
        all:
          - not financial
          - any: [credit_unhedged > 1, rates_unhedged > 3, commodity_unhedged > 4]
  otherwise: no class
  examples:
    - why: A counterparty that makes no calculation clears everything.
      given: {calculated: no}
      outcome: every class
    - why: One excess is enough to bring in every class for a financial counterparty.
      given: {financial: yes, rates_total: 3.1}
      outcome: every class
    - why: Positions exactly at the thresholds do not exceed them.
      given: {calculated: yes, financial: yes, credit_total: 1.0, rates_total: 3, commodity_total: 4}
      outcome: no class
    - why: Hedges do not count for a non-financial counterparty.
      given: {calculated: yes, financial: no, credit_unhedged: 0.5, rates_total: 6, rates_unhedged: 2, commodity_unhedged: 2}
      outcome: no class
    - why: A non-financial counterparty clears only where it is over.
      given: {calculated: yes, financial: no, commodity_unhedged: 4.5}
      outcome: only the classes over their threshold
    - why: A large rates book matters to a non-financial counterparty only so far as it is not hedging.
      given: {calculated: yes, financial: no, credit_unhedged: 0.2, commodity_unhedged: 2, rates_total: 6}
      needed: [rates_unhedged]
