format: 2
area: Digital assets

names:
  firm: ["{word} Markets", "{word} Digital"]
  system: ["the {word} blockchain", "the {word} network"]
  token: "the {ticker} token"

intro:
  - "{firm}, an unconnected exchange, is assessing {system}, a functioning, automated system whose use gives {token} its value and whose votes do not follow holdings"
  - "{token} draws its value from {system}, a functioning, automated system where votes do not follow holdings, which the unconnected exchange {firm} is assessing"

background:
  - "the listing committee of {firm} commissioned the assessment of {system}"
  - "{firm} assesses every network against the same written template"
  - "two analysts at {firm} are sharing the work on {token}"
  - "several customers of {firm} have asked whether it will list {token}"
  - "{system} produces a new block about every six seconds"
  - "transaction fees on {system} are paid in {token}"
  - "{firm} has retained outside counsel to follow the progress of the bill"
  - "the custody provider of {firm} is able to support {token}"
  - "each unit of {token} can be divided to eight decimal places"
  - "{system} is used mostly for payments"
  - "the engineers at {firm} have estimated the cost of connecting to {system}"
  - "{firm} takes its price data for {token} from two independent vendors"
  - "the screening software that {firm} uses covers addresses on {system}"
  - "{firm} will revisit its assessment of {system} if the text of the bill changes"

facts:
  open_source:
    type: boolean
    name: whether the system's code is open source
    aliases: [open-source status, source code availability, proprietary or public software, code licence, whether the software is freely published, closed-source code, whether the code can be read and reused]
    yes:
      rule: the system's code is open source
      says:
        - "all of the code behind {system} is open source"
        - "anyone may read, copy and reuse the full source code of {system} under a free licence"
        - "no part of the software of {system} is proprietary, the whole being published under an open licence"
    no:
      rule: the system's code is not open source
      says:
        - "the code behind {system} is not open source"
        - "the source code of {system} is proprietary and has never been published"
        - "{system} runs on software whose source is kept as a trade secret"
    near:
      - "the user documentation for {system} is published under an open licence"
  open_access:
    type: boolean
    name: whether anyone may take part in the system
    aliases: [permissionless access, open participation, restrictions on who can join, whether the network is open to all users, whether anybody can join, invitation-only membership, whether some users are barred]
    yes:
      rule: anyone may take part in the system
      says:
        - "anyone at all may take part in {system} in any role"
        - "nobody needs permission to join or use {system}, and nobody is shut out"
        - "{system} welcomes all comers as users or validators, without any entry restriction"
    no:
      rule: participation in the system is restricted
      says:
        - "participation in {system} is restricted, with some would-be users barred from joining"
        - "only invited organisations may take part in running {system}, and all other applicants are refused"
        - "{system} admits only users from a handful of countries and turns all others away"
    near:
      - "anyone may read the transaction history of {system} on a public website"
  unilateral:
    type: boolean
    name: whether any person or commonly controlled group can alter the system alone
    aliases: [unilateral control, admin key, power to change the protocol single-handedly, sole upgrade authority, whether one party can rewrite the network, master key, one-sided power to make changes]
    yes:
      rule: a person or commonly controlled group can alter the system alone
      says:
        - "one person has the power to alter {system} alone, outside any vote"
        - "a single company holds a master key that can rewrite {system} without a ballot"
        - "the lead developer of {system} needs nobody's consent to change how it works"
    no:
      rule: no person or commonly controlled group can alter the system alone
      says:
        - "no person or commonly controlled group is able to alter {system} alone"
        - "every change to {system}, without exception, takes the agreement of several parties independent of one another"
        - "changing {system} single-handedly is impossible for anyone, including any group under common control"
    near:
      - "a single company controls the website and trade marks of {system}"
  votes:
    type: number
    name: the largest share of votes that one person or commonly controlled group directs
    aliases: [voting concentration, biggest voting bloc, top voter's governance power, maximum voting power, largest voter's share, how much say the top voter has, governance vote percentage]
    rule: the largest share of governance votes directed by one person or commonly controlled group is {}
    unit: "{}%"
    range: [3, 42]
    step: 1
    says:
      - "the largest share of votes on {system} directed by one person or commonly controlled group is {value}"
      - "treating commonly controlled parties as one, the biggest voter on {system} commands {value} of the voting power"
      - "the most powerful voter on {system}, counted with everyone under common control, directs {value} of all governance votes"
    shares:
      - "the biggest voter on {system}, counting commonly controlled parties as one, directs {part} of the {whole} governance votes in existence"
  insiders:
    type: number
    name: the share of units owned by the issuer and its related and affiliated persons
    aliases: [insider ownership, issuer and affiliate holdings, percentage of supply held by outsiders, token ownership distribution, insider stake, how much of the supply insiders hold, founders' and team's holdings, coins kept by the issuer's circle]
    rule: the share of units owned by the issuer and its related and affiliated persons together is {}
    unit: "{}%"
    range: [3, 75]
    step: 1
    says:
      - "the issuer of {token} and its related and affiliated persons together own {value} of all units"
      - "insiders, meaning the issuer and everyone related or affiliated, hold a combined {value} of the supply of {token}"
      - "once outsiders are set aside, {value} of {token} remains with the issuer and its related and affiliated persons"
    shares:
      - "the issuer and all its related and affiliated persons own {part} of the {whole} existing units of {token}"
    near:
      - "an early draft of the distribution plan for {token} proposed {value} of the units for the issuer and its related and affiliated persons"
  legacy:
    type: boolean
    name: whether the system has run in its present form since before 1 January 2020
    aliases: [pre-2020 history, age of the system, launch date of the current design, legacy or pre-existing status, when the network went live, how old the blockchain is, whether it predates 2020]
    yes:
      rule: the system has run in its present form since before 1 January 2020
      says:
        - "{system} has run in its present form since well before 1 January 2020"
        - "{system} went live in 2016 and has kept the same form ever since"
        - "{system} took the form that it has today in 2018 and has run that way ever since"
    no:
      rule: the system has not run in its present form since before 1 January 2020
      says:
        - "{system} did not exist in any form until 2021"
        - "the very first block of {system} was produced in March 2022"
        - "{system} took its present form only in 2023"

rule:
  title: CLARITY Act mature blockchain criteria
  status: bill
  citation: H.R. 3633, 119th Congress, section 205 (proposed Securities Exchange Act section 42)
  version: As introduced on 29 May 2025, which is not the text that the House passed
  source: "Opened, as introduced only: bill text at github.com/AgriTechLLC/clarity-act-comparator, H.R. 3633 section 205"
  simplified: >-
    The system is taken to be functional, to process transactions by preset coded rules and to give the token its value.
    The limb on special privileges is left out because it overlaps with the power
    to alter the system alone. Insider ownership is one combined figure, so outsiders hold at least 50% when insiders hold
    at most 50%. Creation before enactment and meeting the core criteria before 2020 are modelled as having run in the
    present form since before 2020. Certification, SEC review and proof of maturity on other evidence are left out.
    So is the development-plan limb: where the issuer has published a plan for how the token will draw its value from the
    system, that development must be substantially complete.
  question: "What should {firm} conclude about the maturity criteria for {system}?"
  definitions:
    core:
      holds: the core criteria are met
      fails: the core criteria are not met
      when:
        all: [open_source, open_access, not unilateral, votes < 20]
    spread:
      holds: the ownership test is met
      fails: the ownership test is not met
      when:
        any:
          - insiders < 20
          - all: [legacy, insiders <= 50]
  cases:
    - outcome: criteria not met
      when:
        any: [not core, not spread]
    - outcome: criteria met by the general route
      when: insiders < 20
  otherwise: criteria met by the older-system route
  examples:
    - why: Exactly 20% of the votes fails the core criteria.
      given: {votes: 20}
      outcome: criteria not met
    - why: The core criteria are met and insiders own less than 20%.
      given: {open_source: yes, open_access: yes, unilateral: no, votes: 19, insiders: 19}
      outcome: criteria met by the general route
    - why: An older system passes when outsiders hold exactly half.
      given: {open_source: yes, open_access: yes, unilateral: no, votes: 10, insiders: 50, legacy: yes}
      outcome: criteria met by the older-system route
    - why: A newer system cannot use the older-system route.
      given: {open_source: yes, open_access: yes, unilateral: no, votes: 10, insiders: 30, legacy: no}
      outcome: criteria not met
    - why: Insiders at exactly 20% miss the general route, so the system's history decides.
      given: {open_source: yes, open_access: yes, unilateral: no, votes: 10, insiders: 20}
      needed: [legacy]
