format: 1
area: US equities and options
matter: trade

names:
  exchange: "the {word} Exchange"
  member: ["{word} Trading", "{word} Partners"]
  security: "{ticker}"
  trade: "execution {number}"

intro:
  - "{exchange} is checking the access fee for {trade}, in which its member {member} took a quote displayed there in {security}"
  - "this review covers the fee that {exchange} charges its member {member} for {trade}, a trade against a quote on its book in {security}"

background:
  - "{exchange} publishes its holiday calendar each October"
  - "{member} connects to {exchange} from a data centre in New Jersey"
  - "the issuer of {security} has its head office in Ohio"
  - "the record of {trade} is held in the surveillance archive"
  - "{member} sent two delegates to the annual market structure conference"
  - "the finance team at {exchange} closes its books on the fifth working day"

facts:
  nms_stock:
    type: boolean
    name: whether the security is an NMS stock
    aliases: [NMS status, type of security, national market system classification, whether the symbol is an NMS stock, what kind of stock it is, security classification, whether the ticker is a national market system stock]
    yes:
      rule: the security is an NMS stock
      says:
        - "{security} is an NMS stock for regulatory purposes"
        - "the security master correctly places {security} among the NMS stocks"
        - "the list of NMS stocks for the trade date includes {security}"
    no:
      rule: the security is not an NMS stock
      says:
        - "{security} falls outside the definition of an NMS stock"
        - "the security master correctly classes {security} as a non-NMS security"
        - "the complete list of NMS stocks for the trade date omits {security}"
  best_quote:
    type: boolean
    name: whether the quote was the exchange's best bid or offer
    aliases: [top of book or depth, BBO status, rank of the quote in the book, whether a better quote was showing, whether the quote was at the inside, whether it was the top quote, whether the quote was at the touch]
    yes:
      rule: the quote taken was the exchange's best bid or offer
      says:
        - "the quote taken in {trade} was the best offer on {exchange}"
        - "no bid on {exchange} was higher than the bid that was hit in {trade}"
        - "{trade} took a quote from the very top price level of the book"
    no:
      rule: the quote taken was not the exchange's best bid or offer
      says:
        - "the quote taken in {trade} was two price levels away from the top of the book"
        - "the bid hit in {trade} was lower than the best bid that {exchange} was publishing"
        - "{trade} took a depth quote, ranked behind the best price on the same side at {exchange}"
  price:
    type: number
    name: the price of the quote
    aliases: [quote price, share price, whether the quote was sub-dollar, execution price per share, what the stock traded at, whether the stock was under a dollar, trade price]
    rule: the price of the quote is {}
    unit: "${}"
    range: [0.1, 6]
    step: 0.05
    says:
      - "the quote taken in {trade} was priced at {value} a share"
      - "the quote in {security} that {member} took in {trade} stood at {value} per share"
      - "the per-share price on the quote behind {trade} was {value}"
  share_fee:
    type: number
    name: the per-share fee for quotes of $1 or more
    aliases: [per-share take fee, access fee per share, fee in mils, charge per share for dollar-and-above quotes, cents charged per share, taker charge per share, per-share removal rate]
    rule: the exchange's total per-share fee for taking quotes of $1 or more is {}
    unit: "${}"
    range: [0.0002, 0.005]
    step: 0.0001
    says:
      - "the tariff of {exchange} sets an all-in charge of {value} a share for taking quotes of $1 or more"
      - "for quotes priced from $1 upward, the price list at {exchange} shows total access fees of {value} per share"
      - "whenever a quote is at least $1, {exchange} charges takers {value} a share in all"
    sums:
      - "for quotes of $1 or more, {exchange} lists just two per-share charges, {a} for removal and {b} for processing"
  percent_fee:
    type: number
    name: the percentage fee for quotes under $1
    aliases: [sub-dollar fee rate, fee as a percentage of the price, ad valorem rate, percentage charge on low-priced quotes, penny-stock fee rate, percent of value charged, sub-dollar taker charge]
    rule: the exchange's total fee for taking quotes under $1, as a percentage of the price, is {}
    unit: "{}%"
    range: [0.02, 0.5]
    step: 0.01
    says:
      - "the tariff of {exchange} sets an all-in charge of {value} of the price for taking quotes under $1"
      - "for quotes priced below $1, the price list at {exchange} shows total access fees of {value} of the price"
      - "whenever a quote is less than $1, {exchange} charges takers {value} of the quoted price in all"
    sums:
      - "for quotes under $1, {exchange} lists just two charges on the price, {a} for removal and {b} for processing"
  amended:
    type: boolean
    name: whether the 2024 amendments applied on the trade date
    aliases: [which version of the cap applies, old or new caps, trade date against the compliance date, whether the lower caps were in force, whether the new limits had taken effect, when the trade happened, effective date of the amendments]
    yes:
      rule: the 2024 amendments applied on the trade date
      says:
        - "{trade} took place after the 2024 amendments had begun to apply"
        - "the caps adopted in 2024 had already replaced the earlier ones by the date of {trade}"
        - "{trade} is dated a month after exchanges had to start complying with the 2024 caps"
    no:
      rule: the 2024 amendments did not yet apply on the trade date
      says:
        - "{trade} took place before the 2024 amendments began to apply"
        - "the earlier caps had yet to give way to the 2024 ones on the date of {trade}"
        - "{trade} is dated months ahead of the day on which the 2024 caps first bind exchanges"
  affiliate:
    type: boolean
    name: whether the member is an affiliate of the exchange
    aliases: [member affiliation, common ownership, related-party status, whether the two are in the same corporate group, whether the member and exchange share an owner, sister company status, corporate ties to the exchange]
    varies: true
    yes:
      rule: the member is an affiliate of the exchange
      says:
        - "{member} is one of the affiliates of {exchange}"
        - "one parent company wholly owns both {member} and {exchange}"
        - "{member} belongs to the same corporate group as {exchange}"
    no:
      rule: the member is not an affiliate of the exchange
      says:
        - "{member} and {exchange} have no tie of ownership or control, direct or indirect"
        - "{member} is owned and controlled entirely independently of {exchange} and its group"
        - "{member} is unaffiliated with {exchange} in every respect"
  manual_billing:
    type: boolean
    name: whether the fee was entered on the invoice by hand
    aliases: [manual billing, how the invoice line was produced, hand-keyed charge, automatic or manual invoicing, whether a clerk typed in the charge, whether the bill was automated, manual invoice entry]
    yes:
      rule: the fee was entered on the invoice by hand
      says:
        - "a billing clerk typed the fee for {trade} onto the invoice"
        - "the invoice line for {trade} was keyed in manually"
        - "the charge for {trade} was put on the invoice by a person and not by software"
    no:
      rule: the fee was not entered on the invoice by hand
      says:
        - "the billing engine posted the fee for {trade} with no human input"
        - "the invoice line for {trade} was produced entirely automatically"
        - "software alone placed the charge for {trade} on the invoice"
  dispute:
    type: boolean
    name: whether the member has an open dispute with the exchange
    aliases: [pending dispute, unresolved disagreement, outstanding member complaint, dispute status, ongoing quarrel, whether the two are at odds, unsettled conflict with the exchange]
    varies: true
    yes:
      rule: the member has an open dispute with the exchange
      says:
        - "{member} and {exchange} are in an open dispute over rack space"
        - "a disagreement between {member} and {exchange} about a data licence has not been resolved"
        - "{member} is still contesting a decision by {exchange} about its cabling"
    no:
      rule: the member has no open dispute with the exchange
      says:
        - "nothing is currently in dispute between {member} and {exchange}"
        - "{member} has no unresolved disagreement of any kind with {exchange}"
        - "relations between {member} and {exchange} are at present entirely free of disputes"
  market_maker:
    type: boolean
    name: whether the member is a registered market maker
    aliases: [market maker registration, MM status, liquidity provider appointment, whether the member makes markets, whether the member is a designated dealer, market-making role, registered liquidity provider]
    varies: true
    yes:
      rule: the member is a registered market maker
      says:
        - "{member} is a registered market maker on {exchange}"
        - "{member} holds a current registration to make markets in several funds"
        - "the register of market makers at {exchange} includes {member}"
    no:
      rule: the member is not a registered market maker
      says:
        - "{member} holds no market maker registration on any venue"
        - "{member} is absent from every register of market makers"
        - "{member} is registered solely as an order-entry firm, without any market-making role anywhere"

rule:
  title: Access fee cap
  status: law
  citation: Regulation NMS Rule 610(c), 17 CFR 242.610
  version: Both the earlier caps and those adopted in 2024, with a fact that says which applied
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.610, before and after the 2024 amendments."
  simplified: "Only an exchange's own quotes are covered, and the protected-quote limb is folded into the best bid or offer limb. Fees are read from the two lines of the exchange's tariff. Left out: association quotes, fair-access terms, locked and crossed quotes, the 610(d) rule that fees be knowable at execution, and the calendar for the 2024 caps. The pricing review is a fictional policy."
  question: "How does the fee for {trade} stand under the cap?"
  definitions:
    over_earlier:
      holds: the fee exceeds the earlier cap
      fails: the fee does not exceed the earlier cap
      when:
        any:
          - all: [price >= 1, share_fee > 0.003]
          - all: [price < 1, percent_fee > 0.3]
    over_amended:
      holds: the fee exceeds the 2024 cap
      fails: the fee does not exceed the 2024 cap
      when:
        any:
          - all: [price >= 1, share_fee > 0.001]
          - all: [price < 1, percent_fee > 0.1]
  cases:
    - outcome: the cap does not apply
      when:
        any: [not nms_stock, not best_quote]
    - outcome: over the cap
      when:
        any:
          - all: [not amended, over_earlier]
          - all: [amended, over_amended]
    - outcome: allowed, but goes to the pricing committee
      firm_policy: true
      when:
        any:
          - all: [affiliate, manual_billing]
          - all: [dispute, market_maker]
  otherwise: within the cap with no further step
  examples:
    - why: The cap does not reach quotes behind the best bid or offer.
      given: {best_quote: no}
      outcome: the cap does not apply
    - why: A quote of exactly $1 takes the per-share cap, and a fee of exactly $0.003 is within the earlier one.
      given: {nms_stock: yes, best_quote: yes, amended: no, price: 1.00, share_fee: 0.003, affiliate: no, dispute: no}
      outcome: within the cap with no further step
    - why: A sub-dollar fee of 0.2% exceeds the 2024 cap of 0.1%.
      given: {nms_stock: yes, best_quote: yes, amended: yes, price: 0.5, percent_fee: 0.2}
      outcome: over the cap
    - why: A fee of $0.001 is within both caps, and the policy picks up an affiliate billed by hand.
      given: {nms_stock: yes, best_quote: yes, price: 3, share_fee: 0.001, affiliate: yes, manual_billing: yes}
      outcome: allowed, but goes to the pricing committee
    - why: A fee of $0.002 lies between the two caps, so the version decides.
      given: {nms_stock: yes, best_quote: yes, price: 3, share_fee: 0.002, affiliate: no, dispute: no}
      needed: [amended]
