format: 2
area: US equities and options
matter: trade

names:
  issuer: ["{word} Industries", "{word} Corporation"]
  purchase: "purchase {number}"

intro:
  - "counsel is reviewing {purchase}, an open-market repurchase by {issuer} of its own common stock"
  - "{issuer} bought back some of its common stock in the market in {purchase}, which is now under review"

background:
  - "the board of {issuer} approved the buyback program by unanimous vote"
  - "{issuer} holds the stock from {purchase} in treasury"
  - "{issuer} describes its buyback program in each quarterly report"
  - "the assistant treasurer of {issuer} reconciled {purchase} to the bank statement"
  - "{issuer} recently changed its transfer agent"
  - "{issuer} is incorporated in Delaware and based in Oregon"
  - "{issuer} makes pumps and valves for water utilities"
  - "{issuer} uses repurchased stock to meet awards under its employee share plan"
  - "{purchase} settled on the standard cycle without any break"
  - "internal audit at {issuer} picked {purchase} at random for testing"
  - "the credit agreement of {issuer} permits it to repurchase stock"
  - "{issuer} pays a regular quarterly dividend alongside its buybacks"
  - "the tax department of {issuer} has logged {purchase} for its excise tax return"
  - "the audit committee of {issuer} will receive counsel's note on {purchase}"

facts:
  one_broker:
    type: boolean
    name: whether the issuer used only one broker that day
    aliases: [single broker condition, number of brokers used, one broker or several, how many dealers handled the solicited bids, whether more than one brokerage house was buying, just one firm placing the bids, multiple brokers on the same day]
    yes:
      rule: the issuer used only one broker for the day's solicited bids and purchases
      says:
        - "{issuer} used only one broker for all solicited bidding and buying on the day of {purchase}"
        - "on the day of {purchase}, a single brokerage house handled everything that {issuer} did in its own stock"
        - "no second broker bid or bought for {issuer} at any time on the day of {purchase}"
    no:
      rule: the issuer used more than one broker for the day's solicited bids and purchases
      says:
        - "{issuer} used more than one broker to place solicited bids on the day of {purchase}"
        - "on the day of {purchase}, two brokerage houses were each soliciting sellers with bids on behalf of {issuer}"
        - "{issuer} spread its solicited bids across three different brokers on the day of {purchase}"
    near:
      - "a single broker handled all the buying for {issuer} under its previous buyback program"
  timing:
    type: category
    name: when in the trading day the purchase was made
    aliases: [time of the purchase, time of day, whether it was the opening trade, minutes before the close, timing condition, what time the trade was done, how near the end of the session it was executed, whether it was the first print of the morning]
    rule: the purchase was {}
    values:
      opening:
        label: the opening trade of the day
        says:
          - "{purchase} was the day's opening trade in the stock, at the morning bell"
          - "the stock's very first trade of the day, as the session began, was {purchase}"
      last_ten:
        label: made in the last 10 minutes before the close
        says:
          - "{purchase} went through four minutes before the close, hours after the stock first traded that day"
          - "{purchase} was executed with seven minutes of the session left, long after the day's opening trade"
      last_thirty:
        label: made between 30 and 10 minutes before the close
        says:
          - "{purchase} went through twenty minutes before the close, hours after the stock first traded that day"
          - "{purchase} was executed with a quarter of an hour of the session left, long after the day's opening trade"
      midday:
        says:
          - "{purchase} went through three hours before the close, well after the day's opening trade"
          - "{purchase} was executed with 45 minutes of the session left, long after the stock first traded that day"
  float:
    type: number
    name: the issuer's public float
    aliases: [public float value, free float, market value of stock held by non-affiliates, float size, worth of the stock in public hands, how big the company's publicly held stock is, publicly traded market cap]
    varies: true
    rule: the issuer's public float is {}
    unit: "${}"
    range: [40000000, 450000000]
    step: 5000000
    says:
      - "the public float of {issuer} is worth {value}"
      - "the stock of {issuer} that is in public hands has a market value of {value}"
      - "{issuer} reports {value} as the value of its public float"
    sums:
      - "the public float of {issuer} consists entirely of {a} held by institutions and {b} held by retail investors"
    near:
      - "the closest listed competitor of {issuer} has a public float of {value}"
  above_bid:
    type: boolean
    name: whether the price was above the best independent bid
    aliases: [price against the highest independent bid, best bid at the time, bid comparison, whether the issuer outbid the market, whether it paid more than the top outside bid, price versus the highest unaffiliated bidder, prevailing bid quote]
    yes:
      rule: the price was above the best independent bid
      says:
        - "{purchase} was priced above the best independent bid at the time"
        - "in {purchase}, {issuer} paid two cents more than the highest bid from any independent party"
        - "no independent bid was as high as the price paid in {purchase}"
    no:
      rule: the price was at or below the best independent bid
      says:
        - "{purchase} was priced no higher than the best independent bid at the time"
        - "in {purchase}, {issuer} paid exactly what the highest independent bidder was offering to pay"
        - "an independent bid standing at the time matched the price paid in {purchase}"
    near:
      - "{purchase} was priced below the stock's closing bid on the previous trading day"
  above_last:
    type: boolean
    name: whether the price was above the last independent sale
    aliases: [price against the last independent transaction, last sale price, most recent independent trade, last print comparison, whether it paid more than the previous outside trade, price versus the preceding unaffiliated trade, uptick from the prior print]
    yes:
      rule: the price was above the last independent sale price
      says:
        - "{purchase} was priced above the last independent sale before it"
        - "in {purchase}, {issuer} paid three cents more than the price of the most recent trade between independent parties"
        - "the latest independent trade ahead of {purchase} was done at a lower price than {issuer} paid"
    no:
      rule: the price was at or below the last independent sale price
      says:
        - "{purchase} was priced no higher than the last independent sale before it"
        - "in {purchase}, {issuer} paid exactly the price of the most recent trade between independent parties"
        - "the latest independent trade ahead of {purchase} was done at a higher price than {issuer} paid"
  volume:
    type: number
    name: the day's buyback volume as a percentage of average daily volume
    aliases: [percent of ADTV, share of four-week average volume, 25% volume limit, participation rate, daily repurchase volume against ADV, portion of normal daily turnover bought back, the day's buying relative to typical trading, percentage of usual volume repurchased]
    rule: the day's buyback volume, as a percentage of the stock's four-week average daily volume, is {}
    unit: "{}%"
    range: [6, 55]
    step: 1
    says:
      - "on the day of {purchase}, total buyback volume at {issuer} was {value} of the four-week average daily volume"
      - "measured against average daily volume over four weeks, everything {issuer} bought on the day of {purchase} came to {value}"
      - "the buyback tracker at {issuer} closed the day of {purchase} at {value} of four-week average daily trading volume"
  value:
    type: number
    name: the dollar value of the purchase
    aliases: [purchase amount in dollars, total cost, notional value, consideration paid, block size by value, how much money was spent on the trade, what the trade cost, cash outlay]
    rule: the dollar value of the purchase is {}
    unit: "${}"
    range: [20000, 420000]
    step: 1000
    says:
      - "the total dollar value of {purchase} was {value}"
      - "{issuer} paid {value} in all for the stock in {purchase}"
      - "the confirmation for {purchase} shows total consideration of {value}"
    sums:
      - "{issuer} met the full price of {purchase} with {a} from cash on hand and {b} from a credit line"
  quantity:
    type: number
    name: the number of shares in the purchase
    aliases: [share count, quantity bought, how many shares were bought in the trade, block size in shares, how many shares changed hands, units of stock acquired, share quantity on the ticket]
    rule: the number of shares in the purchase is {}
    unit: "{}"
    range: [1000, 14000]
    step: 100
    says:
      - "{purchase} was for a total of {value} shares"
      - "{issuer} acquired {value} of its shares in {purchase}"
      - "the ticket for {purchase} gives the quantity as {value} shares"
    sums:
      - "all the stock from {purchase} was delivered to two custodians, {a} shares to one and {b} to the other"
  used_this_week:
    type: boolean
    name: whether the issuer used the block option on another day that week
    aliases: [once-a-week block exception, earlier use of the block option, weekly block allowance, another block in the same week, whether the block exemption was already spent that week, prior reliance on the weekly block carve-out, block exception taken earlier in the week]
    yes:
      rule: the issuer used the block option on another day that week
      says:
        - "{issuer} used the block option on a different day in the same week as {purchase}"
        - "two days before {purchase}, and within the same week, {issuer} spent its weekly block option"
        - "in the week of {purchase}, {issuer} had already relied on the block option for an earlier day's trade"
    no:
      rule: the issuer did not use the block option on another day that week
      says:
        - "{issuer} did not use the block option on any other day in the week of {purchase}"
        - "leaving aside the day of {purchase}, {issuer} went that whole week without relying on the block option"
        - "the block option lay untouched by {issuer} on all the other days in the week of {purchase}"
    planned:
      - "{issuer} had pencilled in a use of the block option for an earlier day in the week of {purchase}"
  other_purchases:
    type: boolean
    name: whether the issuer made any other purchase that day
    aliases: [other same-day repurchases, whether it was the day's only buyback trade, additional trades that day, sole purchase of the day, whether the company bought any more stock that day, further buys on the same date, a second repurchase that day]
    yes:
      rule: the issuer made another purchase of its stock that day
      says:
        - "{issuer} made another purchase of its stock on the same day as {purchase}"
        - "{purchase} was not the only buyback trade that {issuer} completed that day"
        - "the day's blotter at {issuer} lists two completed repurchases besides {purchase}"
    no:
      rule: the issuer made no other purchase of its stock that day
      says:
        - "{issuer} made no other purchase of its stock on the same day as {purchase}"
        - "{purchase} was the only buyback trade that {issuer} completed that day"
        - "apart from {purchase}, {issuer} bought none of its own stock that day"
    planned:
      - "the trading schedule that {issuer} drew up in advance called for a second repurchase on the day of {purchase}"

rule:
  title: Issuer buyback safe harbor
  status: law
  citation: Exchange Act Rule 10b-18, 17 CFR 240.10b-18
  version: eCFR text as copied at commit e0f14acd
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.10b-18. The omissions on affiliated purchasers and Regulation M are described from memory."
  simplified: >-
    The test is applied to one purchase, and any others that day are taken to meet the time and price conditions. The
    10-minute closing window also needs an average daily trading value of $1 million or more, which is not tested. Left
    out: merger and tender exclusions, after-hours trades, the 100% limit after a market-wide halt and the third block
    test. Also left out: purchases by affiliated purchasers, which count together with the issuer's own, and the exclusion
    of purchases made during a Regulation M restricted period. Being outside the safe harbor is not itself a violation.
  question: "Is {purchase} within the safe harbor?"
  definitions:
    block:
      holds: the purchase is a block
      fails: the purchase is not a block
      when:
        any:
          - value >= 200000
          - all: [quantity >= 5000, value >= 50000]
    block_option:
      holds: the block option is available
      fails: the block option is not available
      when:
        all: [block, not used_this_week, not other_purchases]
  cases:
    - outcome: outside the safe harbor
      when:
        any:
          - not one_broker
          - timing is opening or last_ten
          - all: [timing is last_thirty, float < 150000000]
          - all: [above_bid, above_last]
          - all: [volume > 25, not block_option]
  otherwise: inside the safe harbor
  examples:
    - why: Exactly 25% is within the limit, and a float of exactly $150 million earns the short closing window.
      given: {one_broker: yes, timing: last_thirty, float: 150000000, above_bid: no, volume: 25}
      outcome: inside the safe harbor
    - why: A price above both references fails the price condition.
      given: {above_bid: yes, above_last: yes}
      outcome: outside the safe harbor
    - why: Exactly 5,000 shares for exactly $50,000 is a block, which may exceed the volume limit once a week.
      given: {one_broker: yes, timing: midday, above_last: no, volume: 40, quantity: 5000, value: 50000, used_this_week: no, other_purchases: no}
      outcome: inside the safe harbor
    - why: Twenty minutes before the close is inside the window only for a smaller issuer.
      given: {one_broker: yes, timing: last_thirty, above_bid: no, volume: 12}
      needed: [float]
