format: 2
area: US equities and options
matter: trade

names:
  firm: ["{word} Securities", "{word} Capital Markets"]
  account: ["the {word} account", "account {number}"]
  issuer: ["{word} Robotics", "{word} Therapeutics"]

intro:
  - "{firm} proposes to sell shares in the initial public offering of {issuer} to {account}, an existing shareholder of that company"
  - "{account} already holds stock in {issuer} and has asked {firm} for shares in that company's initial public offering"

background:
  - "the roadshow for {issuer} visited five cities in eight days"
  - "{firm} sent the preliminary prospectus to {account} by email"
  - "{issuer} plans to spend the offering proceeds on a new laboratory"
  - "the syndicate desk at {firm} records indications of interest in an electronic order book"
  - "{account} is serviced from the Denver branch of {firm}"
  - "the offering of {issuer} is several times oversubscribed"
  - "{issuer} has applied to list its common stock on Nasdaq"
  - "the underwriters of {issuer} have an over-allotment option"
  - "{issuer} has answered two rounds of SEC comments on its registration statement"
  - "{issuer} will have a single class of common stock after the offering"
  - "a supervisor at {firm} reviews every new issue allocation before it is confirmed"
  - "the shares of {issuer} will be delivered in book-entry form"
  - "{issuer} does not expect to pay dividends in the near future"
  - "{firm} would pass any shares that {account} does not take to other customers"

facts:
  restricted_share:
    type: number
    name: the restricted persons' share of the account
    aliases: [restricted person ownership, percentage held by restricted persons, de minimis 10% test, beneficial interest of restricted persons, how much industry insiders own, restricted holders' combined portion, proportion belonging to restricted people]
    varies: true
    rule: the combined interest of restricted persons in the account is {}
    unit: "{}%"
    range: [1, 32]
    step: 1
    says:
      - "restricted persons have a combined interest of {value} in {account}"
      - "taken together, restricted persons are entitled to {value} of the gains and losses of {account}"
      - "a look-through of {account} traced {value} of it, in total, to restricted persons"
    sums:
      - "only two restricted persons have interests in {account}, one with {a} and the other with {b}"
    shares:
      - "restricted persons hold {part} of the {whole} equal units into which {account} is divided"
  account_type:
    type: category
    kind: customer type
    name: what type of account it is
    aliases: [account type, kind of investor, whether it is a registered fund or an ERISA plan, whether it is a common trust fund or an insurance account, whether the holder is a listed company, exempt entity category, what sort of entity the buyer is, investor category, nature of the account holder]
    rule: the account is that of {}
    values:
      fund:
        label: a registered investment company
        says:
          - "{account} belongs to an unlisted fund that is registered as an investment company"
          - "the holder of {account} is a registered investment company whose shares trade on no exchange"
      trust:
        label: a common trust fund
        says:
          - "{account} belongs to an unlisted, unregistered common trust fund"
          - "the holder of {account} is a common trust fund in which a bank pools the personal trusts it administers"
      insurance:
        label: an insurer's policy fund
        says:
          - "{account} belongs to an unlisted insurer's policy fund, which is not a registered investment company"
          - "the holder of {account} is an unregistered policy fund in which a privately held insurer invests premiums"
      listed:
        label: an exchange-listed operating company other than a broker-dealer
        says:
          - "{account} belongs to an exchange-listed manufacturing company that is not itself a broker-dealer"
          - "the holder of {account} is a company listed on a stock exchange whose own business is solely running hotels"
      plan:
        label: a qualified ERISA plan not sponsored solely by a broker-dealer
        says:
          - "{account} belongs to a qualified ERISA plan whose sponsor is a steelmaker rather than a broker-dealer"
          - "the holder of {account} is a tax-qualified ERISA pension plan that several trucking companies sponsor jointly"
      other:
        says:
          - "{account} belongs to an unlisted property partnership with no investment company registration"
          - "the holder of {account} is an unlisted investor-owned company whose own business is solely farming"
    near:
      - "{account} keeps some of its spare cash in a registered investment company"
  participants:
    type: number
    name: the number of participants in the account
    aliases: [participant count, number of policyholders, number of underlying trust accounts, how many investors take part, 1000-investor test, how many people are in the pool, headcount of beneficiaries, number of members]
    varies: true
    rule: the number of participants in the account is {}
    unit: "{}"
    range: [200, 3000]
    step: 10
    says:
      - "{account} has a total of {value} participants behind it"
      - "the register for {account} lists {value} separate participants in all"
      - "a full count of those who participate in {account} came to {value}"
    sums:
      - "the participants in {account} are {a} based in its home state and {b} based everywhere else"
  affiliate:
    type: boolean
    name: whether the account holder is an affiliate of an underwriter
    aliases: [underwriter affiliation, corporate link to an underwriting firm, common control with an underwriter, affiliate status, ties to an underwriting house, whether the holder is related to an underwriter, same group as an underwriter]
    varies: true
    yes:
      rule: the account holder is an affiliate of an underwriter
      says:
        - "the holder of {account} is an affiliate of a firm that underwrites public offerings"
        - "the holder of {account} is under common control with an underwriter, which makes the two affiliates"
        - "the affiliates of the holder of {account} include a securities underwriting house"
    no:
      rule: the account holder is not an affiliate of an underwriter
      says:
        - "the holder of {account} is not an affiliate of any firm that underwrites public offerings"
        - "no underwriter controls, is controlled by or is otherwise affiliated with the holder of {account}"
        - "the holder of {account} is free of any affiliation with a securities underwriting house"
  held_months:
    type: number
    name: how long the account has held equity in the issuer
    aliases: [holding period, length of prior ownership, when the existing stake was acquired, one-year ownership test, how long it has been a shareholder, when it first invested, tenure as a shareholder]
    rule: the time for which the account has held equity in the issuer, at the offering's effective date, is {}
    unit: "{} month(s)"
    range: [6, 30]
    step: 1
    says:
      - "at the offering's effective date, {account} will have held equity in {issuer} for {value}"
      - "{account} first bought into {issuer} {value} before the offering's effective date and has stayed invested ever since"
      - "the unbroken spell of {account} as a shareholder of {issuer} comes to {value} on the offering's effective date"
  stake_rises:
    type: boolean
    name: whether the sale would raise the account's percentage stake in the issuer
    aliases: [increase in ownership percentage, effect on the existing stake, whether the purchase only offsets dilution, post-offering stake against the earlier level, whether its slice of the company grows, whether it ends up owning a bigger fraction, ownership before and after the IPO]
    yes:
      rule: the sale would raise the account's percentage stake in the issuer above its pre-offering level
      says:
        - "the sale would lift the percentage stake of {account} in {issuer} above its pre-offering level"
        - "with the new shares, {account} would own a larger fraction of {issuer} than ever before"
        - "the allocation would take {account} from its steady 2% of {issuer} up to 3%"
    no:
      rule: the sale would not raise the account's percentage stake in the issuer above its pre-offering level
      says:
        - "the sale would not lift the percentage stake of {account} in {issuer} above its pre-offering level"
        - "even with the new shares, {account} would own a smaller fraction of {issuer} than before the offering"
        - "the allocation would merely keep {account} at its steady 2% of {issuer}"
    near:
      - "the sale would raise the number of {issuer} shares that {account} holds"
  special_terms:
    type: boolean
    name: whether the sale includes special terms
    aliases: [preferential terms, discount or side deal, same terms as other buyers, favorable treatment in the sale, sweetheart deal, perks that other buyers lack, better price or conditions]
    yes:
      rule: the sale gives the account special terms in its favor
      says:
        - "the sale of {issuer} shares to {account} comes with special terms in its favor"
        - "{account} would get its {issuer} shares at a discount that no other buyer receives"
        - "{account} alone among the buyers of {issuer} shares would be given an extra month to pay"
    no:
      rule: the sale gives the account no special terms in its favor
      says:
        - "the sale of {issuer} shares to {account} comes with no special terms in its favor"
        - "{account} would get its {issuer} shares at the public price, with no discount, privilege or side benefit"
        - "in buying {issuer} shares, {account} would enjoy zero advantages over any other buyer in the offering"
  lock_up:
    type: boolean
    name: whether the new shares are locked up for three months
    aliases: [lock-up, resale restriction, three-month transfer ban, whether the shares can be sold right away, lockup agreement, promise not to resell, ban on flipping the shares]
    yes:
      rule: the new shares are locked up for at least three months
      says:
        - "the new {issuer} shares for {account} would be locked up for three months"
        - "{account} could not sell, transfer or pledge its new {issuer} shares for half a year"
        - "{account} has bound itself to keep the new {issuer} shares, unsold and unpledged, for four months"
    no:
      rule: the new shares are not locked up for at least three months
      says:
        - "the new {issuer} shares for {account} would not be locked up at all"
        - "{account} would be free to sell its new {issuer} shares on the first day of trading"
        - "every limit on {account} reselling the new {issuer} shares would end after thirty days"
    near:
      - "the directors of {issuer} have agreed to lock up their own shares for six months"
    planned:
      - "{firm} had put a request for a three-month lock-up on the agenda for a call with {account}"
  representation_age:
    type: number
    name: the age of the latest eligibility representation
    aliases: [date of the last representation, when eligibility was last certified, annual IPO certification, whether the representation is current, how old the eligibility letter is, when the eligibility form was last signed, date of the latest attestation]
    rule: the age of the account's latest eligibility representation is {}
    unit: "{} month(s)"
    range: [2, 24]
    step: 1
    says:
      - "the latest eligibility representation from {account} is {value} old"
      - "{firm} last obtained a self-declared eligibility representation from {account} {value} ago"
      - "it has been {value} since {account} most recently signed or renewed an eligibility representation for {firm}"
    near:
      - "{account} last updated its tax forms with {firm} {value} ago"

rule:
  title: Sales of new issues to restricted persons
  status: superseded
  citation: FINRA Rule 5130
  version: Text from before the amendments of 1 January 2020
  source: "Opened: old unofficial copy at github.com/creativecutezealot/ClickIPO-RN, App/Containers/RestrictedPersonView.js, commit a98865af"
  simplified: >-
    Left out: who is a restricted person, the issuer-directed, stand-by and foreign-fund routes, and the exemptions for state
    plans, church plans and charities. The condition that a trust or insurance fund is not mainly for restricted persons
    is taken as met, and its accounts or policyholders are called participants. The account is given as an existing
    shareholder that has made a representation at some time. The anti-dilution route compares the stake with its
    pre-offering level, where the rule uses the level three months before filing.
  question: "May {firm} sell the new issue to {account}?"
  definitions:
    exempt:
      holds: the account is exempt
      fails: the account is not exempt
      when:
        any:
          - account_type is fund or plan
          - all: [account_type is trust or insurance, participants >= 1000]
          - all: [account_type is listed, not affiliate]
    anti_dilution:
      holds: the anti-dilution exception applies
      fails: the anti-dilution exception does not apply
      when:
        all: [held_months >= 12, not stake_rises, not special_terms, lock_up]
  cases:
    - outcome: barred
      when:
        all: [restricted_share > 10, not exempt, not anti_dilution]
    - outcome: allowed only after a fresh representation
      when: representation_age > 12
  otherwise: allowed now
  examples:
    - why: Exactly 10% is within the limit, and a representation exactly 12 months old is still good.
      given: {restricted_share: 10, representation_age: 12}
      outcome: allowed now
    - why: A trust fund with exactly 1,000 participants is exempt, but still needs a current representation.
      given: {account_type: trust, participants: 1000, representation_age: 13}
      outcome: allowed only after a fresh representation
    - why: An underwriter's affiliate cannot use the listed company exemption, and a rising stake is not anti-dilution.
      given: {restricted_share: 11, account_type: listed, affiliate: yes, stake_rises: yes}
      outcome: barred
    - why: With a full year of ownership, the anti-dilution route turns on the lock-up alone.
      given: {restricted_share: 25, account_type: other, held_months: 12, stake_rises: no, special_terms: no, representation_age: 4}
      needed: [lock_up]
