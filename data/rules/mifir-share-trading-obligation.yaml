format: 2
area: EU and UK
matter: trade
held_out: true

names:
  firm: ["{word} Group", "{word} Partners"]
  trade: "trade {number}"
  security: "{ticker}"
  buyer: "the {word} account"
  seller: "party {number}"

intro:
  - "{firm} is arranging {trade}, in which {buyer} would buy and {seller} would sell {security}, a security that at least one EU venue admits to trading"
  - "under {trade}, which {firm} proposes to undertake, {security}, a security that at least one EU venue admits to trading, would pass from {seller} as seller to {buyer} as buyer"

background:
  - "{trade} would settle on the standard cycle"
  - "{buyer} has asked for the confirmation of {trade} to be sent electronically"
  - "{firm} has screened both {buyer} and {seller} against sanctions lists"
  - "the issuer of {security} makes pumps and valves"
  - "{firm} has standing settlement instructions on file for {seller}"
  - "{security} is held in book-entry form"
  - "the legal team at {firm} was asked to look at {trade} before it goes ahead"
  - "{firm} takes its reference data on {security} from a commercial vendor"
  - "{buyer} and {seller} would each bear their own costs on {trade}"
  - "the holding of {security} that {seller} would deliver is free of any pledge"
  - "{firm} has checked that {security} is absent from its list of names with a conflict of interest"
  - "{buyer} already has the cash to pay for {trade}"
  - "the operations team at {firm} would track {trade} through to settlement"
  - "{firm} keeps copies of all its correspondence about {trade}"

facts:
  investment_firm:
    type: boolean
    kind: capacity
    name: whether the firm is an EU investment firm
    aliases: [investment firm status, MiFID authorisation of the firm, type of firm arranging the trade, firm's licence, whether the arranger is a licensed European broker, regulatory permission of the arranger]
    varies: true
    yes:
      rule: the firm is an EU investment firm
      says:
        - "{firm} is an investment firm established and authorised in the EU"
        - "{firm} operates under an investment firm licence from its home regulator in an EU Member State"
        - "the official register of EU investment firms has a current entry for {firm}"
    no:
      rule: the firm is not an EU investment firm
      says:
        - "{firm} is not an investment firm in the EU or anywhere else"
        - "{firm} is an exempt company that falls outside the definition of an EU investment firm"
        - "the regulator has confirmed that {firm} lacks the status of an EU investment firm"
    near:
      - "{firm} belongs to a trade association whose members include EU investment firms"
  is_share:
    type: boolean
    kind: instrument type
    name: whether the security is a share
    aliases: [instrument type, share or bond, kind of security, equity or debt, whether the instrument is a stock, asset class]
    yes:
      rule: the security is a share
      says:
        - "{security} is an ordinary share in a manufacturing company"
        - "each unit of {security} is one voting share of the issuer's capital"
        - "{security} is not a debt instrument but the common stock of its issuer"
    no:
      rule: the security is not a share
      says:
        - "{security} is a fixed-rate corporate bond rather than a share"
        - "{security} is a debt note that gives its holder no ownership of the issuer"
        - "each unit of {security} is a plain bond repayable in five years"
    near:
      - "the issuer of {security} has both shares and bonds in issue"
  eea_isin:
    type: boolean
    kind: jurisdiction
    name: whether the security has an EEA ISIN
    aliases: [ISIN prefix, country code of the identifier, EEA or non-EEA ISIN, securities identification number, whether the identifier is European, which country issued the ISIN]
    yes:
      rule: the security has an ISIN from a country in the European Economic Area (EEA)
      says:
        - "the ISIN of {security} was issued for a country in the EEA"
        - "the ISIN of {security} begins with the code for France, an EEA state"
        - "{security} carries a Dutch ISIN, which makes its identifier an EEA one"
    no:
      rule: the security does not have an ISIN from a country in the European Economic Area (EEA)
      says:
        - "the only ISIN of {security} was issued for a country outside the EEA"
        - "the sole ISIN of {security} begins with the code for Canada, which is not an EEA state"
        - "{security} carries just one ISIN, a Japanese and therefore non-EEA one"
    near:
      - "the issuer of {security} has its main sales office in Frankfurt"
  place:
    type: category
    name: where the trade would be executed
    aliases: [execution venue, place of execution, venue type, on-exchange or OTC, whether the third-country venue is equivalent, whether a systematic internaliser or MTF is used, which exchange or platform is used, where the deal is routed]
    rule: the trade would be executed {}
    values:
      regulated_market:
        label: on an EU regulated market
        says:
          - "{trade} would be executed on an EU regulated market, which handles price-forming and technical trades alike"
          - "the execution plan sends {trade}, on or off the order book, to a venue authorised as an EU regulated market"
      mtf:
        label: on an EU multilateral trading facility
        says:
          - "{trade} would be executed on an EU multilateral trading facility, which handles price-forming and technical trades alike"
          - "the execution plan sends {trade}, on or off the order book, to a platform licensed as an EU multilateral trading facility"
      internaliser:
        label: through a systematic internaliser
        says:
          - "{trade} would be executed through an unrelated dealer acting as a systematic internaliser"
          - "the execution plan sends {trade} to an outside bank in its capacity as a systematic internaliser"
      equivalent:
        label: on a third-country venue assessed as equivalent
        says:
          - "{trade} would be executed on a third-country venue that has been assessed as equivalent"
          - "the execution plan sends {trade} to a venue outside the EEA that is covered by an EU equivalence decision"
      foreign:
        label: on a third-country venue not assessed as equivalent
        says:
          - "{trade} would be executed on a third-country venue that has never been assessed as equivalent"
          - "the execution plan sends {trade} to a venue outside the EEA that lacks any EU equivalence decision"
      other:
        says:
          - "{trade} would be executed over the counter, away from any venue or systematic internaliser"
          - "the execution plan has {trade} concluded privately by telephone, with no venue or systematic internaliser involved"
    near:
      - "{seller} originally bought its holding of {security} on an EU regulated market"
  foreign_currency:
    type: boolean
    name: whether the trade is in a non-EEA currency
    aliases: [trade currency, currency of denomination, euros or dollars, what money the price is quoted in, whether payment is in European money, settlement currency]
    yes:
      rule: the trade is in a non-EEA currency
      says:
        - "{trade} is priced and payable in a currency from outside the EEA"
        - "the ticket for {trade} is denominated in US dollars"
        - "{trade} is to be priced and paid in Japanese yen, not in any European currency"
    no:
      rule: the trade is in an EEA currency
      says:
        - "{trade} is priced and payable in the currency of an EEA state"
        - "the ticket for {trade} is denominated in euros"
        - "{trade} is to be priced and paid in Swedish kronor, an EEA currency"
    near:
      - "the periodic valuations of {buyer} are drawn up in US dollars"
  buyer_class:
    type: category
    kind: customer type
    name: the buyer's client category
    aliases: [buyer classification, purchaser's status, whether the buyer is professional or retail, whether the purchaser is an eligible counterparty, what kind of investor is purchasing, sophistication of the purchaser]
    varies: true
    rule: the buyer is {}
    values:
      professional:
        label: a professional client
        says:
          - "{buyer} counts as a professional client under the EU categories"
          - "the investor category recorded for {buyer} is professional client"
      eligible:
        label: an eligible counterparty
        says:
          - "{buyer} counts as an eligible counterparty under the EU categories"
          - "the investor category recorded for {buyer} is eligible counterparty"
      retail:
        says:
          - "{buyer} counts as a retail client under the EU categories"
          - "the investor category recorded for {buyer} is retail client"
    near:
      - "the person who gives instructions for {buyer} holds a professional qualification in accountancy"
  seller_class:
    type: category
    kind: customer type
    name: how the seller is classified
    aliases: [seller category, vendor's status, whether the seller is professional or retail, whether the selling party is an eligible counterparty, what kind of investor is selling, sophistication of the vendor]
    varies: true
    rule: the seller is {}
    values:
      professional:
        label: a professional client
        says:
          - "{seller} has the standing of a professional client for all its dealings"
          - "under the EU's investor categories, {seller} falls in the professional client tier"
      eligible:
        label: an eligible counterparty
        says:
          - "{seller} has the standing of an eligible counterparty for all its dealings"
          - "under the EU's investor categories, {seller} falls in the eligible counterparty tier"
      retail:
        says:
          - "{seller} has the standing of a retail client for all its dealings"
          - "under the EU's investor categories, {seller} falls in the retail tier, the lowest of the three"
    near:
      - "the custodian that holds {security} for {seller} is an eligible counterparty"
  price_forming:
    type: boolean
    name: whether the trade contributes to price discovery
    aliases: [price-forming trade, role in price formation, non-price-forming transaction, whether the price carries market information, whether the deal helps set the market price, whether it is merely a technical transfer]
    yes:
      rule: the trade contributes to price discovery
      says:
        - "{trade} would contribute to the discovery of the price of {security}"
        - "{trade} is a price-forming deal that reflects current supply and demand for {security}"
        - "{trade} is no mere technical transfer, since its freshly struck price would help establish what {security} is worth"
    no:
      rule: the trade does not contribute to price discovery
      says:
        - "{trade} would add nothing to the discovery of the price of {security}"
        - "{trade} is a purely technical, non-price-forming transaction in {security}"
        - "{trade} merely copies a past benchmark figure and plays no part in forming the market price of {security}"

rule:
  title: MiFIR share trading obligation
  status: law
  citation: Regulation (EU) No 600/2014 (MiFIR), Article 23
  version: Consolidated text of 23 November 2025, which has no exception for ad hoc, infrequent trades
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014R0600, Article 23."
  simplified: >-
    Leaves out the list of non-price-forming trades and the United Kingdom. Takes as given that the security is traded on
    an EU trading venue. A third-country venue's local currency is taken to be a non-EEA currency. A trade that is both
    excepted and on a compliant venue is counted as excepted.
  question: "How does the share trading obligation treat {trade} as proposed?"
  cases:
    - outcome: out of scope
      when:
        any: [not investment_firm, not is_share, not eea_isin]
    - outcome: in scope but excepted
      when:
        any:
          - all: [place is equivalent or foreign, foreign_currency]
          - all: [buyer_class is professional or eligible, seller_class is professional or eligible, not price_forming]
    - outcome: allowed on a compliant venue
      when: place is regulated_market or mtf or internaliser or equivalent
  otherwise: breach of the obligation
  examples:
    - why: A share without an EEA ISIN is outside the obligation.
      given: {eea_isin: no}
      outcome: out of scope
    - why: A trade on a third-country venue in a non-EEA currency is excepted even without equivalence.
      given: {investment_firm: yes, is_share: yes, eea_isin: yes, place: foreign, foreign_currency: yes}
      outcome: in scope but excepted
    - why: A price-forming trade through a systematic internaliser meets the obligation.
      given: {investment_firm: yes, is_share: yes, eea_isin: yes, place: internaliser, price_forming: yes}
      outcome: allowed on a compliant venue
    - why: An over-the-counter trade with a retail buyer has no exception, whatever its currency.
      given: {investment_firm: yes, is_share: yes, eea_isin: yes, place: other, buyer_class: retail}
      outcome: breach of the obligation
    - why: Between a professional and an eligible counterparty, an over-the-counter trade turns on price discovery.
      given: {investment_firm: yes, is_share: yes, eea_isin: yes, place: other, buyer_class: professional, seller_class: eligible}
      needed: [price_forming]
