format: 2
area: Derivatives and Treasuries
held_out: true

names:
  party: ["{word} Group", "{word} United"]
  swap: "swap {number}"

intro:
  - "{party} is about to enter into {swap}, of a class under the clearing mandate, in a market where anyone may lodge end-user paperwork, eligible or not"
  - "the clearing mandate covers {swap}, and {party} is one of its two parties, each free to lodge end-user paperwork whether eligible or not"

background:
  - "{swap} has a term of seven years from its start date"
  - "{party} collected three price quotes before choosing a dealer for {swap}"
  - "the floating leg of {swap} resets every three months"
  - "the paperwork for {swap} was drafted by the dealer's lawyers"
  - "{party} would pay the fixed rate under {swap}"
  - "{swap} is denominated in US dollars and references SOFR"
  - "{swap} would be documented under an ISDA master agreement that {party} has already signed"
  - "the dealer would act as calculation agent for {swap}"
  - "{party} has asked the dealer to price {swap} both cleared and uncleared"
  - "payments under {swap} would be netted on each payment date"
  - "the treasury team at {party} would book {swap} in its treasury management system"
  - "{party} has received the dealer's standard risk disclosures for {swap}"
  - "the confirmation for {swap} would be governed by New York law"
  - "{party} checks dealer valuations against an independent pricing service"

facts:
  party_type:
    type: category
    kind: customer type
    name: what kind of entity the party is
    aliases: [financial entity status, entity type, financial or non-financial, whether the party is a bank or credit union, line of business, what sort of business the party is, industry sector, whether the party is a commercial company]
    rule: the party is {}
    values:
      commercial:
        label: a non-financial entity
        says:
          - "{party} is a food processor and counts as a non-financial entity"
          - "{party} runs an airline and is in no sense a financial entity"
          - "{party} is a non-financial company that builds farm machinery"
      depository:
        label: a depository lender (an insured bank, savings association or credit union)
        says:
          - "{party} is a financial entity, namely a bank with federally insured deposits"
          - "{party} does business in the financial sector as a federally insured savings association"
          - "{party} is a financial institution chartered by its state as an insured bank"
      other_financial:
        says:
          - "{party} is a financial entity that leases out equipment and is no bank, savings association or credit union"
          - "{party} is a life insurer, a financial entity that is not any kind of depository lender"
    near:
      - "the largest customer of {party} is a federally insured bank"
      - "the chief executive of {party} used to run a manufacturing company"
  assets:
    type: number
    name: the party's total assets at its last year-end
    aliases: [total assets, year-end asset size, balance sheet total, size under the small-bank test, how big the balance sheet is, how large the party is, value of everything the party owns]
    rule: the party's total assets at its last year-end were {}
    unit: "${}"
    range: [400000000, 30000000000]
    step: 100000000
    says:
      - "{party} had total assets of {value} at its last year-end"
      - "the balance sheet of {party} totalled {value} on the final day of its latest fiscal year"
      - "{party} closed its most recent fiscal year owning assets worth {value} in all"
    sums:
      - "at its last year-end, {party} held {a} of short-term assets, {b} of long-term assets and nothing else"
  hedge:
    type: boolean
    name: whether the swap hedges commercial risk
    aliases: [purpose of the swap, hedging or speculation, commercial risk mitigation, why the party is entering the swap, whether the swap is a bet, whether the swap offsets a business exposure, what the swap is for]
    yes:
      rule: the swap is a commercial-risk hedge rather than a speculative, investment or trading position
      says:
        - "{party} is using {swap} solely to hedge commercial risk, with no speculative, investment or trading aim"
        - "the one purpose of {swap} is to cut the interest rate risk arising in the everyday operations of {party}"
        - "{swap} does nothing for {party} except offset a risk that comes from running its business"
    no:
      rule: the swap is a speculative, investment or trading position, or hedges no commercial risk
      says:
        - "{party} is taking on {swap} as a bet on where rates will go"
        - "{swap} is a profit-seeking trading position that reduces no business risk of {party}"
        - "{party} wants {swap} purely as an investment, for the return it may bring"
    near:
      - "the dealer will hedge its own side of {swap} in the futures market"
  notice:
    type: boolean
    name: whether notice of the election will go to a swap data repository
    aliases: [election notice, SDR notification, reporting of the election, whether the repository will be told, whether the opt-out will be notified, informing the trade repository, telling the SDR]
    yes:
      rule: notice of any election will be given to a swap data repository
      says:
        - "notice of any election by {party} on {swap} will be given to a swap data repository"
        - "if {party} opts out of clearing {swap}, the dealer will tell the swap data repository so"
        - "the swap data repository will without fail be notified of any choice to leave {swap} uncleared"
    no:
      rule: no notice of an election will be given to a swap data repository
      says:
        - "no swap data repository will be given notice of any election on {swap}"
        - "if {party} opts out of clearing {swap}, nobody will notify any repository of the choice"
        - "both sides have ruled out sending, or having anyone send, an election notice for {swap} to a repository"
    near:
      - "the price and size of {swap} will be reported to a swap data repository"
  swap_statement:
    type: boolean
    name: whether the party has supplied a one-off statement for this swap
    aliases: [swap-by-swap disclosure, trade-specific statement, per-swap eligibility details, one-off statement of how obligations are met, single-trade declaration, deal-specific eligibility form, one-time eligibility form]
    yes:
      rule: the party has supplied a one-off eligibility statement for this swap
      says:
        - "{party} has supplied a one-off eligibility statement for {swap}"
        - "an eligibility statement written for {swap} alone has been handed in by {party}"
        - "{party} completed and delivered the single-trade eligibility statement that covers {swap}"
    no:
      rule: the party has supplied no one-off eligibility statement for this swap
      says:
        - "{party} has supplied no eligibility statement specific to {swap}"
        - "the single-trade eligibility statement for {swap} was left blank and never sent by {party}"
        - "{party} has declined to give any one-off eligibility statement for {swap}"
    planned:
      - "the closing checklist for {swap} assigns {party} the task of preparing a one-off eligibility statement"
  annual_filing:
    type: boolean
    name: whether the party has a current annual filing
    aliases: [annual end-user filing, yearly report on file, filing within the last 365 days, blanket annual submission, whether the yearly form is up to date, date of the latest yearly submission, yearly renewal]
    yes:
      rule: the party has an annual end-user filing made within the last 365 days
      says:
        - "{party} made its annual end-user filing within the last 365 days"
        - "the latest yearly end-user filing by {party} went in four months ago"
        - "{party} renewed its annual end-user filing no more than six weeks ago"
    no:
      rule: the party has no annual end-user filing made within the last 365 days
      says:
        - "{party} has never made an annual end-user filing"
        - "the latest yearly end-user filing by {party} went in eighteen months ago"
        - "{party} has let two years go by without submitting an annual end-user filing"
    planned:
      - "the compliance calendar of {party} had an annual end-user filing down for last quarter"
  sec_filer:
    type: boolean
    name: whether the party is an SEC filer
    aliases: [SEC reporting status, public company status, Exchange Act reporting issuer, whether it files reports with the SEC, whether the party is publicly traded, SEC registrant status, whether it has registered securities]
    varies: true
    yes:
      rule: the party is an SEC filer
      says:
        - "{party} is an SEC filer with its own registered securities"
        - "{party} is required to file periodic reports with the SEC as an issuer"
        - "as an issuer of registered securities, {party} files quarterly and annual reports with the SEC"
    no:
      rule: the party is not an SEC filer
      says:
        - "{party} falls outside the class of SEC filers altogether"
        - "{party} has no SEC-registered securities and does not count as an SEC filer"
        - "neither {party} nor any parent of it has the status of an SEC filer"
  board_approved:
    type: boolean
    name: whether a board committee has approved the use of uncleared swaps
    aliases: [board approval, committee sign-off, directors' resolution, governance approval of uncleared swaps, whether the directors agreed, board authorisation, consent of the directors]
    yes:
      rule: a committee of the party's board has approved the use of uncleared swaps
      says:
        - "a committee of the board of {party} has approved the use of uncleared swaps"
        - "the finance committee of the directors of {party} voted to allow swaps that go uncleared"
        - "a board committee resolution now in force authorises {party} to enter into uncleared swaps"
    no:
      rule: no committee of the party's board has approved the use of uncleared swaps
      says:
        - "neither the board of {party} nor any of its committees has approved using uncleared swaps"
        - "the use of uncleared swaps has never come before any directors of {party} for approval"
        - "approval for uncleared swaps is still lacking from the board of {party} and all its committees"
    near:
      - "the treasurer of {party}, who is not a director, has endorsed the use of uncleared swaps"
    planned:
      - "staff at {party} had planned to put the use of uncleared swaps to a board committee last quarter"

rule:
  title: End-user clearing exception
  status: law
  citation: 17 CFR 50.50; 7 U.S.C. 2(h)(7)
  version: Text from before the small-bank limb was moved (in 2020, from memory)
  source: >-
    Partly opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 50.50, which makes board approval a reportable item.
    That approval is a condition, under 7 U.S.C. 2(j), is from memory, as is the 2020 move of the small-bank limb to 50.53.
  simplified: >-
    Leaves out farm credit institutions, captive finance firms, treasury affiliates, cooperatives and inter-affiliate swaps.
    Hedging and the absence of speculation are one fact. The details listed in 50.50(b)(1)(iii) are called an eligibility
    statement. The swap is taken to be under the clearing mandate.
  question: "What does the rule mean for {party} on {swap}?"
  definitions:
    end_user:
      holds: the party is an eligible end user
      fails: the party is not an eligible end user
      when:
        any:
          - party_type is commercial
          - all: [party_type is depository, assets <= 10000000000]
    reported:
      holds: the reporting condition is met
      fails: the reporting condition is not met
      when:
        all:
          - notice
          - any: [swap_statement, annual_filing]
  cases:
    - outcome: may elect not to clear
      when:
        all:
          - end_user
          - hedge
          - reported
          - any: [not sec_filer, board_approved]
  otherwise: must clear
  examples:
    - why: A bank with exactly $10 billion of assets is still small, and a non-filer needs no board approval.
      given: {party_type: depository, assets: 10000000000, hedge: yes, notice: yes, annual_filing: yes, sec_filer: no}
      outcome: may elect not to clear
    - why: A bank above $10 billion is a financial entity without relief.
      given: {party_type: depository, assets: 10100000000}
      outcome: must clear
    - why: Speculation never qualifies, even for a non-financial entity.
      given: {party_type: commercial, hedge: no}
      outcome: must clear
    - why: An SEC filer that meets every other condition still needs its board committee's approval.
      given: {party_type: commercial, hedge: yes, notice: yes, swap_statement: yes, sec_filer: yes}
      needed: [board_approved]
