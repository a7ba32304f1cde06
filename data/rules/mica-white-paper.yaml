format: 2
area: Digital assets
held_out: true

names:
  offeror: ["{word} Labs", "{word} Technologies", "{word} Ventures"]
  token: "the {ticker} token"
  product: ["the {word} app", "the {word} service"]

intro:
  - "{offeror}, the developer of {product}, is selling {token} in the EU, and the token is neither asset-referenced nor e-money"
  - "this file covers the EU sale of {token}, which is neither asset-referenced nor e-money, by {offeror}, the developer of {product}"

background:
  - "{offeror} recently changed its outside law firm"
  - "the finance director of {offeror} is the contact for questions on the sale"
  - "{offeror} is a private limited company with its registered office in Lisbon"
  - "transfers of {token} are validated on a public chain by staking"
  - "buyers pay {offeror} for {token} in euros by bank transfer"
  - "the contract code behind {token} has been through an independent security review"
  - "the total supply of {token} is fixed in its code"
  - "the board of {offeror} approved the sale by unanimous vote"
  - "{offeror} screens each buyer of {token} against the sanctions lists"
  - "the terms of sale for {token} are governed by Portuguese law"
  - "{offeror} delivers {token} to a wallet that the buyer nominates"
  - "the auditor of {offeror} has asked how the sale should be accounted for"
  - "{offeror} has taken advice on the VAT treatment of {token}"
  - "{offeror} owns all the intellectual property in {product}"

facts:
  admission:
    type: boolean
    name: whether the offeror has announced a plan to seek admission to trading
    aliases: [listing announcement, planned admission to trading, whether an exchange listing has been publicised, stated intention to list the token, whether it has said the coin will be listed, publicly declared listing plans]
    yes:
      rule: the offeror has announced a plan to seek the token's admission to trading
      says:
        - "{offeror} has announced that it will seek admission of {token} to trading"
        - "a press release from {offeror} promises an application to list {token} on a trading platform"
        - "{offeror} has made no secret of its plan to get {token} admitted to trading, posting the plan online"
    no:
      rule: the offeror has announced no plan to seek the token's admission to trading
      says:
        - "{offeror} has never announced any plan to have {token} admitted to trading"
        - "every communication from {offeror} has been silent on listing {token} on any trading platform"
        - "nothing said by or for {offeror} has ever suggested that a trading listing will be sought for {token}"
    near:
      - "a blogger with no link to {offeror} has speculated that {token} will be listed on a trading platform"
  white_paper:
    type: boolean
    name: whether the offeror has already drawn up a white paper of its own accord
    aliases: [voluntary white paper, whether a white paper has been written, existing whitepaper, opt-in disclosure document, whether it chose to prepare a whitepaper, whether a prospectus-style document was drafted]
    yes:
      rule: the offeror has already drawn up a white paper of its own accord
      says:
        - "{offeror} has already drawn up a white paper for {token} of its own accord"
        - "without waiting to learn whether one was required, {offeror} chose to write and finish a white paper on {token}"
        - "a finished white paper for {token} exists, prepared by {offeror} on its own initiative"
    no:
      rule: the offeror has not drawn up a white paper of its own accord
      says:
        - "{offeror} has so far drawn up no white paper for {token}"
        - "nobody has written a white paper on {token}, even in draft"
        - "work on any white paper for {token} has yet to begin"
    near:
      - "{offeror} has drawn up a technical paper on the design of {product}"
    planned:
      - "the project plan of {offeror} had the drafting of a voluntary white paper for {token} down for last quarter"
  use:
    type: category
    kind: instrument type
    name: what the token can be used for
    aliases: [token function, purpose of the token, whether it is a utility token, whether it is spendable only in a limited merchant network, token use case, what the coin does, what holders can spend or redeem it on]
    rule: the token is {}
    values:
      utility:
        label: a utility token for access to the offeror's product
        says:
          - "{token} is a utility token whose sole purpose is access to {product}, with no merchant network involved"
          - "{token} is designed purely as an access pass to {product} and cannot be spent with any merchant"
      network:
        label: a voucher usable only in a limited network of merchants
        says:
          - "{token} can be spent only at a closed group of twelve partner shops and gives no access to {product}"
          - "{token} is a voucher confined to a limited network of outside merchants and unlocks nothing in {product}"
      other:
        says:
          - "{token} is a plain coin that is tied to no network of merchants and gives no access to {product}"
          - "{token} unlocks no product and cannot be spent with any merchant"
    near:
      - "the engineers who designed {token} also work on {product}"
  live:
    type: boolean
    name: whether the offeror's product is already available
    aliases: [product launch status, whether the app or service is live, product availability, whether the service is in operation, whether the platform has launched, whether the app is up and running]
    yes:
      rule: the offeror's product is already available
      says:
        - "{product} is already available to anyone who wants to sign up"
        - "{product} went live last year and has been running ever since"
        - "{product} is no longer in development, having launched with customers using it daily"
    no:
      rule: the offeror's product is not yet available
      says:
        - "{product} is not yet available to anyone in any form"
        - "{product} is still being built and will first open to users next year"
        - "so far {product} exists only as a set of design drawings"
    planned:
      - "the first roadmap of {offeror} put the launch of {product} in the early part of last year"
  consideration:
    type: number
    name: the total consideration for the offer in the EU over 12 months
    aliases: [offer size in euros, amount raised over twelve months, 12-month sale proceeds, total consideration, how much money the sale brings in, total funds collected from buyers, size of the fundraising]
    rule: the total consideration for the offer in the EU over 12 months is {}
    unit: "EUR {}"
    range: [100000, 6000000]
    step: 10000
    says:
      - "total consideration for the EU offer of {token} over 12 months is {value}"
      - "EU buyers of {token} pay {value} in all across the 12 months of the sale"
      - "the 12-month proceeds of selling {token} throughout the EU come to {value}"
    sums:
      - "the whole 12-month EU proceeds from {token} are {a} from the first round and {b} from the second"
    near:
      - "{offeror} raised {value} in its last round of equity funding"
  offerees:
    type: number
    name: the largest number of offerees in any one Member State
    aliases: [offerees per Member State, how many persons are approached in each country, offeree headcount, number of addressees per country, how many people were invited in one country, most invitees in a single EU state]
    rule: the largest number of offerees in any one Member State is {}
    unit: "{} person(s)"
    range: [20, 600]
    step: 1
    says:
      - "the largest number of offerees of {token} in any one Member State is {value}"
      - "in the Member State where the offer of {token} reaches most widely, the offer goes to {value}"
      - "the longest of the per-Member-State lists of those offered {token} names {value}"
    sums:
      - "in the Member State with most offerees, {token} is offered to {a} by post, another {b} by email and nobody else"
  own_account:
    type: boolean
    kind: capacity
    name: whether every offeree acts on its own account
    aliases: [own-account status of offerees, whether any offeree is a nominee or agent, principal or agent capacity, whether buyers act for themselves, whether anyone is buying on behalf of others, whether invitees invest for themselves]
    yes:
      rule: every offeree acts on its own account
      says:
        - "every offeree of {token} is acting on its own account"
        - "none of those offered {token} is acting for anyone but themselves"
        - "all those approached about {token} would buy for themselves, with no nominee or agent among them"
    no:
      rule: at least one offeree acts for someone else
      says:
        - "at least one offeree of {token} is acting for someone else"
        - "two of those offered {token} are nominees who would buy on behalf of others"
        - "one party on the offer list for {token} is acting as agent for a third party"
    near:
      - "{offeror} is selling {token} for its own account"
  qualified_offer:
    type: boolean
    kind: customer type
    name: whether the offer is addressed solely to qualified investors
    aliases: [investor type targeted, whether any offeree is a retail investor, offeree classification, qualified-investor-only offer, target audience of the sale, whether only professionals are invited, whether the sale is open to ordinary investors]
    yes:
      rule: the offer is addressed solely to qualified investors
      says:
        - "the offer of {token} is addressed solely to qualified investors"
        - "nobody is invited to buy {token} from {offeror} without first being confirmed as a qualified investor"
        - "each name on the full offer list for {token} belongs to a qualified investor"
    no:
      rule: the offer is not addressed solely to qualified investors
      says:
        - "the offer of {token} is not confined to qualified investors"
        - "some of those invited to buy {token} lack qualified investor status"
        - "the offer list for {token} includes three people who fail the test for a qualified investor"
    near:
      - "every shareholder of {offeror} is a qualified investor"
  transfer_lock:
    type: boolean
    name: whether resales of the token are restricted to qualified investors
    aliases: [transfer restriction, resale limits, who may hold the token afterwards, holder whitelist, lock on secondary transfers, whether holders can sell on to anyone, limits on onward transfers, secondary market restrictions]
    yes:
      rule: resales of the token are restricted to qualified investors
      says:
        - "resales of {token} are restricted to qualified investors, whoever may take up the original offer"
        - "whoever the first buyers are, the code of {token} blocks resale to anyone but a qualified investor"
        - "no holder of {token}, qualified or not, can resell units except to a qualified investor"
    no:
      rule: resales of the token are not restricted to qualified investors
      says:
        - "holders of {token} are free to resell their units to anyone at all"
        - "nothing in the terms or code of {token} limits who may buy it from a holder"
        - "{token} can be resold to people who are not qualified investors"

rule:
  title: MiCA white paper exemptions
  status: law
  citation: Regulation (EU) 2023/1114 (MiCA), Article 4
  version: Consolidated text of 9 January 2024
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32023R1114, Article 4"
  simplified: >-
    The token is taken to be sold for money, so the exemptions for free tokens and validation rewards are left out.
    The condition that only qualified investors can hold the token is modelled as a restriction on resales.
    A token is a utility token or a limited-network voucher, never both, and the merchants' contracts with the offeror
    are not tested. The Article 2 exclusions, such as financial instruments and unique tokens, and repeat offers are left out.
  question: "What does MiCA require for the offer of {token}?"
  cases:
    - outcome: the full offer regime applies
      when:
        any: [admission, white_paper]
    - outcome: outside the offer regime, with notice to the regulator
      when:
        all: [use is network, consideration > 1000000]
    - outcome: outside the offer regime, with nothing to file
      when:
        any:
          - use is network
          - all: [use is utility, live]
    - outcome: no white paper, but the other offer duties remain
      when:
        any:
          - all: [offerees < 150, own_account]
          - consideration <= 1000000
          - all: [qualified_offer, transfer_lock]
  otherwise: the full offer regime applies
  examples:
    - why: Announcing a plan to seek admission to trading removes every exemption.
      given: {admission: yes}
      outcome: the full offer regime applies
    - why: A limited-network offer above EUR 1,000,000 must be notified.
      given: {admission: no, white_paper: no, use: network, consideration: 1010000}
      outcome: outside the offer regime, with notice to the regulator
    - why: A utility token for a product that is already available is outside the regime at any size.
      given: {admission: no, white_paper: no, use: utility, live: yes}
      outcome: outside the offer regime, with nothing to file
    - why: Exactly EUR 1,000,000 is still a small offer.
      given: {admission: no, white_paper: no, use: other, consideration: 1000000}
      outcome: no white paper, but the other offer duties remain
    - why: Exactly 150 offerees is too many, so only the qualified investor route is left.
      given: {admission: no, white_paper: no, use: other, consideration: 3000000, offerees: 150, qualified_offer: yes}
      needed: [transfer_lock]
