format: 2
area: US equities and options
matter: trade
held_out: true

names:
  firm: ["{word} Securities", "{word} Financial"]
  security: "{ticker}"
  fail: "fail {number}"
  cover: "transaction {number}"

intro:
  - "{firm} is reviewing {fail}, its failure to deliver {security}, together with {cover}, its only recent purchase or borrow of that security"
  - "this note concerns {fail}, a missed delivery of {security} by {firm}, whose one recent purchase or borrow of that security is {cover}"

background:
  - "{firm} circulates a summary of open settlement items to management each week"
  - "the issuer of {security} runs a chain of garden centers"
  - "{fail} came to light in the morning reconciliation at {firm}"
  - "{security} is held in book-entry form"
  - "{firm} licenses its settlement system from an outside vendor"
  - "the head of operations at {firm} will sign off the conclusion on {fail}"
  - "{firm} takes its reference data on {security} from a commercial vendor"
  - "{security} is priced in US dollars"
  - "the operations manual of {firm} is reviewed by compliance each year"
  - "internal audit at {firm} samples settlement exceptions every quarter"
  - "the shares of {firm} are held by its founders"
  - "the finance team at {firm} revalues open settlement items daily"
  - "an operations analyst at {firm} referred {fail} to the compliance team"
  - "{firm} funds its daily settlements from a bank credit line"

facts:
  equity:
    type: boolean
    kind: instrument type
    name: whether the security is an equity security
    aliases: [asset class, equity or debt, type of instrument, whether it is a stock or a bond, whether it is a share or a note, kind of security]
    yes:
      rule: the security is an equity security
      says:
        - "{security} is classed as an equity security for all purposes"
        - "{security} is the common stock of its issuer"
        - "each unit of {security} is an ordinary ownership share in a corporation"
    no:
      rule: the security is not an equity security
      says:
        - "{security} is a debt instrument and not an equity security"
        - "{security} is a plain corporate bond with no equity features"
        - "each unit of {security} is a fixed-rate note that can never convert into stock"
    near:
      - "the issuer of {security} has both common stock and bonds outstanding"
  at_agency:
    type: boolean
    name: whether the fail is at a registered clearing agency
    aliases: [where the fail sits, clearing agency or ex-clearing, CNS fail, clearinghouse or bilateral settlement, whether the delivery is owed to NSCC, whether the trade was centrally cleared]
    yes:
      rule: the fail is at a registered clearing agency
      says:
        - "{fail} is a position at a registered clearing agency"
        - "the delivery missed in {fail} is owed to a clearinghouse that is registered as a clearing agency"
        - "a registered clearing agency carries {fail} in its net settlement system"
    no:
      rule: the fail is not at a registered clearing agency
      says:
        - "{fail} is not a position at any registered clearing agency"
        - "the delivery missed in {fail} is owed directly to the buyer, outside every clearing agency"
        - "{fail} arose in a private bilateral settlement that bypassed clearing agencies altogether"
    near:
      - "{firm} is a participant of a registered clearing agency"
  allocated:
    type: boolean
    name: whether the firm has allocated the fail to another broker-dealer
    aliases: [fail allocation, whether the fail was passed to a correspondent, assignment to an introducing broker, hand-off to another broker, whether another broker was made responsible, whether the fail was reassigned]
    yes:
      rule: the firm has allocated the fail to another broker-dealer
      says:
        - "{firm} has allocated the whole of {fail} to another broker-dealer"
        - "a correspondent broker-dealer has been formally assigned all of {fail} by {firm}"
        - "{firm} sent another broker-dealer an allocation notice that passes on {fail} in full"
    no:
      rule: the firm has not allocated the fail to another broker-dealer
      says:
        - "{firm} has allocated no part of {fail} to another broker-dealer"
        - "{firm} has kept all of {fail} for itself instead of assigning any to another broker-dealer"
        - "{fail} remains wholly unallocated in the hands of {firm}"
    planned:
      - "{firm} had scheduled a notice allocating {fail} to another broker-dealer for the morning after it arose"
  fair_method:
    type: boolean
    name: whether the firm's allocation method is reasonable
    aliases: [reasonableness of the method, allocation methodology, basis for apportioning fails, fairness of the allocation formula, whether fails are shared out fairly, whether the way of assigning fails is arbitrary]
    varies: true
    yes:
      rule: the firm's method for allocating fails is reasonable
      says:
        - "the method that {firm} has for allocating fails is a reasonable one"
        - "whenever {firm} apportions a fail, it uses a fair and sound formula tied to who caused it"
        - "there is nothing unreasonable in the procedure that {firm} keeps for sharing out fails"
    no:
      rule: the firm's method for allocating fails is not reasonable
      says:
        - "the method that {firm} has for allocating fails is not a reasonable one"
        - "whenever {firm} apportions a fail, it picks a name arbitrarily, with no regard to who caused it"
        - "the procedure that {firm} keeps for sharing out fails is unfair and has no rational basis"
    near:
      - "{firm} keeps a written description of its method for allocating fails"
  bona_fide:
    type: boolean
    name: whether the purchase or borrow was bona fide
    aliases: [genuine or sham cover, good faith of the covering transaction, bona fide buy, whether the cover had real substance, whether the buy was real or fake, whether the borrow was legitimate]
    yes:
      rule: the firm's purchase or borrow was bona fide
      says:
        - "{cover} was a bona fide deal on the part of {firm}"
        - "{firm} entered into {cover} in good faith, as a real deal at arm's length"
        - "{cover} was entirely genuine, with no side agreement or pretense behind it"
    no:
      rule: the firm's purchase or borrow was not bona fide
      says:
        - "{cover} was not a bona fide deal on the part of {firm}"
        - "{firm} did {cover} in bad faith, purely for appearances"
        - "{cover} was not genuine, since {firm} had a secret deal to reverse it weeks later"
  in_window:
    type: boolean
    name: when the purchase or borrow was made
    aliases: [timing of the cover, date of the covering transaction, pre-fail credit window, whether it came after trade date and by the close on settlement date, what day the firm bought or borrowed, whether the cover was made in time]
    yes:
      rule: the purchase or borrow was made in the window from the day after trade date to the close on settlement date
      says:
        - "{cover} was made on a later day than the sale behind {fail} and before the close on its settlement date"
        - "{cover} took place an hour before the close on the settlement date for {fail}, the day after its trade date"
        - "{firm} did {cover} at noon on the day after the sale behind {fail}, which was that sale's settlement date"
    no:
      rule: the purchase or borrow was made outside the window from the day after trade date to the close on settlement date
      says:
        - "{cover} was made only after the close on the settlement date for {fail}"
        - "{cover} took place on the very same day as the sale behind {fail}"
        - "{firm} did {cover} one day ahead of the trade date of the sale behind {fail}"
    planned:
      - "{firm} had scheduled {cover} for the morning of the settlement date of the sale behind {fail}"
  whole:
    type: boolean
    name: whether the purchase or borrow was large enough to cover the whole fail
    aliases: [size of the cover, full or partial coverage, quantity bought or borrowed, covering quantity against the fail, whether enough shares were bought, whether the cover matched the full shortfall]
    yes:
      rule: the purchase or borrow was large enough to cover the whole fail
      says:
        - "{cover} was large enough to cover the whole of {fail}"
        - "the quantity in {cover} is exactly equal to the quantity in {fail}"
        - "{cover} was for no fewer units than are owed under {fail}"
    no:
      rule: the purchase or borrow was too small to cover the whole fail
      says:
        - "{cover} was too small to cover the whole of {fail}"
        - "the quantity in {cover} is only half the quantity in {fail}"
        - "more units are owed under {fail} than {firm} took on in {cover}"
    near:
      - "{cover} was larger than most of the trades that {firm} does in other securities"
  flat_or_long:
    type: boolean
    name: whether the firm was net flat or long on the day of the purchase or borrow
    aliases: [firm's net position, net long or net short, flat position that day, end-of-day net holding, whether the firm was short overall that day, firm's overall exposure in the stock]
    yes:
      rule: the firm was net flat or long in the security on the day of the purchase or borrow
      says:
        - "{firm} was net long in {security} on the day of {cover}"
        - "the long and short positions of {firm} in {security} netted to exactly zero on the day of {cover}"
        - "on the date of {cover}, {firm} had no net short position in {security}"
    no:
      rule: the firm was net short in the security on the day of the purchase or borrow
      says:
        - "{firm} was net short in {security} on the day of {cover}"
        - "the short positions of {firm} in {security} outweighed its long ones throughout the day of {cover}"
        - "on the date of {cover}, the overall position of {firm} in {security} stayed below zero"
    near:
      - "{firm} was net long across its portfolio as a whole on the day of {cover}"
  sale:
    type: category
    name: what kind of sale caused the fail
    aliases: [type of the underlying sale, long sale or short sale, whether the fail came from bona fide market making, whether deemed-owned restricted securities were sold, cause of the fail, whether the seller owned the shares, whether a market maker was selling]
    rule: the fail results from {}
    values:
      restricted:
        label: a short sale of restricted securities that the seller is deemed to own
        says:
          - "{fail} stems from an investor's short sale of restricted securities that the investor is deemed to own"
          - "behind {fail} is a customer who sold short while counting as owner of the securities, which are still restricted"
      long:
        label: a long sale
        says:
          - "{fail} stems from an investor's long sale of freely tradable securities"
          - "behind {fail} is a retail customer who sold long out of an unrestricted holding"
      market_making:
        label: a short sale in bona fide market making
        says:
          - "{fail} stems from a short sale made in bona fide market making, of securities that the seller did not own"
          - "behind {fail} is a short sale of unowned securities, made in the course of genuine two-sided market making"
      other:
        says:
          - "{fail} stems from a speculative short sale, outside any market making, by an investor with no actual or deemed ownership"
          - "behind {fail} is a retail customer who sold short as a bet, owning none of the security in any sense"
  books:
    type: boolean
    name: whether the firm's books and records show how the sale was made
    aliases: [books and records evidence, documentary proof of the sale's nature, whether the ledger demonstrates a long sale, record of the sale, whether the sale type was written down, paper trail for the sale]
    yes:
      rule: the firm's books and records show what kind of sale it was
      says:
        - "the books and records of {firm} show what kind of sale led to {fail}"
        - "{firm} can prove the true nature of the sale behind {fail} from its own ledgers"
        - "the records at {firm} leave no doubt about the type of sale that produced {fail}"
    no:
      rule: the firm's books and records do not show what kind of sale it was
      says:
        - "the books and records of {firm} do not show what kind of sale led to {fail}"
        - "nothing in the ledgers or other records of {firm} reveals the nature of the sale behind {fail}"
        - "{firm} left the type of sale that produced {fail} out of every record it keeps"
    near:
      - "the books and records of {firm} show the price and time of the sale behind {fail}"

rule:
  title: Close-out of a fail to deliver
  status: law
  citation: Regulation SHO Rule 204, 17 CFR 242.204
  version: eCFR text as copied at commit 8cc2ced9
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 242.204"
  simplified: >-
    The pre-borrow penalty for missing a deadline is left out, and the order of the branches is a modelling choice. Each
    deadline is the start of regular trading hours on the day named. The firm is given as having made one purchase or
    borrow, and a fail results from one kind of sale. A reasonable allocation is split into the allocation and the
    firm's method.
  question: "By the start of trading on which day, if any, must {firm} close out {fail}?"
  definitions:
    credit:
      holds: the firm has pre-fail credit
      fails: the firm has no pre-fail credit
      when:
        all: [bona_fide, in_window, whole, flat_or_long]
  cases:
    - outcome: no close-out duty for this firm
      when:
        any:
          - not equity
          - not at_agency
          - all: [allocated, fair_method]
          - credit
    - outcome: the 35th calendar day after trade date
      when: sale is restricted
    - outcome: the third settlement day after settlement date
      when:
        any:
          - all: [sale is long, books]
          - sale is market_making
  otherwise: the first settlement day after settlement date
  examples:
    - why: The rule reaches only equity securities.
      given: {equity: no}
      outcome: no close-out duty for this firm
    - why: A genuine, timely and complete cover by a firm that is flat or long removes the duty.
      given: {bona_fide: yes, in_window: yes, whole: yes, flat_or_long: yes}
      outcome: no close-out duty for this firm
    - why: Deemed-owned restricted securities get the longest period.
      given: {equity: yes, at_agency: yes, allocated: no, whole: no, sale: restricted}
      outcome: the 35th calendar day after trade date
    - why: An unreasonable allocation leaves the duty with the firm, and market making gets three days.
      given: {equity: yes, at_agency: yes, allocated: yes, fair_method: no, bona_fide: no, sale: market_making}
      outcome: the third settlement day after settlement date
    - why: An ordinary short sale gets one day.
      given: {equity: yes, at_agency: yes, allocated: no, in_window: no, sale: other}
      outcome: the first settlement day after settlement date
    - why: A long sale gets three days only if the books show it.
      given: {equity: yes, at_agency: yes, allocated: no, flat_or_long: no, sale: long}
      needed: [books]
