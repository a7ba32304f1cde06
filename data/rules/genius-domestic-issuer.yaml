format: 2
area: Digital assets

names:
  issuer: ["{word} Digital", "{word} Issuance"]
  parent: ["{word} Holdings", "{word} Group"]
  coin: "the {ticker} stablecoin"

intro:
  - "{issuer}, which has one US office and is wholly owned by its ultimate parent {parent}, wants to keep issuing {coin}, its only coin, under the GENIUS Act"
  - "this file asks how the GENIUS Act treats {issuer}, which issues only {coin}, keeps one US office and is wholly owned by its ultimate parent {parent}"

background:
  - "the general counsel of {parent} has asked to be copied on this file"
  - "{issuer} publishes a monthly report on the reserves behind {coin}"
  - "each unit of {coin} is redeemable from {issuer} for one US dollar"
  - "{issuer} pays no interest to the holders of {coin}"
  - "the reserves for {coin} are held in cash and short-term Treasury bills"
  - "an outside security firm has audited the smart contract for {coin}"
  - "businesses use {coin} mainly to pay their suppliers"
  - "the board of {issuer} asked for a review of its position under the Act"
  - "{issuer} has retained outside counsel to advise on the Act"
  - "minting new units of {coin} takes the keys of three separate employees"
  - "{issuer} screens wallet addresses against the sanctions lists"
  - "{issuer} shares its payroll and personnel systems with {parent}"
  - "{issuer} publishes its redemption procedure for {coin} on its website"
  - "a wallet provider that supports {coin} has asked {issuer} how the Act affects it"

facts:
  us_formed:
    type: boolean
    kind: jurisdiction
    name: whether the issuer was formed in the United States
    aliases: [place of incorporation, country of formation, domestic or foreign entity, issuer's jurisdiction of organisation, where the issuer was set up, whether the issuer is American, country of incorporation]
    yes:
      rule: the issuer was formed in the United States
      says:
        - "{issuer} was formed in the United States and remains organised there"
        - "{issuer} came into being as a corporation under the law of a US state"
        - "{issuer} is no foreign entity, having been incorporated on American soil under American law"
    no:
      rule: the issuer was formed outside the United States
      says:
        - "{issuer} was formed outside the United States and remains organised abroad"
        - "{issuer} was incorporated in Switzerland and has always been a Swiss entity"
        - "the founding charter of {issuer} was granted in Singapore, its only place of incorporation"
    near:
      - "most of the directors of {issuer} are US citizens"
      - "the software for {coin} is maintained by contractors in Switzerland"
  public:
    type: boolean
    name: whether the ultimate parent is a public company
    aliases: [parent's public company status, whether the parent is listed, publicly traded or privately held owner, public ownership of the group, whether the owner is on the stock market, whether the holding company is quoted, whether the parent is privately owned]
    varies: true
    yes:
      rule: the issuer's ultimate parent is a public company
      says:
        - "{parent} is a public company that files periodic reports for its shareholders"
        - "shares in {parent} are publicly traded on a US stock exchange"
        - "{parent} is not privately held but is a public company with a stock exchange listing"
    no:
      rule: the issuer's ultimate parent is not a public company
      says:
        - "{parent} is not a public company in any sense"
        - "{parent} is privately held by one family and has no publicly traded securities"
        - "{parent} remains a private company, owned entirely by its three founders"
  financial:
    type: boolean
    name: whether the ultimate parent's business is mainly financial
    aliases: [parent's main line of business, predominantly engaged in financial activities, financial or commercial group, parent's industry, what the owner mostly does, whether the group is a finance business, sector of the holding company]
    varies: true
    yes:
      rule: the ultimate parent's business is mainly financial
      says:
        - "the business of {parent}, taken as a whole, is mainly financial"
        - "lending, insurance and other financial activities make up nearly all of what {parent} does"
        - "{parent} has almost no business outside financial services, by revenue or by assets"
    no:
      rule: the ultimate parent's business is not mainly financial
      says:
        - "the business of {parent}, taken as a whole, is mainly non-financial"
        - "{parent} is chiefly a supermarket operator, with finance only a small sideline"
        - "making and selling cars accounts for the great bulk of the revenue and assets of {parent}"
  cleared:
    type: boolean
    name: whether the Stablecoin Certification Review Committee has unanimously cleared the issuer
    aliases: [review committee vote, SCRC clearance, unanimous committee decision, certification committee outcome, whether the committee signed off, whether every panel member voted in favour, committee go-ahead]
    yes:
      rule: the Stablecoin Certification Review Committee has unanimously cleared the issuer
      says:
        - "the Stablecoin Certification Review Committee unanimously cleared {issuer}, without considering whether clearance was needed"
        - "on a precautionary request, every member of the Stablecoin Certification Review Committee voted to clear {issuer}"
        - "{issuer} holds a just-in-case clearance from the Stablecoin Certification Review Committee, backed by all members without exception"
    no:
      rule: the Stablecoin Certification Review Committee has not unanimously cleared the issuer
      says:
        - "{issuer} has received no clearance from the Stablecoin Certification Review Committee"
        - "the Stablecoin Certification Review Committee has never taken any vote concerning {issuer}"
        - "the complete list of clearances by the Stablecoin Certification Review Committee omits {issuer}"
    planned:
      - "{issuer} had scheduled a precautionary request to the Stablecoin Certification Review Committee for last quarter"
  approval:
    type: category
    kind: capacity
    name: which regulator has approved the issuer
    aliases: [type of issuer approval, licensing authority, whether it is an approved bank subsidiary, OCC or state licence, charter type, who licensed the issuer, which licence it holds, which agency authorised it]
    rule: the issuer is approved {}
    values:
      bank:
        label: as a subsidiary of an insured depository institution
        says:
          - "the only issuing licence of {issuer} is as the subsidiary of an insured depository institution, one unit within {parent}"
          - "{issuer} is licensed to issue solely as the subsidiary of an insured depository institution that {parent} happens to own"
      occ:
        label: by the OCC as a stand-alone federal issuer
        says:
          - "the only issuing licence of {issuer} comes from the OCC, as a stand-alone federal issuer"
          - "the OCC alone has licensed {issuer}, as a federal issuer in its own right rather than as a bank's subsidiary"
      state:
        label: by the state where it has its US office
        says:
          - "the only issuing licence of {issuer} comes from the state where it has its US office"
          - "{issuer} holds one issuing licence, granted by the regulator of the state that hosts its US office"
      other:
        says:
          - "no federal or state regulator has approved {issuer} to issue stablecoins"
          - "{issuer} has yet to obtain an issuing licence from any federal or state regulator"
    near:
      - "{issuer} keeps its operating cash at an insured depository institution"
      - "the outside custodian that {issuer} uses is supervised by the OCC"
  outstanding:
    type: number
    name: the value of the issuer's stablecoins outstanding
    aliases: [outstanding issuance, coins in circulation, stablecoin market cap, total supply in dollars, how much has been minted and not redeemed, circulating supply, size of the coin]
    rule: the value of the issuer's stablecoins outstanding is {}
    unit: "${} billion"
    range: [1, 28]
    step: 0.5
    says:
      - "the value of stablecoins that {issuer} has outstanding is {value}"
      - "the total circulating supply of {coin} is worth {value}"
      - "units of {coin} issued and not yet redeemed add up to {value}"
    sums:
      - "{coin} circulates on just two blockchains, with {a} outstanding on the first and {b} on the second"
  similar:
    type: boolean
    name: whether the state's regime is substantially similar to the federal one
    aliases: [state regime similarity, state certification, equivalence of state stablecoin rules, whether local law matches the federal framework, whether state rules are comparable to federal ones, how closely state law tracks federal law, comparability of the state framework]
    yes:
      rule: the state where the issuer has its US office has a stablecoin regime substantially similar to the federal one
      says:
        - "the state hosting the US office of {issuer} has a stablecoin regime substantially similar to the federal one"
        - "{issuer} has its US office in a state whose stablecoin rules match the federal framework in every material respect"
        - "no material difference separates the federal stablecoin regime from that of the state hosting the office of {issuer}"
    no:
      rule: the state where the issuer has its US office has no stablecoin regime substantially similar to the federal one
      says:
        - "the state hosting the US office of {issuer} has a stablecoin regime not substantially similar to the federal one"
        - "{issuer} has its US office in a state whose stablecoin rules differ fundamentally from the federal framework"
        - "the stablecoin regime of the state hosting the office of {issuer} has failed the federal similarity test"
    near:
      - "a state bordering the one where {issuer} has its US office has a stablecoin regime substantially similar to the federal one"
  waiver:
    type: boolean
    name: whether the issuer holds a waiver from moving to joint federal oversight
    aliases: [transition waiver, federal waiver, relief from the move to joint oversight, dispensation to stay under state supervision, whether it is excused from the transition, exemption from switching supervisors, permission to stay with the state]
    yes:
      rule: the issuer holds a waiver from moving to joint federal oversight
      says:
        - "{issuer} holds a precautionary waiver from moving to joint federal oversight, granted regardless of its size or licence"
        - "{issuer} has been excused in advance from any move to joint federal oversight, should that duty ever apply"
        - "under its own standing waiver, {issuer} never has to move to joint federal oversight, whatever its size or licence"
    no:
      rule: the issuer holds no waiver from moving to joint federal oversight
      says:
        - "{issuer} holds no waiver of any kind concerning joint federal oversight"
        - "no regulator has ever granted {issuer} a waiver from any requirement"
        - "the complete register of waivers from joint federal oversight omits {issuer}"
    planned:
      - "the regulatory work plan of {issuer} called for seeking a precautionary waiver from any move to joint federal oversight"

rule:
  title: GENIUS Act routes for domestic issuers
  status: law
  citation: 12 U.S.C. 5901 to 5903
  version: As enacted on 18 July 2025, taken to be in effect
  source: >-
    Opened: US Code copy at github.com/civic-source/us-code, 12 U.S.C. 5901, 5902 and 5903. The effective date is from memory.
  simplified: >-
    The issuer is a wholly owned subsidiary, so the public company bar is tested on its ultimate parent alone. The three
    kinds of OCC-approved issuer are merged, and the state of the issuer's one US office stands for its home state.
    A waiver or committee clearance may be held before it is needed. A state-approved
    issuer whose regime fails the similarity test is treated as barred unless it must move to joint oversight. Reserves,
    the definition of a payment stablecoin, safe harbors and the effective date are left out.
  question: "By which route, if any, may {issuer} issue {coin}?"
  cases:
    - outcome: barred from issuing
      when:
        any:
          - not us_formed
          - all: [public, not financial, not cleared]
    - outcome: the bank subsidiary route
      when: approval is bank
    - outcome: the stand-alone federal route
      when: approval is occ
    - outcome: move to joint federal oversight within 360 days or stop new issuance
      when:
        all: [approval is state, outstanding > 10, not waiver]
    - outcome: the state regime alone
      when:
        all: [approval is state, similar]
  otherwise: barred from issuing
  examples:
    - why: A subsidiary of a non-financial public company is barred without unanimous clearance.
      given: {public: yes, financial: no, cleared: no}
      outcome: barred from issuing
    - why: An approved bank subsidiary in a financial group takes the bank route at any size.
      given: {us_formed: yes, financial: yes, approval: bank}
      outcome: the bank subsidiary route
    - why: Unanimous clearance lifts the public company bar for an OCC-approved issuer.
      given: {us_formed: yes, cleared: yes, approval: occ}
      outcome: the stand-alone federal route
    - why: Exactly $10 billion may stay under a similar state regime.
      given: {us_formed: yes, public: no, approval: state, similar: yes, outstanding: 10}
      outcome: the state regime alone
    - why: Above $10 billion, a state issuer with no waiver must move.
      given: {us_formed: yes, public: no, approval: state, outstanding: 10.5, waiver: no}
      outcome: move to joint federal oversight within 360 days or stop new issuance
    - why: A large state issuer stays where it is only with a waiver.
      given: {us_formed: yes, public: no, approval: state, similar: yes, outstanding: 15}
      needed: [waiver]
