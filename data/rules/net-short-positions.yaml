format: 2
area: EU and UK
matter: trade

names:
  holder: ["{word} Capital", "{word} Partners"]
  share: "{ticker}"

intro:
  - "{holder} has just taken its first net short position in the share {share} and is checking its reporting duties"
  - "this review concerns a newly opened net short position that the holder {holder} has in the share {share}"

background:
  - "{holder} calculates its positions at midnight each trading day"
  - "{holder} takes its reference data on {share} from a commercial vendor"
  - "the issuer of {share} makes industrial packaging"
  - "the compliance team at {holder} reviews every newly opened short position, whatever its size"
  - "{holder} reconciles its positions with its custodian's statements each morning"
  - "the issuer of {share} has a single class of shares"
  - "{holder} holds a current legal entity identifier"
  - "the risk function at {holder} values the position in {share} daily"
  - "the issuer of {share} pays one dividend a year"
  - "{holder} requires its staff to clear their personal dealings in advance"
  - "the chief operating officer of {holder} will sign off the review"
  - "{holder} keeps its trade records in a system licensed from an outside vendor"
  - "{holder} records the telephone lines that its traders use"
  - "internal audit at {holder} tests the position calculations once a year"

facts:
  eu_share:
    type: boolean
    kind: jurisdiction
    name: whether the share's main trading venue is in the EU
    aliases: [principal trading venue, where the share mainly trades, EU scope of the share, home market of the stock, whether the stock's primary market is in the Union, country of the main exchange, where most trading in the stock happens]
    varies: true
    yes:
      rule: the share's main trading venue is in the EU
      says:
        - "the main trading venue for {share} is in the EU"
        - "{share} trades more heavily on an EU exchange in Paris than on any other venue"
        - "the principal market for {share} is an exchange in Germany, inside the EU"
    no:
      rule: the share's main trading venue is outside the EU
      says:
        - "the main trading venue for {share} lies outside the EU"
        - "{share} has a secondary EU listing, but its principal venue is in a non-EU country"
        - "no venue in any EU country admits or trades {share}"
    near:
      - "the issuer of {share} has its largest factory in an EU Member State"
  uk_list:
    type: boolean
    kind: jurisdiction
    name: whether the share is on the FCA's reportable list
    aliases: [FCA reportable shares list, UK scope of the share, UK list status, RSL inclusion, whether the British regulator lists the stock, whether the stock is reportable in the UK, appearance on the FCA's register of shares]
    yes:
      rule: the share is on the FCA's reportable list
      says:
        - "{share} is on the FCA's list of reportable shares"
        - "the FCA names {share} in the current edition of its reportable list"
        - "the FCA added {share} to its reportable list and has not removed it"
    no:
      rule: the share is not on the FCA's reportable list
      says:
        - "{share} is absent from the FCA's list of reportable shares"
        - "the current edition of the FCA's reportable list has no entry for {share}"
        - "the FCA has left {share} off its reportable list"
    near:
      - "the issuer of {share} has a sales subsidiary registered in England"
  position:
    type: number
    name: the net short position as a percentage of issued share capital
    aliases: [size of the short position, percentage of issued capital, NSP size, short interest held, how big the short is, how much of the company is shorted, short exposure relative to shares outstanding]
    rule: the net short position, as a share of issued capital, is {}
    unit: "{}%"
    range: [0.02, 0.9]
    step: 0.01
    says:
      - "the net short position of {holder} is {value} of the issued share capital of {share}"
      - "after netting longs against shorts, {holder} is short {value} of all {share} shares in issue"
      - "measured against issued capital, {holder} is net short {share} by {value}"
    sums:
      - "{holder} is net short {a} of the issued capital of {share} through stock and {b} through derivatives, with nothing else"
    shares:
      - "in all, {holder} is net short {part} of the {whole} shares that make up the issued capital of {share}"
    near:
      - "{holder} is net short {value} of the issued capital of a company unrelated to the issuer of {share}"
  purpose:
    type: category
    kind: capacity
    name: what activity gave rise to the position
    aliases: [reason for the short, market making or stabilisation, purpose of the position, trading strategy behind the short, why the holder went short, whether the short is a bet or liquidity provision, where the short came from]
    rule: the position arises from {}
    values:
      market_making:
        label: market making
        says:
          - "the short position of {holder} in {share} arises wholly from market making"
          - "{holder} went short {share} solely by filling buyers as a market maker, with no stabilisation involved"
      stabilisation:
        label: price stabilisation of an offering
        says:
          - "the short position of {holder} in {share} arises wholly from stabilising a share offering"
          - "{holder} went short {share} solely as price stabilisation manager for an offering, with no market making involved"
      directional:
        says:
          - "{holder} went short {share} purely as a bet that the price will fall"
          - "the short position of {holder} in {share} is an investment view, unrelated to market making or stabilisation"
    near:
      - "a separately run sister company of {holder} makes markets in government bonds"
  eu_notice:
    type: boolean
    name: whether an EU regulator had 30 days' notice of the exemption
    aliases: [EU exemption notification, 30-day advance notice, notice to the EU competent authority, timing of the EU notice, whether the EU supervisor was told a month ahead, when the EU authority was informed, prior heads-up to the EU regulator]
    yes:
      rule: the holder gave its EU regulator at least 30 days' advance notice that it might use the market-making exemption
      says:
        - "{holder} gave its EU regulator 30 days' advance notice that it might use the market-making exemption for {share}"
        - "three months before trading {share}, {holder} notified its EU regulator in case it needed the market-making exemption"
        - "a precautionary market-making exemption notice from {holder} covering {share} reached its EU regulator 45 days before any trading"
    no:
      rule: the holder did not give its EU regulator at least 30 days' advance notice that it might use the market-making exemption
      says:
        - "{holder} has never sent any EU regulator a notice about the market-making exemption"
        - "{holder} first notified an EU regulator about the market-making exemption just ten days before going short {share}"
        - "no EU regulator had any market-making exemption notice from {holder} before it went short {share}"
    planned:
      - "{holder} had scheduled a precautionary market-making exemption notice to its EU regulator for two months before it first traded {share}"
  venue_member:
    type: boolean
    kind: capacity
    name: whether the holder is a member of a trading venue
    aliases: [venue membership, exchange member status, whether the holder has a seat on an exchange, member or non-member firm, whether the holder belongs to an exchange, direct participant of a market, whether the holder has joined a trading platform]
    varies: true
    yes:
      rule: the holder is a member of a trading venue
      says:
        - "{holder} is a member of at least one trading venue"
        - "{holder} holds a stock exchange membership in its own name"
        - "a stock exchange admitted {holder} as a member firm, which it remains"
    no:
      rule: the holder is not a member of any trading venue
      says:
        - "{holder} is a member of no trading venue anywhere"
        - "{holder} operates without membership of any exchange or other trading venue"
        - "no exchange or other trading venue counts {holder} among its members"
    near:
      - "the bank that settles trades for {holder} is a member of several trading venues"
  eu_prohibited:
    type: boolean
    name: whether an EU regulator has prohibited the holder from using the exemption
    aliases: [regulator's prohibition, ban on using the exemption, supervisory objection, prohibition order, whether the holder is barred from the exemption, whether a supervisor has forbidden its use, exemption blocked or revoked]
    yes:
      rule: an EU regulator has prohibited the holder from using the market-making exemption
      says:
        - "an EU regulator has prohibited {holder} from using the market-making exemption"
        - "a standing order from an EU regulator bars {holder} from claiming the market-making exemption"
        - "{holder} is under an EU supervisory ban on relying on the market-making exemption for any share"
    no:
      rule: no EU regulator has prohibited the holder from using the market-making exemption
      says:
        - "no EU regulator has ever issued a prohibition of any kind against {holder}"
        - "{holder} is free of any EU supervisory ban concerning exemptions"
        - "the record of {holder} with EU regulators is clear of all bans and prohibitions"
  uk_notice:
    type: boolean
    name: whether the holder has notified the FCA of the exemption
    aliases: [FCA exemption notification, UK market maker notice, notice to the UK regulator, filing with the FCA, whether the FCA was told, whether the British regulator was informed, market maker notice lodged in the UK]
    yes:
      rule: the holder has notified the FCA that it might use the market-making exemption
      says:
        - "{holder} has notified the FCA that it might use the market-making exemption"
        - "the FCA holds a valid blanket notice from {holder} for the market-making exemption, should it be needed"
        - "as a precaution, {holder} lodged a general market-making exemption notice with the FCA, and it still stands"
    no:
      rule: the holder has not notified the FCA that it might use the market-making exemption
      says:
        - "{holder} has never notified the FCA about the market-making exemption"
        - "the FCA has had no exemption notice of any kind from {holder}"
        - "the only market-making exemption notice that {holder} drafted for the FCA was left unsent"
    planned:
      - "{holder} had put a precautionary market-making exemption notice to the FCA on last quarter's list of filings to make"

rule:
  title: Reporting net short positions in shares
  status: law
  citation: Regulation (EU) 236/2012, Articles 5, 6, 16 and 17; UK Short Selling Regulations 2025
  version: EU text with the 0.1% notice threshold; UK regime from 13 July 2026
  source: >-
    Partly opened: the 0.1% figure at exlege.bg/normi/reglament-es-no-236-2012/norm-references/126940 and the 0.5% figure at
    nomox.eu/nomox_en/2012r0236-ssr/2012r0827-disclosure-requirement/2012r0827_en.2. The EU exemptions, with their notice,
    membership and prohibition conditions, are from memory. The UK test is secondary, from
    hsfkramer.com/th/notes/corporate/2026-posts/fca-publishes-new-rules-on-short-selling and
    financialregulation.linklaters.com/post/102mrj0/fca-changes-uk-short-selling-rules.
  simplified: >-
    The position is new, so further 0.1% steps and falls back through a threshold are left out, as are netting and sovereign
    debt. Admission to an EU venue and the main venue being in the EU are merged. Membership of any venue suffices for the
    EU market-making exemption, and notice is the only condition of the UK one. No UK stabilisation exemption is modelled.
    The outcome is the heavier of the two regimes.
  question: "What must {holder} report about its position in {share}?"
  definitions:
    eu_exempt:
      holds: the position is exempt in the EU
      fails: the position is not exempt in the EU
      when:
        any:
          - purpose is stabilisation
          - all: [purpose is market_making, eu_notice, venue_member, not eu_prohibited]
    uk_exempt:
      holds: the position is exempt in the UK
      fails: the position is not exempt in the UK
      when:
        all: [purpose is market_making, uk_notice]
  cases:
    - outcome: private notice and public disclosure
      when:
        all: [eu_share, position >= 0.5, not eu_exempt]
    - outcome: private notice only
      when:
        any:
          - all: [eu_share, position >= 0.1, not eu_exempt]
          - all: [uk_list, position >= 0.2, not uk_exempt]
  otherwise: nothing to report
  examples:
    - why: Exactly 0.5% of an EU share must be published.
      given: {eu_share: yes, position: 0.5, purpose: directional}
      outcome: private notice and public disclosure
    - why: The UK publishes only anonymous totals, however large the position.
      given: {eu_share: no, uk_list: yes, position: 0.8, purpose: directional}
      outcome: private notice only
    - why: Exactly 0.1% needs a notice in the EU.
      given: {eu_share: yes, position: 0.1, purpose: directional}
      outcome: private notice only
    - why: Stabilisation is exempt in the EU, and 0.19% is under the UK threshold.
      given: {position: 0.19, purpose: stabilisation}
      outcome: nothing to report
    - why: A market maker in a UK-only share is exempt only if it has notified the FCA.
      given: {eu_share: no, uk_list: yes, position: 0.3, purpose: market_making}
      needed: [uk_notice]
