format: 2
area: Derivatives and Treasuries
matter: trade

names:
  firm: ["{word} Securities", "{word} Rates"]
  counterparty: "counterparty {number}"
  trade: "trade {number}"

intro:
  - "{firm} has agreed {trade}, a secondary-market transaction in Treasury securities, with {counterparty}"
  - "this file covers {trade}, a secondary-market Treasury transaction between the firm {firm} and {counterparty}"

background:
  - "the securities in {trade} are five-year Treasury notes"
  - "{trade} was agreed shortly after nine in the morning"
  - "{firm} sends confirmations to {counterparty} in electronic form"
  - "{firm} checks its Treasury prices against two outside vendors"
  - "the securities in {trade} are held in book-entry form"
  - "{firm} has screened {counterparty} against sanctions lists"
  - "the operations team at {firm} referred {trade} to compliance as part of a routine sample"
  - "{firm} records the telephone lines on its Treasury desk"
  - "the securities in {trade} pay interest twice a year"
  - "{firm} has booked {trade} in its main risk system"
  - "{counterparty} has been dealing with {firm} for several years"
  - "the head of the Treasury desk at {firm} will sign off the conclusion on {trade}"
  - "{firm} reconciles its Treasury positions every morning"
  - "{firm} licenses its trade capture software from an outside vendor"

facts:
  trade_type:
    type: category
    kind: instrument type
    name: what kind of transaction the trade is
    aliases: [transaction type, repo or cash trade, outright or financing trade, whether it is a repurchase agreement, whether it is a loan or a sale, whether the bonds get bought back]
    rule: the trade is {}
    values:
      repo:
        label: a repo (including a reverse repo)
        says:
          - "{trade} is an overnight repo rather than an outright sale"
          - "{trade} is documented as a repurchase agreement that unwinds in a week"
          - "from the side of {firm}, {trade} is a one-month reverse repo"
      cash:
        label: an outright purchase or sale
        says:
          - "{trade} is an outright sale, with no agreement to buy anything back"
          - "in {trade}, the securities are bought outright and change owner for good"
      loan:
        says:
          - "{trade} is a securities loan and is neither a repo nor an outright purchase or sale"
          - "in {trade}, the securities are merely lent for a fee, with no sale or repurchase involved"
    near:
      - "earlier business between {firm} and {counterparty} has included repos, outright sales and securities loans"
  accepted:
    type: boolean
    name: whether the clearing agency accepts this type of trade
    aliases: [clearing eligibility, clearable product, accepted for clearing, whether the clearing house supports the trade, whether FICC takes this kind of trade, whether the product can be cleared]
    yes:
      rule: the trade is of a type that the clearing agency accepts for clearing
      says:
        - "{trade} is of a type that the clearing agency accepts for clearing"
        - "the clearing agency's list of clearable transactions takes in trades on the terms of {trade}"
        - "nothing about the terms of {trade} stops the clearing agency from taking it, as it clears that type daily"
    no:
      rule: the trade is not of a type that the clearing agency accepts for clearing
      says:
        - "the clearing agency does not accept trades on the particular terms of {trade}"
        - "an unusual settlement term puts {trade} outside every type that the clearing agency will clear"
        - "{trade} has a bespoke feature that makes its type unclearable at the clearing agency"
    near:
      - "the securities in {trade} belong to an issue that the clearing agency handles every day"
  participant:
    type: boolean
    kind: capacity
    name: whether either side is a direct participant of the clearing agency
    aliases: [direct participant status, clearing agency membership, netting member status, direct or indirect access to clearing, whether either party belongs to FICC, clearing member status]
    varies: true
    yes:
      rule: at least one side is a direct participant of the clearing agency
      says:
        - "{firm} is a direct participant of the Treasury clearing agency"
        - "{firm} holds its own direct membership of the Treasury clearing agency"
        - "the Treasury clearing agency counts {firm} among its direct participants"
    no:
      rule: neither side is a direct participant of the clearing agency
      says:
        - "neither {firm} nor {counterparty} is a direct participant of the Treasury clearing agency"
        - "the Treasury clearing agency's full roll of direct participants omits both {firm} and {counterparty}"
        - "{firm} and {counterparty} both lack direct membership of the Treasury clearing agency"
    near:
      - "{firm} is a direct participant of a clearing house that handles only equities"
  facility:
    type: boolean
    name: whether the firm runs a multi-party trading facility
    aliases: [trading facility operator, interdealer platform, multilateral venue, whether the firm brings together multiple buyers and sellers, whether the firm operates a marketplace, whether it runs a matching system]
    varies: true
    yes:
      rule: the firm runs a trading facility that brings together multiple buyers and sellers
      says:
        - "{firm} runs a trading facility that brings together multiple buyers and sellers"
        - "many buyers and sellers meet and trade on a screen-based platform that {firm} operates"
        - "{firm} operates an electronic marketplace where numerous bidders and sellers are matched"
    no:
      rule: the firm runs no trading facility that brings together multiple buyers and sellers
      says:
        - "{firm} operates no trading facility or platform of any kind"
        - "{firm} has no marketplace or other facility where multiple buyers and sellers meet"
        - "{firm} shut its only multi-party trading facility years ago and has run none since"
    near:
      - "{firm} subscribes to a trading facility, run by another company, that brings together multiple buyers and sellers"
  interposed:
    type: boolean
    kind: capacity
    name: whether the firm stands between both sides of the trade
    aliases: [interposition, back-to-back role, matched principal trade, whether the firm is in the middle, whether the firm is the go-between, riskless principal role]
    yes:
      rule: the firm stands between the counterparty and another party, as principal to both
      says:
        - "on {trade}, {firm} stands between {counterparty} and another party as principal to both"
        - "{firm} is the middle principal in {trade}, facing {counterparty} on one side and a matched customer on the other"
        - "{firm} did {trade} back to back, contracting in its own name with both {counterparty} and the opposite party"
    no:
      rule: the firm does not stand between the counterparty and another party as principal to both
      says:
        - "{firm} did {trade} for its own book, with no other party on the far side"
        - "{trade} begins and ends with {firm} and {counterparty}, and no matching leg exists"
        - "{firm} is an end party to {trade} rather than a go-between"
    near:
      - "on trades unrelated to {trade}, {firm} has stood between two parties as principal to both"
  counterparty_type:
    type: category
    kind: customer type
    name: what type of counterparty it is
    aliases: [counterparty type, counterparty category, who is on the other side, kind of institution or person faced, "whether the counterparty is a dealer, bank, government or individual", what sort of entity the other party is, whether the other party is a hedge fund or a public body]
    rule: the counterparty is {}
    values:
      dealer:
        label: a registered broker or dealer
        says:
          - "{counterparty} is a private corporation acting solely as a registered broker-dealer"
          - "{counterparty} is a non-bank company whose only business is that of a registered government securities dealer"
      bank:
        label: a commercial bank
        says:
          - "{counterparty} is a commercial bank with no broker or dealer registration"
          - "{counterparty} is a commercial bank that confines itself to deposits and loans and is no registered dealer"
      official:
        label: a central bank or national government
        says:
          - "{counterparty} is the central bank of a foreign country"
          - "{counterparty} is the national government of a sovereign state"
      individual:
        label: a private individual
        says:
          - "{counterparty} is a private individual with no broker or dealer registration"
          - "{counterparty} is a natural person trading a very large personal fortune, and is unregistered in any capacity"
      ccp:
        label: a central counterparty
        says:
          - "{counterparty} is a derivatives clearing house whose sole role is that of central counterparty"
          - "{counterparty} operates purely as a central counterparty for futures markets"
      local:
        label: a state or local government
        says:
          - "{counterparty} is the government of a US county"
          - "{counterparty} is a US state government acting through its treasurer"
      other:
        says:
          - "{counterparty} is a hedge fund with no broker or dealer registration"
          - "{counterparty} is a privately owned manufacturer with no financial licence or registration"
    near:
      - "{counterparty} keeps some of its securities in custody with an unrelated commercial bank"
  affiliated:
    type: boolean
    name: whether majority ownership links the firm and the counterparty
    aliases: [affiliate status, ownership link, inter-affiliate trade, common majority owner, whether the two are in the same group, parent-subsidiary relationship]
    varies: true
    yes:
      rule: the firm and the counterparty are linked by majority ownership
      says:
        - "{firm} and {counterparty} are linked by majority ownership"
        - "{counterparty} holds 70% of the shares in {firm}"
        - "well over half of {firm} is owned by {counterparty}"
    no:
      rule: the firm and the counterparty are not linked by majority ownership
      says:
        - "no direct or indirect ownership tie exists between {firm} and {counterparty}"
        - "{firm} and {counterparty} are unrelated, with no stake in each other and no owner in common"
        - "a 5% holding in {firm} is the only ownership connection of any sort that {counterparty} has with it"
    near:
      - "{firm} and {counterparty} use the same firm of accountants"
  clears_rest:
    type: boolean
    name: whether the counterparty clears all its other Treasury repos
    aliases: [clearing of the counterparty's other repos, outward-facing repo clearing, uncleared repos elsewhere, the counterparty's repo clearing practice, whether the counterparty's remaining repos go through a clearing house, bilateral repos with third parties]
    yes:
      rule: leaving this trade aside, the counterparty centrally clears all its Treasury repos
      says:
        - "leaving {trade} aside, {counterparty} has all its Treasury repos centrally cleared, whether through an agent or otherwise"
        - "with {trade} left out of the count, 100% of the Treasury repos of {counterparty} reach central clearing by one route or another"
        - "{trade} apart, not one Treasury repo of {counterparty} escapes central clearing, direct or indirect"
    no:
      rule: leaving this trade aside, the counterparty has Treasury repos that are not centrally cleared
      says:
        - "quite apart from {trade}, {counterparty} has Treasury repos that are not centrally cleared"
        - "with {trade} left out of the count, only half the Treasury repos of {counterparty} reach central clearing by any route"
        - "{counterparty} keeps several uncleared Treasury repos with outside lenders, unconnected with {trade}"
    planned:
      - "{counterparty} had set last quarter as its target for having all its Treasury repos centrally cleared, leaving {trade} aside"

rule:
  title: Central clearing of Treasury trades
  status: law
  citation: 17 CFR 240.17ad-22(a), (e)(18)(iv)
  version: as adopted, with compliance dates of 31 December 2026 for cash trades and 30 June 2027 for repos (both dates from a press report)
  source: "Opened (the definitions): eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.17ad-22"
  simplified: >-
    The duty really works through clearing agency rules. The trade is taken to be in the secondary market, and where one side
    is a direct participant it is the firm. Running a facility is not tied to this trade. Leaves out later relief,
    international financial institutions, futures commission merchant affiliates, the consolidation test for affiliates and
    the carve-out of public pension plans from state and local governments.
  question: "How does the Treasury clearing rule treat {trade}?"
  definitions:
    covered_kind:
      holds: the trade is of a covered kind
      fails: the trade is not of a covered kind
      when:
        any:
          - trade_type is repo
          - all: [trade_type is cash, facility, interposed]
          - all: [trade_type is cash, counterparty_type is dealer]
  cases:
    - outcome: out of scope
      when:
        any: [not accepted, not participant, not covered_kind]
    - outcome: in scope but excluded
      when:
        any:
          - counterparty_type is official or individual
          - all: [trade_type is repo, counterparty_type is ccp or local]
          - all: [trade_type is repo, counterparty_type is bank or dealer, affiliated, clears_rest]
  otherwise: must be centrally cleared
  examples:
    - why: An ordinary cash trade with a hedge fund is out of scope.
      given: {trade_type: cash, counterparty_type: other, interposed: no}
      outcome: out of scope
    - why: A repo with the same hedge fund is in scope, and no exclusion fits.
      given: {trade_type: repo, counterparty_type: other, accepted: yes, participant: yes}
      outcome: must be centrally cleared
    - why: A repo with a local government is excluded.
      given: {trade_type: repo, counterparty_type: local, accepted: yes, participant: yes}
      outcome: in scope but excluded
    - why: The local government exclusion covers repos only, so an interdealer-style cash trade must clear.
      given: {trade_type: cash, counterparty_type: local, accepted: yes, participant: yes, facility: yes, interposed: yes}
      outcome: must be centrally cleared
    - why: A repo with an affiliated bank is excluded only if that bank clears the rest of its repos.
      given: {trade_type: repo, counterparty_type: bank, accepted: yes, participant: yes, affiliated: yes}
      needed: [clears_rest]
