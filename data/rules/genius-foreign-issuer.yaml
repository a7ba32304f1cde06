format: 2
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
  - "{issuer} sent {firm} an information pack on {coin}"
  - "{issuer} has named its head of partnerships as the contact for this file"
  - "{firm} and {issuer} have signed a mutual confidentiality agreement"
  - "each unit of {coin} is meant to be redeemable for one US dollar"
  - "holders of {coin} receive no yield from {issuer}"
  - "several customers of {firm} have asked it to list {coin}"
  - "{firm} would quote {coin} against bitcoin and ether"
  - "{coin} circulates on two public blockchains"
  - "{firm} has retained outside counsel to advise on the Act"
  - "{issuer} is owned by its founders and a venture fund"
  - "{firm} would charge its standard trading fees on {coin}"
  - "the engineers at {firm} have estimated the cost of supporting {coin}"
  - "{firm} already offers two stablecoins from domestic issuers"
  - "{issuer} earns most of its revenue from minting and redemption fees"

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
    near:
      - "the regulator in the home country of {issuer} describes its own stablecoin regime as comparable to the US one"
    planned:
      - "the US Treasury had scheduled a comparability review of the home country of {issuer} for last quarter"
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
    planned:
      - "{issuer} had scheduled its OCC registration filing for last quarter"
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
    near:
      - "the worldwide reserves of {issuer} exceed the value of all units of {coin} in circulation"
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
    near:
      - "the United States has imposed targeted sanctions on several individuals from the home country of {issuer}"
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
    near:
      - "a private research institute has criticised the money laundering controls of the home country of {issuer}"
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
    near:
      - "the terms of use for {coin} reserve a contractual right for {issuer} to freeze units"
    planned:
      - "the original engineering plan for {coin} called for controls that could carry out any lawful order"

rule:
  title: GENIUS Act exception for foreign issuers
  status: law
  citation: 12 U.S.C. 5916 and 5902(b)
  version: As enacted on 18 July 2025, with the ban on offering non-permitted coins taken to be in effect
  source: "Opened: US Code copy at github.com/civic-source/us-code, 12 U.S.C. 5916 and 5902"
  simplified: >-
    The issuer is taken to be supervised in its home country and willing to obey lawful orders.
    Deemed approval after 30 days, the 90 days' grace when comparability is withdrawn, the peer-to-peer and self-custody
    carve-outs and the 18 July 2028 start of the general ban are left out.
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
  otherwise: may be offered under the exception
  examples:
    - why: Without US reserves or a reciprocal arrangement, the exception fails.
      given: {reserves: no, reciprocal: no}
      outcome: may not be offered under the exception
    - why: A reciprocal arrangement stands in for US reserves.
      given: {comparable: yes, registered: yes, reserves: no, reciprocal: yes, sanctioned: no, laundering: no, able: yes}
      outcome: may be offered under the exception
    - why: Comprehensive sanctions defeat the exception, even for a registered issuer under a comparable regime.
      given: {comparable: yes, registered: yes, sanctioned: yes}
      outcome: may not be offered under the exception
    - why: With too little held in the US, everything turns on a reciprocal arrangement.
      given: {comparable: yes, registered: yes, reserves: no, sanctioned: no, laundering: no, able: yes}
      needed: [reciprocal]
