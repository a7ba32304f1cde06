format: 2
area: EU and UK

names:
  firm: ["{word} Securities", "{word} Equities"]
  share: "{ticker}"

intro:
  - "{firm}, an EU investment firm, fills client orders in the share {share} off venue on its own account and is reviewing its status"
  - "this six-monthly review covers the share {share}, in which the EU investment firm {firm} makes off-venue, own-account fills of client orders"

background:
  - "{firm} sends its transaction reports to the regulator through an approved reporting mechanism"
  - "the issuer of {share} makes components for the rail industry"
  - "trades by {firm} in {share} settle at a central securities depository"
  - "the head of equities at {firm} will sign off the status review"
  - "{firm} takes its reference data on {share} from a commercial vendor"
  - "{share} is priced in euros"
  - "{firm} values its inventory of {share} at the closing price each evening"
  - "the clients of {firm} receive its order execution policy when they open an account"
  - "the risk function at {firm} sets the position limit for {share}"
  - "the issuer of {share} pays one dividend a year"
  - "{firm} records the telephone lines on which it takes orders in {share}"
  - "internal audit at {firm} has asked to see the working papers for the review"
  - "{firm} uses an agent bank to process corporate actions in {share}"
  - "{firm} keeps its order records in a system that staff cannot overwrite"

facts:
  opted_in:
    type: boolean
    name: whether the firm has opted in to the regime for the share
    aliases: [SI opt-in, voluntary election, whether the firm chose systematic internaliser status, opt-in notice, whether the firm volunteered for SI status, whether the firm signed up to the regime by choice, elected SI]
    varies: true
    yes:
      rule: the firm has opted in to the systematic internaliser regime for the share
      says:
        - "{firm} has opted in to the systematic internaliser regime for {share}, whatever its figures may show"
        - "a voluntary election by {firm} to be a systematic internaliser in {share}, regardless of activity, is in force"
        - "{firm} has a standing opt-in for {share} on file with its regulator and has not withdrawn it"
    no:
      rule: the firm has not opted in to the systematic internaliser regime for the share
      says:
        - "{firm} has no opt-in to the systematic internaliser regime for {share}"
        - "no voluntary election by {firm} to be a systematic internaliser is in force for any instrument"
        - "the board of {firm} rejected a proposal to opt in for {share}, and that decision stands"
    near:
      - "a sister company of {firm} has opted in to the systematic internaliser regime for {share}"
    planned:
      - "{firm} had put an opt-in for {share} on the agenda of a board meeting last quarter"
  multilateral:
    type: boolean
    name: whether the firm operates a multilateral system in making the fills
    aliases: [multilateral system, bilateral or multilateral dealing, whether third-party orders interact, crossing of clients' orders, whether the firm matches outside buyers and sellers, one-to-one or many-to-many trading, whether it runs a matching system]
    yes:
      rule: the firm operates a multilateral system when it makes its off-venue client fills in the share
      says:
        - "{firm} operates a multilateral system when it fills client orders in {share}"
        - "{firm} fills orders in {share} within a multilateral arrangement where several outside buyers and sellers interact"
        - "the way {firm} fills orders in {share} is not purely bilateral, since it runs a system where many third parties' orders interact"
    no:
      rule: the firm does not operate a multilateral system when it makes its off-venue client fills in the share
      says:
        - "{firm} operates no multilateral system for {share} or for anything else"
        - "every client fill by {firm} in {share} is strictly bilateral, and third parties' orders never interact"
        - "{firm} deals in {share} with each client one to one and never brings outside buyers and sellers together"
  daily:
    type: boolean
    name: whether the fills take place daily on average
    aliases: [daily dealing, average fills per day, how often the firm fills client orders, once-a-day test, whether it deals every day, frequency of the fills, at least one execution a day]
    yes:
      rule: over the last six months the firm's off-venue client fills in the share averaged at least one per trading day
      says:
        - "over the last six months, off-venue client fills by {firm} in {share} averaged at least one per trading day"
        - "not one trading day in the last six months passed without {firm} filling a client order in {share} off venue"
        - "in the last six months {firm} made more off-venue client fills in {share} than there were trading days"
    no:
      rule: over the last six months the firm's off-venue client fills in the share averaged fewer than one per trading day
      says:
        - "over the last six months, off-venue client fills by {firm} in {share} averaged under one per trading day"
        - "{firm} averaged about four off-venue client fills per five trading days in {share} over the last six months"
        - "in the last six months {firm} made fewer off-venue client fills in {share} than there were trading days"
    near:
      - "{firm} sent its clients a market commentary on {share} on every trading day of the last six months"
  liquid:
    type: boolean
    name: whether the share is classed as liquid
    aliases: [liquidity classification, liquid market status, liquid or illiquid share, regulator's liquidity flag, whether the stock counts as actively traded, whether the stock is on the liquid list, official liquidity of the stock]
    varies: true
    yes:
      rule: the share is classed as liquid
      says:
        - "the regulator classes {share} as a share with a liquid market"
        - "{share} appears on the current official list of liquid shares"
        - "the official liquidity flag for {share} is set to liquid"
    no:
      rule: the share is not classed as liquid
      says:
        - "the regulator classes {share} as a share without a liquid market"
        - "{share} appears on the current official list of illiquid shares"
        - "the official liquidity flag for {share} is set to illiquid"
    near:
      - "a broker's research note on file at {firm} describes {share} as easy to trade"
  count_share:
    type: number
    name: what percentage of the EU trade count the fills make up
    aliases: [share of the number of EU transactions, trade count percentage, proportion of EU trades by number, transaction count ratio, fraction of all EU tickets, market share by number of deals, percentage of EU executions by count]
    rule: the firm's off-venue client fills are {} of the number of EU trades in the share over the last six months
    unit: "{}%"
    range: [0.1, 0.9]
    step: 0.01
    says:
      - "off-venue client fills by {firm} were {value} of the number of EU trades in {share} over the last six months"
      - "counting tickets, {value} of all EU transactions in {share} in the last six months were off-venue client fills by {firm}"
      - "by trade count, off-venue client fills gave {firm} {value} of the EU total in {share} for the last six months"
    near:
      - "a rival of {firm} made {value} of the number of EU trades in {share} over the last six months"
  own_share:
    type: number
    name: how much of the firm's own turnover is off-venue client fills
    aliases: [internalisation rate, proportion of the firm's own trading done off venue, own-turnover ratio, OTC part of the firm's total dealing, fraction of the firm's own business that is internalised, off-exchange portion of the firm's own volume, fills relative to everything the firm itself traded]
    rule: the firm's off-venue client fills are {} of the firm's own turnover in the share over the last six months
    unit: "{}%"
    range: [4, 45]
    step: 0.5
    says:
      - "off-venue client fills were {value} of the turnover of {firm} itself in {share} over the last six months"
      - "of all that {firm} traded in {share} in the last six months, {value} by value was off-venue client fills"
      - "{firm} did {value} of its own six-month turnover in {share} by filling client orders off venue"
    shares:
      - "off-venue client fills were EUR {part} of the EUR {whole} that {firm} turned over in {share} in the last six months"
    near:
      - "in a share unrelated to {share}, off-venue client fills were {value} of the turnover of {firm} over the last six months"
  eu_share:
    type: number
    name: the firm's off-venue portion of EU-wide turnover
    aliases: [market share by value, share of total Union turnover, proportion of EU value traded, market-wide turnover ratio, fraction of the whole European market's value, slice of EU trading in euros, fills relative to Union-wide traded value]
    rule: the firm's off-venue client fills are {} of EU-wide turnover in the share over the last six months
    unit: "{}%"
    range: [0.1, 0.9]
    step: 0.01
    says:
      - "off-venue client fills by {firm} were {value} of EU-wide turnover in {share} over the last six months"
      - "by value, {value} of all EU trading in {share} in the last six months was off-venue client fills by {firm}"
      - "off-venue client fills gave {firm} {value} of the total value traded in {share} across the EU in the last six months"
    near:
      - "the business plan of {firm} set its off-venue client fills a target of {value} of EU-wide turnover in {share}"

rule:
  title: MiFID II systematic internaliser in a share (earlier numeric test)
  status: superseded
  citation: Directive 2014/65/EU (MiFID II), Article 4(1)(20); Delegated Regulation (EU) 2017/565, Article 12
  version: Text of 2 August 2022, since replaced by a qualitative test
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32017R0565 (2022 text) and 32014L0065 (current text). The timing of the 2024 change is from memory, as is the presence of the non-multilateral and opt-in limbs in the earlier definition."
  simplified: >-
    The 2024 review replaced this numeric test with a qualitative one, which is not modelled. Leaves out the non-equity
    tests and the assessment dates. Takes as given that the firm is an investment firm that fills client orders in the
    share off venue, on its own account and on an organised basis. A firm that both meets the test and has opted in is
    counted by activity.
  question: "Where does {firm} stand under the systematic internaliser regime for {share}?"
  cases:
    - outcome: systematic internaliser by activity
      when:
        all: [not multilateral, frequent, substantial]
    - outcome: systematic internaliser only by opting in
      when: opted_in
  otherwise: outside the regime
  definitions:
    frequent:
      holds: the firm's dealing is frequent and systematic
      fails: the firm's dealing is not frequent and systematic
      when:
        all:
          - daily
          - any: [not liquid, count_share >= 0.4]
    substantial:
      holds: the firm's dealing is substantial
      fails: the firm's dealing is not substantial
      when:
        any: [own_share >= 15, eu_share >= 0.4]
  examples:
    - why: Exactly 0.4% of the trade count and exactly 15% of own turnover both meet the test.
      given: {multilateral: no, daily: yes, count_share: 0.4, own_share: 15}
      outcome: systematic internaliser by activity
    - why: Dealing that is not daily fails the test, but the firm has opted in.
      given: {daily: no, opted_in: yes}
      outcome: systematic internaliser only by opting in
    - why: Both turnover figures fall just short, and there is no opt-in.
      given: {own_share: 14.5, eu_share: 0.39, opted_in: no}
      outcome: outside the regime
    - why: A multilateral system is outside the definition.
      given: {multilateral: yes, opted_in: no}
      outcome: outside the regime
    - why: A low trade count is fatal only for a liquid share.
      given: {multilateral: no, daily: yes, count_share: 0.2, eu_share: 0.5, opted_in: yes}
      needed: [liquid]
