format: 1
area: Digital assets
held_out: true

names:
  firm: ["{word} Markets", "{word} Exchange"]
  issuer: ["{word} Digital", "{word} International"]
  coin: "the {ticker} stablecoin"

intro:
  - "{firm}, a US trading platform, is considering offering {coin}, from {issuer}, a foreign issuer that is supervised at home and willing to obey lawful orders"
  - "{issuer}, supervised at home and willing to obey lawful orders, is the foreign issuer of {coin}, which the US platform {firm} would like to offer"

background:
  - "{firm} received the information pack on {coin} as a slide deck"
  - "calls between {firm} and {issuer} are held early in the morning"
  - "{issuer} has named its head of partnerships as the contact for this file"
  - "{firm} has reserved a blue icon for {coin} in its app"
  - "the mutual confidentiality agreement with {issuer} runs to five pages"
  - "{firm} stores its listing files in a single online workspace"

facts:
  comparable:
    type: boolean
    name: whether the Treasury has found the home country's regime comparable
    aliases: [comparability determination, Treasury equivalence finding, whether the foreign regime is recognised as comparable, comparable regime status, whether home rules were judged equivalent, Treasury approval of the home regime]
    yes:
      rule: the US Treasury has found the home country's stablecoin regime comparable
      says:
        - "the US Treasury has found the stablecoin regime in the home country of {issuer} comparable"
        - "the home country of {issuer} is on the US Treasury's current list of comparable stablecoin regimes"
        - "the US Treasury found the stablecoin rules of the home country of {issuer} comparable and has not withdrawn that finding"
    no:
      rule: the US Treasury has not found the home country's stablecoin regime comparable
      says:
        - "the US Treasury has made no comparability finding for the home country of {issuer}"
        - "the home country of {issuer} is missing from the US Treasury's complete list of comparable stablecoin regimes"
        - "the US Treasury has yet to decide whether stablecoin rules in the home country of {issuer} are comparable"
  registered:
    type: boolean
    name: whether the issuer is registered with the OCC
    aliases: [OCC registration, registration with the Comptroller, whether the issuer is on the OCC register, US registration status, whether the issuer has signed up with the OCC, OCC filing status]
    yes:
      rule: the issuer is registered with the OCC
      says:
        - "{issuer} is registered with the OCC as a foreign issuer"
        - "the OCC's register shows a live entry for {issuer}"
        - "{issuer} holds an OCC registration that has not lapsed or been revoked"
    no:
      rule: the issuer is not registered with the OCC
      says:
        - "{issuer} is not registered with the OCC in any capacity"
        - "{issuer} has yet to file for registration with the OCC"
        - "the OCC's complete and current register has no entry for {issuer}"
  reserves:
    type: boolean
    name: whether the issuer holds enough reserves at a US institution for its US customers
    aliases: [US reserve sufficiency, onshore reserves, where the backing assets are held, liquidity held in America, whether enough backing sits in American banks, funds kept stateside for redemptions]
    yes:
      rule: the issuer holds enough reserves at a US institution for its US customers
      says:
        - "{issuer} holds enough reserves at a US institution to meet the demands of its US customers"
        - "the reserves that {issuer} keeps with a New York bank exceed everything its American customers could redeem"
        - "{issuer} would face no shortfall in its US-bank reserves even if every American customer redeemed at once"
    no:
      rule: the issuer does not hold enough reserves at a US institution for its US customers
      says:
        - "the reserves that {issuer} holds at US institutions are too small for its US customers"
        - "{issuer} could not repay its American customers out of the reserves that it keeps at US institutions"
        - "what {issuer} has placed with US institutions covers only a tenth of what its American customers need"
  reciprocal:
    type: boolean
    name: whether a reciprocal arrangement allows reserves to be kept abroad
    aliases: [reciprocal arrangement, bilateral agreement on reserves, reciprocity deal, treaty relief from the onshore requirement, two-way deal between the governments, mutual agreement allowing offshore backing]
    yes:
      rule: a reciprocal arrangement with the home country allows reserves to be kept abroad
      says:
        - "a reciprocal arrangement between the United States and the home country of {issuer} allows reserves to be kept abroad"
        - "under a two-way deal between its home country and the United States, {issuer} may choose to hold reserves anywhere"
        - "a reciprocal US agreement with the home country of {issuer} means that no reserves have to sit in America"
    no:
      rule: no reciprocal arrangement with the home country allows reserves to be kept abroad
      says:
        - "the United States has no reciprocal arrangement of any kind with the home country of {issuer}"
        - "talks on a first reciprocal arrangement between the United States and the home country of {issuer} have yet to start"
        - "every reciprocal US arrangement with the home country of {issuer} leaves the rules on reserve location untouched"
  sanctioned:
    type: boolean
    name: whether the home country is under comprehensive US sanctions
    aliases: [sanctions status of the country, comprehensive embargo, OFAC country sanctions, whether the jurisdiction is embargoed, whether the country is under a trade ban, country-wide sanctions]
    yes:
      rule: the home country is under comprehensive US sanctions
      says:
        - "the home country of {issuer} came under comprehensive US sanctions this week"
        - "since yesterday, a full US economic embargo has covered the home country of {issuer}"
        - "new US sanctions on the home country of {issuer} are comprehensive, leaving no sector untouched"
    no:
      rule: the home country is not under comprehensive US sanctions
      says:
        - "the home country of {issuer} is under no comprehensive US sanctions"
        - "the United States maintains no embargo or other across-the-board sanctions against the home country of {issuer}"
        - "the current list of countries under comprehensive US sanctions omits the home country of {issuer}"
  laundering:
    type: boolean
    name: whether the home country is designated a primary money laundering concern
    aliases: [money laundering designation, section 311 status, AML concern listing of the country, primary laundering concern, dirty-money blacklisting of the country, FinCEN designation]
    yes:
      rule: the home country is designated a primary money laundering concern
      says:
        - "the home country of {issuer} was designated a primary money laundering concern this week"
        - "the US list of jurisdictions of primary money laundering concern has just gained the home country of {issuer}"
        - "the home country of {issuer} could not avert a US designation, now in force, as a primary money laundering concern"
    no:
      rule: the home country is not designated a primary money laundering concern
      says:
        - "the home country of {issuer} has never been designated a primary money laundering concern"
        - "the current list of jurisdictions of primary money laundering concern omits the home country of {issuer}"
        - "the home country of {issuer} is clear of every US money laundering designation"
  able:
    type: boolean
    name: whether the issuer has the technical ability to carry out lawful orders
    aliases: [freeze and seize capability, technological capacity, whether coins can be frozen or burned, technical means of compliance, whether the issuer can block coins on a court order, freeze function]
    yes:
      rule: the issuer has the technical ability to carry out lawful orders
      says:
        - "{issuer} has the technical ability to carry out any lawful order concerning {coin}"
        - "the controls built into {coin} let {issuer} freeze, seize or do anything else a lawful order could demand"
        - "no lawful order concerning {coin} would be beyond the technical reach of {issuer}"
    no:
      rule: the issuer lacks the technical ability to carry out lawful orders
      says:
        - "{issuer} lacks the technical means to carry out lawful orders concerning {coin}"
        - "the design of {coin} makes it impossible for {issuer} to freeze units when a court so orders"
        - "the systems of {issuer} are incapable of executing a lawful order to block or seize {coin}"
  retail:
    type: boolean
    name: whether the firm would offer the coin to retail customers
    aliases: [customer type, retail or institutional audience, who could buy the coin, retail access, whether consumers could buy it, sales to the general public]
    yes:
      rule: the firm would offer the coin to retail customers
      says:
        - "{firm} would offer {coin} to its retail customers among others"
        - "under the plan, ordinary members of the public could buy {coin} through {firm}"
        - "{firm} would not limit {coin} to institutions, and would open it to everyday consumers"
    no:
      rule: the firm would not offer the coin to retail customers
      says:
        - "{firm} would keep {coin} off limits to all retail customers"
        - "under the plan, only large institutions could buy {coin} through {firm}"
        - "{firm} would reserve {coin} exclusively for banks and other institutional customers"
  age:
    type: number
    name: how long the coin has been in circulation
    aliases: [age of the coin, months since launch, length of track record, launch date, how old the coin is, when the coin was first issued]
    rule: the time the coin has been in circulation is {}
    unit: "{} month(s)"
    range: [3, 54]
    step: 1
    says:
      - "{coin} has been in circulation for a total of {value}"
      - "the very first units of {coin} were issued {value} ago"
      - "the track record of {coin} since its launch spans {value}"
    sums:
      - "the whole life of {coin} consists of {a} under its original name followed by {b} under its present one"
  volume:
    type: number
    name: the firm's forecast daily trading volume in the coin
    aliases: [expected daily volume, projected turnover, trading forecast, anticipated dollars traded per day, how much is expected to trade each day, estimated daily trading]
    rule: the firm's forecast daily trading volume in the coin is {}
    unit: "${}"
    range: [200000, 9000000]
    step: 50000
    says:
      - "{firm} forecasts daily trading volume in {coin} of {value}"
      - "the business case at {firm} expects {value} of {coin} to change hands there each day"
      - "planners at {firm} project its turnover in {coin} at {value} a day"
    sums:
      - "the full daily volume forecast by {firm} for {coin} is {a} before noon and {b} after noon"
  audited:
    type: boolean
    name: whether the coin's code has had an independent security audit
    aliases: [smart contract audit, outside code review, third-party security testing, independent audit of the software, whether outside experts checked the software, external cybersecurity review]
    yes:
      rule: the coin's code has had an independent security audit
      says:
        - "the code of {coin} has had an independent security audit"
        - "an unconnected cybersecurity company has completed an audit of the software behind {coin}"
        - "outside specialists with no ties to {issuer} have audited the code of {coin} for security flaws"
    no:
      rule: the coin's code has had no independent security audit
      says:
        - "the code of {coin} has never had an independent security audit"
        - "only the staff of {issuer} have ever checked the software behind {coin} for security flaws"
        - "the first outside security review of the code of {coin} is still to be commissioned"

rule:
  title: GENIUS Act exception for foreign issuers
  status: law
  citation: 12 U.S.C. 5916 and 5902(b)
  version: As enacted on 18 July 2025, with the ban on offering non-permitted coins taken to be in effect
  source: "Opened: US Code copy at github.com/civic-source/us-code, 12 U.S.C. 5916 and 5902"
  simplified: >-
    The issuer is taken to be supervised in its home country and willing to obey lawful orders.
    Deemed approval after 30 days, the 90 days' grace when comparability is withdrawn, the peer-to-peer and self-custody
    carve-outs and the 18 July 2028 start of the general ban are left out. The listing committee sign-off is a fictional
    firm policy and no part of the Act.
  question: "May {firm} offer {coin} under the foreign issuer exception?"
  definitions:
    qualifies:
      holds: the issuer qualifies for the exception
      fails: the issuer does not qualify for the exception
      when:
        all:
          - comparable
          - registered
          - any: [reserves, reciprocal]
          - none: [sanctioned, laundering]
          - able
  cases:
    - outcome: may not be offered under the exception
      when: not qualifies
    - outcome: may be offered after listing committee sign-off
      firm_policy: true
      when:
        any:
          - all: [retail, age < 18]
          - all: [volume > 2000000, not audited]
  otherwise: may be offered with no further step
  examples:
    - why: Without US reserves or a reciprocal arrangement, the exception fails.
      given: {reserves: no, reciprocal: no}
      outcome: may not be offered under the exception
    - why: The issuer qualifies, but a young coin offered to retail customers goes to the committee.
      given: {comparable: yes, registered: yes, reciprocal: yes, sanctioned: no, laundering: no, able: yes, retail: yes, age: 17}
      outcome: may be offered after listing committee sign-off
    - why: Exactly 18 months and exactly $2,000,000 trigger neither policy route.
      given: {comparable: yes, registered: yes, reserves: yes, sanctioned: no, laundering: no, able: yes, age: 18, volume: 2000000}
      outcome: may be offered with no further step
    - why: With too little held in the US, everything turns on a reciprocal arrangement.
      given: {comparable: yes, registered: yes, reserves: no, sanctioned: no, laundering: no, able: yes, retail: no, audited: yes}
      needed: [reciprocal]
