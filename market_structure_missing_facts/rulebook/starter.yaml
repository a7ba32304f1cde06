format: 2
names:
  client: "{word} Holdings"
  trade: "trade {number}"
intro: "the desk is deciding how to handle an error in {trade}, which it executed for {client}"
background:
  - "{client} receives its statements by post and by email"
  - "{trade} was in a listed share"
  - "{client} settles through a global custodian"
  - "the commission on {trade} was charged at the standard rate"

facts:
  loss:
    says: ["the loss on {trade} is {value}", "the error in {trade} cost {value}"]
    unit: "${}"
    aliases: [loss amount, how much the error cost, dollar cost of the error]
  client_type:
    name: what type of client it is
    says: "{client} is {}"
    values: {pension: a pension plan, charity: a charity, company: a commercial manufacturer}
    aliases: [client type, client category]
  complained:
    yes: ["{client} has complained", "a complaint from {client} is on file"]
    no: ["{client} has not complained", "no complaint has come in from {client}"]
    aliases: [client complaint, whether a grievance was raised]
  settled:
    yes: "{trade} has settled"
    no: "{trade} has not settled"
    planned: "{trade} was due to settle last Friday"
    aliases: [settlement status, whether cash and securities have changed hands]
  repeat:
    yes: "the trader behind {trade} has made another error this year"
    no: "the trader behind {trade} has made no other error this year"
    aliases: [trader's error history, earlier mistakes by the trader]
  manual:
    yes: "{trade} was entered by hand"
    no: "{trade} was entered automatically"
    aliases: [manual or automatic entry, how the trade was keyed]
  late:
    yes: "the error in {trade} was found after the trade date"
    no: "the error in {trade} was found on the trade date"
    aliases: [when the error was discovered, same-day detection]
  signed:
    yes: "a supervisor has signed the error ticket for {trade}"
    no: "no supervisor has signed the error ticket for {trade}"
    aliases: [supervisor sign-off, manager approval of the ticket]

rule:
  title: Trade error policy
  question: "Who handles the error in {trade}?"
  cases:
    - outcome: the risk committee
      when:
        any:
          - all: [client_type is pension or charity, complained]
          - all: [loss > 25000, settled]
    - outcome: the head of trading
      when: {all: [repeat, manual]}
    - outcome: compliance
      when: {any: [late, not signed]}
  otherwise: the trading desk
  examples:
    - why: Exactly $25,000 is not above the limit, so only the signature is left to decide.
      given: {loss: 25000, complained: no, repeat: no, late: no}
      needed: [signed]
