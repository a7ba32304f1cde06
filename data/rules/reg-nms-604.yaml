format: 2
area: US equities and options
matter: trade

names:
  firm: ["{word} Securities", "{word} Markets"]
  sender: "the {word} account"
  stock: "{ticker}"
  order: "order {number}"

intro:
  - "{firm}, a market maker in {stock}, has received {order}, a round-lot limit order in that stock placed by {sender}"
  - "{sender} sent {order}, a round-lot limit order in {stock}, to {firm}, which publishes quotes as a market maker in the stock"

background:
  - "{firm} reviews its written supervisory procedures once a year"
  - "{sender} receives trade confirmations through an online portal"
  - "the issuer of {stock} runs a chain of garden centers"
  - "{order} reached {firm} electronically and was time-stamped on receipt"
  - "{firm} clears its trades in {stock} through another firm"
  - "{order} was entered as good for the day only"
  - "{firm} has made a market in {stock} for several years"
  - "the order management system at {firm} is licensed from an outside vendor"
  - "{sender} has been sending orders to {firm} for about three years"
  - "the risk function at {firm} sets an overnight position limit for {stock}"
  - "the desk supervisor at {firm} samples incoming limit orders every day"
  - "the issuer of {stock} has a single class of common stock"
  - "{firm} holds standing settlement instructions for {sender}"
  - "{firm} synchronizes its order clocks every morning before the open"

facts:
  nms_stock:
    type: boolean
    kind: instrument type
    name: whether the stock is an NMS stock
    aliases: [NMS status, NMS or OTC equity, national market system classification, type of security, whether the shares are exchange-listed, Reg NMS coverage of the symbol]
    yes:
      rule: the stock is an NMS stock
      says:
        - "{stock} meets the definition of an NMS stock"
        - "reference data at {firm} rightly carries {stock} in the NMS stock universe"
        - "{stock} is one of the NMS stocks that {firm} trades"
    no:
      rule: the stock is not an NMS stock
      says:
        - "{stock} is an over-the-counter equity that lacks NMS stock status"
        - "reference data at {firm} rightly carries {stock} outside the NMS stock universe"
        - "{stock} is one of the non-NMS equities that {firm} trades"
    near:
      - "the issuer of {stock} files annual reports with the SEC"
  customer:
    type: boolean
    kind: customer type
    name: whether the sender is a customer rather than a broker-dealer
    aliases: [customer status, customer or broker-dealer order, type of account holder, who owns the account, whether a client or another broker placed it, investor or dealer]
    yes:
      rule: the sender is a customer, meaning anyone other than a broker or dealer
      says:
        - "{sender} is held by a customer that is neither a broker nor a dealer"
        - "{sender} belongs to a private investor with no brokerage or dealing business"
        - "the holder of {sender} is a university endowment that never acts as broker or dealer"
    no:
      rule: the sender is a broker or dealer, and so not a customer
      says:
        - "{sender} is the proprietary account of another broker-dealer"
        - "{sender} belongs to a securities dealer trading for its own book"
        - "the holder of {sender} is a registered broker investing its own capital"
    near:
      - "the sales staff of {firm} refer to everyone who sends them orders, {sender} included, as a client"
  limit_price:
    type: category
    name: how the limit price compares with the firm's quote
    aliases: [limit price versus the firm's quote, whether the order improves the firm's quote, order price, price aggressiveness, whether the limit beats or matches the market maker's price, limit relative to the desk's bid or offer]
    rule: the limit price is {}
    values:
      better:
        label: better than the firm's quote
        says:
          - "the limit on {order} improves on the price that {firm} is quoting on the same side"
          - "{order} bids two cents more than the current bid of {firm}"
          - "{order} offers to sell a cent below the current offer of {firm}"
      equal:
        label: equal to the firm's quote
        says:
          - "the limit on {order} exactly matches the price that {firm} is quoting on the same side"
          - "{order} bids neither more nor less than the current bid of {firm}"
          - "{order} offers to sell at the very price of the current offer of {firm}"
      worse:
        says:
          - "the limit on {order} is inferior to the price that {firm} is quoting on the same side"
          - "{order} bids three cents less than the current bid of {firm}"
          - "{order} offers to sell five cents above the current offer of {firm}"
    near:
      - "the limit on {order} equals the price at which {stock} closed a week earlier"
  at_national_best:
    type: boolean
    name: whether the firm's quote is at the national best
    aliases: [firm at the NBBO, whether the firm is at the inside market, national best bid or offer, firm's quote against other markets, whether the market maker has the top price in the country, whether any rival quotes better]
    yes:
      rule: the firm's quote on the order's side equals the national best
      says:
        - "the quote of {firm} on the same side as {order} equals the best in the country"
        - "no published quote in the country beats the price {firm} shows on the side of {order}"
        - "{firm} is tied for the best published price nationwide on the side of {order}"
    no:
      rule: the firm's quote on the order's side does not equal the national best
      says:
        - "the quote of {firm} on the same side as {order} trails the country's best by a cent"
        - "a rival publishes a better price than {firm} does on the side of {order}"
        - "{firm} is quoting away from the best price nationwide on the side of {order}"
    near:
      - "{firm} was quoting at the national best in {stock} at the previous day's close"
  size_change:
    type: boolean
    name: whether the order is more than de minimis against the firm's displayed size
    aliases: [de minimis test, materiality of the change in displayed size, size relative to the firm's quote, whether the addition is negligible, whether the order is trivial beside the quoted quantity, whether it adds meaningfully to the amount shown]
    yes:
      rule: the order is more than de minimis (negligible) in relation to the firm's displayed size
      says:
        - "{order} is more than de minimis when set against the size {firm} is displaying"
        - "the quantity of {order} is substantial compared with the size that {firm} displays"
        - "{order} is far from negligible next to the quantity {firm} already shows"
    no:
      rule: the order is only de minimis (negligible) in relation to the firm's displayed size
      says:
        - "{order} is de minimis when set against the size {firm} is displaying"
        - "the quantity of {order} is negligible compared with the size that {firm} displays"
        - "{order} is trivial in proportion to the quantity {firm} already shows"
  handling:
    type: category
    name: what the firm did with the order on receipt
    aliases: [handling on receipt, whether the order was executed immediately, whether the order was routed away, order disposition, whether the order is still resting, whether it was filled straight away, whether it was forwarded elsewhere or held]
    rule: the order was {}
    values:
      executed:
        label: executed by the firm on receipt
        says:
          - "{firm} itself filled {order} in full the moment it arrived"
          - "{order} was completely executed in-house by {firm} upon receipt"
      passed:
        label: passed at once to a venue or market maker that complies with this rule
        says:
          - "{firm} immediately forwarded {order}, unexecuted, to a venue that complies with the display rule"
          - "{order} went straight on, unfilled, from {firm} to another market maker that observes the display rule"
      kept:
        says:
          - "{firm} has kept {order} on its own book, unexecuted, ever since receipt"
          - "{order} has been neither filled nor sent anywhere else since reaching {firm}"
    planned:
      - "before {order} arrived, {firm} had planned to pass that day's limit orders in {stock} straight to another market maker"
  instruction:
    type: category
    name: what the sender asked about display
    aliases: [display instruction, do-not-display request, whether the sender asked for the order to be shown, sender's display preference, whether the client wanted it hidden, request to publish or conceal]
    rule: the sender asked for the order to be {}
    values:
      hide:
        label: kept undisplayed
        says:
          - "{sender} expressly told {firm} to keep {order} out of the public quote"
          - "{order} came with an instruction from {sender} that the market must not see the order"
      show:
        label: displayed
        says:
          - "{sender} expressly told {firm} to put {order} in the public quote"
          - "{order} came with an instruction from {sender} to show the order to the market"
      silent:
        says:
          - "{sender} made no request either way about displaying {order}"
          - "{sender} has never expressed any wish about showing or hiding {order}"
    near:
      - "another account at {firm}, unrelated to {sender}, has a standing instruction that its orders not be displayed"
  all_or_none:
    type: boolean
    name: whether the order is all-or-none
    aliases: [AON condition, whether partial fills are allowed, all-or-nothing restriction, fill condition, whether it must be filled in full, whether it can be executed in pieces]
    yes:
      rule: the order is all-or-none
      says:
        - "{order} was entered with an all-or-none condition attached"
        - "the terms of {order} do not allow a partial fill"
        - "{sender} specified that {order} may trade only in its entirety"
    no:
      rule: the order is not all-or-none
      says:
        - "{order} was entered without any all-or-none condition attached"
        - "the terms of {order} allow partial fills of any amount"
        - "{sender} specified that {order} may be filled in part"
  shares:
    type: number
    name: the number of shares in the order
    aliases: [share count, order quantity, order size in shares, how many shares, number of units ordered, volume on the ticket]
    rule: the order is for {}
    unit: "{} shares"
    range: [500, 25000]
    step: 100
    says:
      - "the full quantity of {order} as entered is {value}"
      - "{sender} placed {order} for a total of {value}"
      - "the ticket for {order} covers {value} of {stock}"
    sums:
      - "{order} is a single order made up solely of {a} for one sub-account and {b} for another"
    near:
      - "the previous order from {sender}, in a different stock, was for {value}"
  value:
    type: number
    name: the market value of the order
    aliases: [order value, dollar amount of the order, notional, what the order is worth, how much money the order represents, principal amount]
    rule: the market value of the order is {}
    unit: "${}"
    range: [20000, 600000]
    step: 1000
    says:
      - "{order} has a total market value of {value}"
      - "the stock covered by {order} is worth {value} at market"
      - "at current market prices the whole of {order} comes to {value}"
    near:
      - "an order in a different stock that {firm} received just before {order} was worth {value}"

rule:
  title: Limit order display rule
  status: law
  citation: Regulation NMS Rule 604, 17 CFR 242.604
  version: Rule 604 as adopted with Regulation NMS, with block size from Rule 600 as amended in 2024 (both datings are from memory)
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.604, and 242.600 for block size."
  simplified: "The firm's role as a market maker and a round-lot limit order are taken as given, so the specialist limb and the odd-lot exception are left out. De minimis is stated as a finding, since the text gives no number. The exceptions for delivery to a venue and to another market maker are merged."
  question: "What must {firm} do about displaying {order}?"
  definitions:
    block:
      holds: the order is of block size
      fails: the order is not of block size
      when:
        any: [shares >= 10000, value >= 200000]
    excepted:
      holds: the order is excepted
      fails: the order is not excepted
      when:
        any:
          - handling is executed or passed
          - instruction is hide
          - all_or_none
          - all:
              - block
              - none: [instruction is show]
    displayable:
      holds: the order is displayable
      fails: the order is not displayable
      when:
        all: [nms_stock, customer, not excepted]
  cases:
    - outcome: show the order's price and size
      when:
        all: [displayable, limit_price is better]
    - outcome: add its size to the existing quote
      when:
        all: [displayable, limit_price is equal, at_national_best, size_change]
  otherwise: no duty to display
  examples:
    - why: Exactly 10,000 shares is a block, and the customer did not ask for display.
      given: {shares: 10000, instruction: silent}
      outcome: no duty to display
    - why: An all-or-none order is excepted.
      given: {all_or_none: yes}
      outcome: no duty to display
    - why: A block that improves the quote must be shown when the customer asks for display.
      given: {nms_stock: yes, customer: yes, handling: kept, instruction: show, all_or_none: no, shares: 20000, limit_price: better}
      outcome: show the order's price and size
    - why: An order below block size that joins the firm's quote at the national best adds its size.
      given: {nms_stock: yes, customer: yes, handling: kept, instruction: silent, all_or_none: no, shares: 9900, value: 199000, limit_price: equal, at_national_best: yes, size_change: yes}
      outcome: add its size to the existing quote
    - why: The order is under 10,000 shares but could still be a block by value.
      given: {nms_stock: yes, customer: yes, handling: kept, instruction: silent, all_or_none: no, shares: 4000, limit_price: better}
      needed: [value]
