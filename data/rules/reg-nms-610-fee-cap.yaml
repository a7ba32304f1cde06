format: 2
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
  - "{member} connects to {exchange} from a data center in New Jersey"
  - "the issuer of {security} makes irrigation equipment"
  - "{exchange} invoices {member} once a month"
  - "{trade} came up in a routine sample drawn by internal audit at {exchange}"
  - "{member} clears its trades on {exchange} through another firm"
  - "{exchange} collects its fees from {member} by direct debit"
  - "{member} has belonged to {exchange} for seven years"
  - "the billing system at {exchange} takes its execution records straight from the matching engine"
  - "{trade} settled on time"
  - "{member} receives a drop copy of every execution from {exchange}"
  - "the legal department of {exchange} will sign off the conclusion on {trade}"
  - "{member} reconciles each invoice from {exchange} with its own trade records"
  - "{exchange} is owned by a holding company that also sells trading technology"
  - "the audit trail for {trade} identifies the trader at {member} who entered the order"

facts:
  nms_stock:
    type: boolean
    kind: instrument type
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
    near:
      - "the issuer of {security} files quarterly reports with the SEC"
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
    near:
      - "the quote taken in {trade} showed more shares than any other on its side of the book at {exchange}"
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
    near:
      - "a security unrelated to {security} that {member} traded on the same day was quoted at {value} a share"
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
    near:
      - "a consultant once proposed that {exchange} charge {value} a share for taking quotes of $1 or more"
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
    near:
      - "a pricing study for {exchange} modeled a fee of {value} of the price for taking quotes under $1"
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
    near:
      - "{trade} took place after the SEC had voted to adopt the 2024 amendments"

rule:
  title: Access fee cap
  status: law
  citation: Regulation NMS Rule 610(c), 17 CFR 242.610
  version: Both the earlier caps and those adopted in 2024, with a fact that says which applied
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.610, before and after the 2024 amendments."
  simplified: "Only an exchange's own quotes are covered, and the protected-quote limb is folded into the best bid or offer limb. Fees are read from the two lines of the exchange's tariff. Left out: association quotes, fair-access terms, locked and crossed quotes, the 610(d) rule that fees be knowable at execution, and the calendar for the 2024 caps."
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
  otherwise: within the cap
  examples:
    - why: The cap does not reach quotes behind the best bid or offer.
      given: {best_quote: no}
      outcome: the cap does not apply
    - why: A quote of exactly $1 takes the per-share cap, and a fee of exactly $0.003 is within the earlier one.
      given: {nms_stock: yes, best_quote: yes, amended: no, price: 1.00, share_fee: 0.003}
      outcome: within the cap
    - why: A sub-dollar fee of 0.2% exceeds the 2024 cap of 0.1%.
      given: {nms_stock: yes, best_quote: yes, amended: yes, price: 0.5, percent_fee: 0.2}
      outcome: over the cap
    - why: A fee of $0.001 is within both caps.
      given: {nms_stock: yes, best_quote: yes, price: 3, share_fee: 0.001}
      outcome: within the cap
    - why: A fee of $0.002 lies between the two caps, so the version decides.
      given: {nms_stock: yes, best_quote: yes, price: 3, share_fee: 0.002}
      needed: [amended]
