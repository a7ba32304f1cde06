format: 2
area: Derivatives and Treasuries

names:
  firm: ["{word} Energy", "{word} Resources", "{word} Holdings"]

intro:
  - "{firm} is working out its status under the swap dealer definition for a 12-month review period that has ended"
  - "counsel has been asked how the swap dealer definition applies to {firm} on the figures for a completed 12-month review period"

background:
  - "{firm} keeps its swap confirmations in an electronic archive"
  - "the audit committee of {firm} will receive the conclusion of the review"
  - "{firm} holds a current legal entity identifier"
  - "{firm} uses an outside law firm to negotiate its master agreements"
  - "the middle office of {firm} reports to the chief financial officer"
  - "{firm} values its open swaps with prices from an independent vendor"
  - "the swaps of {firm} are denominated in US dollars"
  - "{firm} has a revolving credit facility with a syndicate of banks"
  - "{firm} licenses its risk reporting software from an outside vendor"
  - "the board of {firm} approves its risk management policy once a year"
  - "{firm} screens each new counterparty against sanctions lists"
  - "{firm} prepares its accounts under US generally accepted accounting principles"
  - "staff who enter into swaps for {firm} are separate from those who confirm them"
  - "{firm} posts cash when a swap calls for collateral"

facts:
  registration:
    type: category
    kind: capacity
    name: where the firm stands on registering with the CFTC
    aliases: [registration status, voluntary registration, whether an application has been filed, pending CFTC application, whether the firm has registered, whether the firm has signed up with the CFTC, whether it has applied for a dealer license, registered or applicant or neither]
    rule: the firm is {}
    values:
      registered:
        label: voluntarily registered as a swap dealer
        says:
          - "{firm} chose to register as a swap dealer, and the registration is in effect"
          - "{firm} holds a swap dealer registration that it took out of its own accord"
      applied:
        label: awaiting a decision on a complete application to register
        says:
          - "{firm} is not yet registered, and has filed a complete swap dealer application that is still undecided"
          - "a complete first registration application from {firm} is lodged but has yet to be granted or refused"
      neither:
        says:
          - "{firm} has never registered as a swap dealer or applied to do so"
          - "{firm} is unregistered and has submitted no registration application of any kind"
    near:
      - "the treasurer of {firm} previously worked for a registered swap dealer"
  holds_out:
    type: boolean
    name: whether the firm holds itself out as a dealer in swaps
    aliases: [holding out, how the firm advertises itself, self-description as a dealer, marketing claims, whether the firm calls itself a dealer, whether it promotes itself as a dealer, how the firm presents itself]
    varies: true
    yes:
      rule: the firm holds itself out as a dealer in swaps
      says:
        - "{firm} holds itself out to prospects as a dealer in swaps"
        - "the website of {firm} advertises it as a dealer in swaps"
        - "{firm} calls itself a dealer in swaps in the brochures it hands out"
    no:
      rule: the firm does not hold itself out as a dealer in swaps
      says:
        - "{firm} never presents itself to anyone as a dealer in swaps"
        - "nothing that {firm} says or publishes suggests that it is a dealer in swaps"
        - "{firm} avoids any claim, express or implied, to be a dealer in swaps"
    near:
      - "the website of {firm} advertises it as a dealer in physical fuels"
  activity:
    type: category
    kind: capacity
    name: whether the firm makes markets in swaps or enters into them as a regular business
    aliases: [nature of the swap activity, market making, swaps as a regular line of business, two-way quoting, swap business model, whether swaps are a core or incidental business, whether the firm quotes both sides, whether it routinely writes swaps]
    varies: true
    rule: the firm is {}
    values:
      market_maker:
        label: a market maker in swaps
        says:
          - "{firm} makes a market in swaps every trading day"
          - "{firm} quotes two-way swap prices as a market maker on an anonymous platform"
      regular:
        label: otherwise in the regular business of entering into swaps
        says:
          - "{firm} makes no markets but regularly enters into swaps as a business of its own"
          - "writing swaps is a regular line of business for {firm}, though it never acts as a market maker"
      incidental:
        says:
          - "{firm} neither makes markets in swaps nor enters into them as a regular business"
          - "swaps are merely incidental for {firm}, which has no regular swap business and makes no markets"
    near:
      - "{firm} quotes two-way prices for physical fuel every trading day"
  reputation:
    type: boolean
    name: whether the firm is commonly known in the trade as a dealer
    aliases: [market reputation, how peers regard the firm, industry perception, known as a dealer, whether others see the firm as a dealer, what the market thinks of the firm, standing in the industry]
    varies: true
    yes:
      rule: the firm is commonly known in the trade as a dealer in swaps
      says:
        - "{firm} is commonly known in the trade as a dealer in swaps"
        - "rightly or wrongly, most market participants regard {firm} as a dealer in swaps"
        - "{firm} has an industry-wide reputation as a dealer in swaps"
    no:
      rule: the firm is not commonly known in the trade as a dealer in swaps
      says:
        - "hardly anyone in the trade thinks of {firm} as a dealer in swaps"
        - "{firm} has no reputation in the market as a dealer in swaps"
        - "rightly or wrongly, market participants all regard {firm} as something other than a dealer in swaps"
    near:
      - "{firm} is commonly known in the trade as a supplier of physical commodities"
  notional:
    type: number
    name: the overall gross notional amount of the group's swaps in the review period
    aliases: [aggregate gross notional, AGNA, total swap volume, 12-month notional with all counterparties, overall notional including affiliates, how much swap business the group did in all, face value of all swaps, size of the year's total swaps]
    rule: the gross notional amount of all swaps entered into by the firm and its affiliates in the review period is {}
    unit: "${}"
    range: [500000000, 20000000000]
    step: 50000000
    says:
      - "{firm} and its affiliates entered into swaps with a total gross notional amount of {value} in the review period"
      - "across all counterparties, new swaps of {firm} and its affiliates came to {value} gross notional in the review period"
      - "the whole review period's swap volume for {firm}, affiliates included, was {value} in gross notional"
    sums:
      - "in the review period, {firm} entered into {a} gross notional of swaps overall and its only affiliate another {b}"
    near:
      - "the budget of {firm} for the coming year assumes new swaps of {value} gross notional, affiliates included"
  special_notional:
    type: number
    name: how much of the swap volume was with special entities
    aliases: [special entity notional, swaps with special entities, special-entity exposure, volume with governments and pension plans, swaps done with municipalities and pensions, amount traded with public bodies, face value of special entity swaps]
    rule: the part of the group's gross notional in the review period that was with special entities, such as governments and pension plans, is {}
    unit: "${}"
    range: [1000000, 80000000]
    step: 500000
    says:
      - "{firm} and its affiliates did {value} gross notional of swaps with special entities in the review period"
      - "special entities accounted for {value} of the gross notional that {firm} and its affiliates traded in the review period"
      - "counting affiliates, the special-entity swaps of {firm} in the review period totaled {value} gross notional"
    sums:
      - "the only special-entity swaps of {firm} and its affiliates in the review period had gross notionals of {a} and {b}"
    near:
      - "a competitor of {firm} did {value} gross notional of swaps with special entities in the same period"
  earlier_breach:
    type: boolean
    name: whether the firm went over a limit in an earlier period
    aliases: [prior breach, earlier threshold excess, history of exceeding the limits, first-time breach, whether it has exceeded a cap before, past violation of the thresholds, previous overshoot]
    yes:
      rule: the firm went over a de minimis limit in an earlier period
      says:
        - "{firm} went over a de minimis limit in a period before the one under review"
        - "two years before the review period began, {firm} breached one of the de minimis limits"
        - "{firm} failed to stay inside the de minimis limits in one 12-month period well before this one"
    no:
      rule: the firm never went over a de minimis limit in an earlier period
      says:
        - "{firm} stayed within both de minimis limits in every period before the one under review"
        - "leaving the review period aside, {firm} has never exceeded either de minimis limit"
        - "all periods earlier than the one under review show {firm} under both de minimis limits"
    near:
      - "well before the review period, {firm} once went over an internal credit limit for one counterparty"
  window_over:
    type: boolean
    name: whether two months have passed since the month in which the review period ended
    aliases: [time since the review period ended, two-month window, end date of the review period, whether the two months have run out, months elapsed, how long ago the period closed, whether the grace deadline has expired, when the review period finished]
    yes:
      rule: two months or more have passed since the end of the month in which the review period ended
      says:
        - "the review period for {firm} ended a full five months ago"
        - "three whole calendar months have gone by since the month in which the review period of {firm} closed"
        - "{firm} is now in the fourth calendar month after the one in which its review period ended"
    no:
      rule: less than two months have passed since the end of the month in which the review period ended
      says:
        - "the review period for {firm} ended only ten days ago"
        - "the review period of {firm} closed on the last day of last month"
        - "just six weeks have gone by since the review period of {firm} came to an end"

rule:
  title: Swap dealer de minimis exception
  status: law
  citation: 17 CFR 1.3, "swap dealer", paragraph (4)
  version: eCFR text with the $8 billion threshold, as copied at commit 1689b3dc
  source: >-
    Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 1.3. That the grace period is only for a firm that had been
    within the exception until then is from memory.
  simplified: >-
    Every swap counts, so the exclusions for non-dealing swaps, majority affiliates, physical hedges, loan-related swaps,
    floor traders and utility swaps are left out, as is cross-border counting. Affiliates means those under common control.
    Any breach is dated to the end of the review period, and any earlier breach is taken to have used up the grace period.
  question: "What is the status of {firm} today?"
  definitions:
    dealing:
      holds: the firm is dealing
      fails: the firm is not dealing
      when:
        any: [holds_out, activity is market_maker or regular, reputation]
  cases:
    - outcome: a swap dealer
      when: registration is registered
    - outcome: outside the definition as a non-dealer
      when: not dealing
    - outcome: within the de minimis exception
      when:
        all: [notional <= 8000000000, special_notional <= 25000000]
    - outcome: in the grace period
      when:
        none: [registration is applied, window_over, earlier_breach]
  otherwise: a swap dealer
  examples:
    - why: Voluntary registration makes a dealer, whatever the volumes.
      given: {registration: registered}
      outcome: a swap dealer
    - why: Volume does not matter to a firm that meets no dealing limb.
      given: {registration: neither, holds_out: no, activity: incidental, reputation: no, notional: 15000000000}
      outcome: outside the definition as a non-dealer
    - why: Both limits include their boundary.
      given: {registration: neither, holds_out: yes, notional: 8000000000, special_notional: 25000000}
      outcome: within the de minimis exception
    - why: A first breach of the special entity limit leaves two months of grace.
      given: {registration: neither, activity: market_maker, special_notional: 25500000, earlier_breach: no, window_over: no}
      outcome: in the grace period
    - why: A complete application ends the grace period early.
      given: {registration: applied, reputation: yes, notional: 9000000000, window_over: no}
      outcome: a swap dealer
    - why: The overall limit is met, so the special entity limit decides.
      given: {registration: neither, activity: regular, notional: 2000000000, window_over: yes}
      needed: [special_notional]
