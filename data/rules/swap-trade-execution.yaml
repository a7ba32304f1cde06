format: 2
area: Derivatives and Treasuries
matter: trade

names:
  firm: ["{word} Group", "{word} Enterprises"]
  counterparty: ["{word} Holdings", "{word} International"]
  swap: "swap {number}"

intro:
  - "{firm} plans to execute {swap}, of a class under the clearing mandate, with the counterparty {counterparty}"
  - "the firm {firm} and its counterparty {counterparty} are settling how to execute {swap}, whose class is under the clearing mandate"

background:
  - "the fixed leg of {swap} pays twice a year"
  - "{firm} records the phone lines of the staff who arrange its swaps"
  - "the operations team at {counterparty} reconciles its positions every morning"
  - "{firm} will book {swap} in its main risk system"
  - "{counterparty} has given {firm} a list of its authorised traders"
  - "payment dates under {swap} roll forward when they land on a holiday"
  - "{firm} and {counterparty} each hold a current legal entity identifier"
  - "both legs of {swap} are payable in the same currency"
  - "{firm} will value {swap} daily with prices from an independent vendor"
  - "the legal team at {firm} reviews the method of execution for every swap"
  - "{swap} will be confirmed electronically"
  - "{firm} holds standing payment instructions for {counterparty}"
  - "{swap} will be reported to a swap data repository"
  - "the staff who will confirm {swap} for {firm} are separate from those who arrange it"

facts:
  available:
    type: boolean
    kind: instrument type
    name: whether the swap has been made available to trade
    aliases: [MAT status, MAT determination, made available to trade, available-to-trade listing, whether the swap is on the MAT list, whether the product is MAT, available-to-trade designation]
    yes:
      rule: the swap is of a type that has been made available to trade
      says:
        - "{swap} is of a type that has been made available to trade"
        - "a made-available-to-trade determination now in force covers {swap}"
        - "the terms of {swap} match an entry on the current made-available-to-trade list"
    no:
      rule: the swap is not of a type that has been made available to trade
      says:
        - "no made-available-to-trade determination from any venue covers {swap}"
        - "the maturity of {swap} puts it outside every type that has been made available to trade"
        - "swaps like {swap} have yet to be made available to trade anywhere"
    near:
      - "{firm} can see indicative prices for swaps like {swap} on a data vendor's screen"
  exception_open:
    type: boolean
    name: whether the firm qualifies for the end-user clearing exception
    aliases: [clearing exception eligibility, end-user eligibility, entitlement to skip clearing, whether the exception's conditions are met, whether the firm is entitled to the end-user exemption, right to the clearing carve-out, whether the firm is an eligible end user]
    yes:
      rule: the firm qualifies for the end-user clearing exception on the swap
      says:
        - "{firm} qualifies for the end-user clearing exception on {swap}"
        - "{firm} meets every eligibility test for the end-user clearing exception on {swap}"
        - "nothing disqualifies {firm} from the end-user clearing exception, which is open to it for {swap}"
    no:
      rule: the firm does not qualify for the end-user clearing exception on the swap
      says:
        - "{firm} is ineligible for the end-user clearing exception on {swap}"
        - "{firm} fails one of the mandatory tests for the end-user clearing exception on {swap}"
        - "whatever its wishes, {firm} has no entitlement to the end-user clearing exception for {swap}"
    near:
      - "{firm} qualified for the end-user clearing exception on an unrelated swap several years ago"
  exception_chosen:
    type: boolean
    name: whether the firm has elected to leave the swap uncleared if it can
    aliases: [clearing election, choice to clear or not, opt-out instruction, whether the exception was elected, whether the firm opted out of clearing, decision to skip the clearing house, whether the firm wants it cleared]
    yes:
      rule: the firm has elected to leave the swap uncleared if it can
      says:
        - "{firm} has elected to leave {swap} uncleared if it can"
        - "the instruction from {firm} is to skip clearing for {swap} should that prove to be permitted"
        - "{firm} has formally opted out of clearing {swap}, subject to being entitled to do so"
    no:
      rule: the firm has not elected to leave the swap uncleared
      says:
        - "{firm} has made no election to leave {swap} uncleared"
        - "the instruction from {firm} is to clear {swap} whether or not it has to"
        - "{firm} has chosen clearing for {swap} regardless of any right it may have to opt out"
    planned:
      - "{firm} had put an election to leave {swap} uncleared, if permitted, on the agenda of a meeting last week"
  affiliates:
    type: boolean
    name: whether the two parties are eligible affiliates
    aliases: [inter-affiliate status, affiliation between the parties, intragroup trade, common ownership, whether the two are in the same group, parent and subsidiary relationship, whether they are sister companies]
    varies: true
    yes:
      rule: the parties are eligible affiliates (companies linked by majority ownership, with consolidated accounts)
      says:
        - "{firm} and {counterparty} are eligible affiliates of one another"
        - "{firm} owns 80% of {counterparty} and consolidates it in its accounts"
        - "one parent wholly owns both {firm} and {counterparty} and consolidates the two in its accounts"
    no:
      rule: the parties are not eligible affiliates (companies linked by majority ownership, with consolidated accounts)
      says:
        - "{firm} and {counterparty} have no ownership link, direct or indirect"
        - "{firm} and {counterparty} belong to separate groups with entirely different owners"
        - "the only ownership tie of any kind between {firm} and {counterparty} is a 10% stake"
    near:
      - "{firm} and {counterparty} have one non-executive director in common"
  package:
    type: category
    name: what, if anything, the swap is packaged with
    aliases: [package transaction, other legs of the trade, standalone or packaged, link to a new bond issue, package components, whether the swap is bundled with another trade, multi-leg deal, what else trades alongside it]
    rule: the swap is {}
    values:
      new_bond:
        label: packaged with a new bond issue
        says:
          - "{swap} is one leg of a two-leg package whose other leg is a newly issued corporate bond"
          - "{swap} is packaged with the primary offering of a company's bonds and with nothing else"
      uncleared_leg:
        label: packaged with a second swap that is outside the clearing mandate
        says:
          - "{swap} is one leg of a two-leg package whose other leg is a swap outside the clearing mandate"
          - "the only trade packaged with {swap} is a second swap to which no clearing mandate applies"
      plain:
        says:
          - "{swap} is priced and executed by itself, as part of no package"
          - "the only thing packaged with {swap} is a secondary-market purchase of old Treasury notes"
  block_size:
    type: boolean
    name: whether the swap reaches the minimum block size
    aliases: [size against the block threshold, notional amount of the swap, trade size, appropriate minimum block size test, how big the swap is, whether it is large enough for a block, notional against the cut-off]
    yes:
      rule: the swap's notional amount is at or above the minimum block size
      says:
        - "the notional amount of {swap} is above the minimum block size"
        - "{swap} is twice as large as the minimum block size for its type"
        - "the notional of {swap} equals the minimum block size to the dollar"
    no:
      rule: the swap's notional amount is below the minimum block size
      says:
        - "the notional amount of {swap} falls short of the minimum block size"
        - "{swap} is only half as large as the minimum block size for its type"
        - "{swap} would need a larger notional to reach the minimum block size"
    near:
      - "{swap} is larger than the average swap that {firm} did last year"
  block_requested:
    type: boolean
    name: whether the parties have asked for block treatment
    aliases: [block election, request for block treatment, block flag on the ticket, whether block handling was chosen, whether the parties opted for a block, whether block status was sought, instruction to handle as a block]
    yes:
      rule: the parties have asked for block treatment
      says:
        - "{firm} and {counterparty} have asked for block treatment of {swap}, without first checking its size"
        - "both parties flagged {swap} for block treatment, as they routinely do whatever the size"
        - "the parties' request that {swap} be handled as a block, if large enough, has been lodged"
    no:
      rule: the parties have not asked for block treatment
      says:
        - "neither {firm} nor {counterparty} has asked for block treatment of {swap}"
        - "both parties have declined block treatment for {swap}, as they do whatever the size"
        - "the parties have lodged no block request for {swap}, a choice made without looking at its size"
    planned:
      - "the parties' timetable for {swap} included lodging a routine request for block treatment, whatever the size"
  correction:
    type: boolean
    name: whether the swap corrects an error in an earlier trade
    aliases: [error correction, error trade fix, correcting trade, whether it repairs a clerical mistake, whether the swap fixes a mistake, rebooking of a botched trade, whether it replaces a wrongly booked deal]
    yes:
      rule: the swap is being executed to correct an error in an earlier trade
      says:
        - "{swap} is being executed to correct an error in an earlier trade"
        - "{swap} will put right a clerical mistake in a trade done this morning"
        - "the parties need {swap} to replace an earlier trade that was keyed with the wrong rate"
    no:
      rule: the swap is not being executed to correct an error in an earlier trade
      says:
        - "{swap} is fresh business and corrects no earlier trade"
        - "{swap} has nothing to do with fixing any past mistake"
        - "no error in any previous trade lies behind {swap}"
  facility_allows:
    type: boolean
    name: whether the facility's rulebook frees correcting trades from the usual methods
    aliases: [SEF rulebook provision, venue's error policy, facility permission for off-book fixes, what the venue's rules allow, whether the SEF permits off-book corrections, platform rules on fixing mistakes, SEF error trade procedure]
    yes:
      rule: the firm's swap execution facility lets correcting trades be done by any method
      says:
        - "the swap execution facility that {firm} uses lets correcting trades be done by any method"
        - "the rulebook of the only facility that {firm} belongs to puts no limit on how correcting trades are executed"
        - "members of the facility used by {firm} may choose any execution method whenever they fix an error"
    no:
      rule: the firm's swap execution facility does not let correcting trades be done by any method
      says:
        - "the swap execution facility that {firm} uses gives correcting trades no special freedom of method"
        - "the rulebook of the only facility that {firm} belongs to holds correcting trades to the usual execution methods"
        - "members of the facility used by {firm} get no extra choice of method when they fix an error"
    near:
      - "a swap execution facility that {firm} does not use lets correcting trades be done by any method"

rule:
  title: Swap trade execution requirement
  status: law
  citation: 7 U.S.C. 2(h)(8); 17 CFR 36.1, 37.9
  version: Text with the package, error trade and inter-affiliate provisions
  source: >-
    Partly opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 36.1 and 37.9. The statutory trigger, the parts of a
    block trade, the meaning of eligible affiliates, the kind of qualifying package shown and the need for the facility's
    rules to allow free correction are from memory.
  simplified: >-
    The swap is taken to be under the clearing mandate. The firm's own end-user exception stands for all clearing exceptions,
    and a package with a swap outside the clearing mandate for all qualifying packages. Leaves out block size figures, the
    need for three unaffiliated recipients of a request for quote, the 15-second delay for pre-arranged crosses, futures
    exchanges and foreign venues.
  question: "How must {swap} be executed?"
  definitions:
    block:
      holds: the swap is a block trade
      fails: the swap is not a block trade
      when:
        all: [block_size, block_requested]
  cases:
    - outcome: free of any venue mandate
      when:
        any:
          - not available
          - all: [exception_open, exception_chosen]
          - affiliates
          - package is new_bond
    - outcome: on a venue by any method
      when:
        any:
          - block
          - package is uncleared_leg
          - all: [correction, facility_allows]
  otherwise: by order book or request for quote
  examples:
    - why: A swap that has not been made available to trade is outside the mandate.
      given: {available: no}
      outcome: free of any venue mandate
    - why: An exception that is open but unused leaves the mandate in place, and a block may use any method.
      given: {available: yes, exception_open: yes, exception_chosen: no, affiliates: no, package: plain, block_size: yes, block_requested: yes}
      outcome: on a venue by any method
    - why: A request for block treatment does nothing for a swap below the block size.
      given: {available: yes, exception_open: no, affiliates: no, package: plain, block_size: no, block_requested: yes, correction: no}
      outcome: by order book or request for quote
    - why: The method is free in any event, so what remains is whether the election takes the swap out of the mandate.
      given: {available: yes, exception_chosen: yes, affiliates: no, package: uncleared_leg}
      needed: [exception_open]
