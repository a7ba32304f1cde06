format: 1
area: firm policy

names:
  firm: ["{word} Markets", "{word} Trading"]
  client: ["{word} Holdings", "{word} Group"]
  trade: "trade {number}"

intro:
  - "{firm} is deciding how to handle an error in {trade}, which it executed for {client}"

background:
  - "{client} receives its statements by post and by email"
  - "the relationship manager for {client} works from the second floor"

facts:
  loss:
    type: number
    name: the size of the loss on the trade
    aliases: [loss amount, how much the error cost, dollar cost of the error]
    rule: the loss on the trade is {}
    unit: "${}"
    range: [500, 400000]
    step: 50
    says:
      - "the error in {trade} cost {value}"
      - "the loss on {trade} came to {value}"
    sums:
      - "the loss on {trade} is made up of {a} on the first fill and {b} on the second"
  client_type:
    type: category
    name: what type of client it is
    aliases: [client type, client category, whether the client is a pension plan or a charity]
    rule: the client is {}
    values:
      pension:
        label: a pension plan
        says: ["{client} is a pension plan", "{client} is a retirement plan for teachers"]
      charity:
        label: a charity
        says: ["{client} is a registered charity", "{client} is a charitable foundation"]
      other:
        says: ["{client} is a commercial manufacturer", "{client} is a for-profit shipping company"]
  complained:
    type: boolean
    name: whether the client has complained
    aliases: [client complaint, whether a grievance was raised]
    yes:
      rule: the client has complained
      says: ["{client} lodged a complaint about {trade}", "a complaint from {client} is on file"]
    no:
      rule: the client has not complained
      says: ["{client} has made no complaint", "no complaint has come in from {client}"]
  repeat:
    type: boolean
    name: whether the trader has made another error this year
    aliases: [trader's error history, repeat error, earlier mistakes by the trader]
    yes:
      rule: the trader has made another error this year
      says: ["the trader behind {trade} made a separate error earlier this year", "{trade} is the trader's third error this year"]
    no:
      rule: the trader has made no other error this year
      says: ["{trade} is the trader's only error this year", "apart from {trade}, the trader has a clean record this year"]
  manual:
    type: boolean
    name: whether the trade was entered by hand
    aliases: [manual or automatic entry, how the trade was keyed]
    yes:
      rule: the trade was entered by hand
      says: ["{trade} was keyed in by hand", "the ticket for {trade} was typed manually"]
    no:
      rule: the trade was not entered by hand
      says: ["{trade} was entered automatically", "a program entered {trade}, with no manual keying"]
  settled:
    type: boolean
    name: whether the trade has settled
    aliases: [settlement status, whether cash and securities have changed hands]
    yes:
      rule: the trade has settled
      says: ["{trade} has already settled", "settlement of {trade} is complete"]
    no:
      rule: the trade has not settled
      says: ["{trade} is still awaiting settlement", "settlement of {trade} has yet to happen"]
  same_day:
    type: boolean
    name: whether the error was found on the trade date
    aliases: [when the error was discovered, same-day detection]
    yes:
      rule: the error was found on the trade date
      says: ["the error in {trade} was spotted on the day it was made", "staff caught the error in {trade} within the hour"]
    no:
      rule: the error was found after the trade date
      says: ["the error in {trade} was first spotted the next morning", "nobody noticed the error in {trade} until the following day"]
  supervisor:
    type: boolean
    name: whether a supervisor has signed the error ticket
    aliases: [supervisor sign-off, manager approval of the ticket]
    yes:
      rule: a supervisor has signed the error ticket
      says: ["a supervisor signed the error ticket for {trade}", "the error ticket for {trade} bears a supervisor's signature"]
    no:
      rule: no supervisor has signed the error ticket
      says: ["no supervisor has signed the error ticket for {trade}", "the error ticket for {trade} is still unsigned"]

rule:
  title: Trade error policy
  status: policy
  question: "Who handles the error in {trade}?"
  definitions:
    sensitive:
      holds: the error is sensitive
      fails: the error is not sensitive
      when:
        all: [client_type is pension or charity, complained]
  cases:
    - outcome: the risk committee
      when:
        any:
          - sensitive
          - all: [loss > 25000, settled]
          - all: [repeat, manual]
    - outcome: the trading desk
      when:
        all: [same_day, supervisor]
  otherwise: compliance
  examples:
    - why: A settled loss above $25,000 goes to the committee, whatever else is true.
      given: {loss: 30000, settled: yes}
      outcome: the risk committee
    - why: Exactly $25,000 is not above the limit, so only the signature is left to decide.
      given: {loss: 25000, complained: no, repeat: no, same_day: yes}
      needed: [supervisor]
