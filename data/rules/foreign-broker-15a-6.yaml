format: 2
area: US equities and options
matter: client

names:
  firm: ["{word} Securities", "{word} Brokers"]
  customer: ["client {number}", "customer {number}"]
  trade: "trade {number}"

intro:
  - "{firm}, a foreign broker-dealer with no US registration, is considering {trade}, a securities transaction for {customer}"
  - "this file concerns {trade}, which {customer} would do with {firm}, a foreign broker-dealer that is unregistered in the United States"

background:
  - "{trade} involves the ordinary shares of a cement producer"
  - "{firm} would charge its standard commission on {trade}"
  - "{firm} is supervised by the securities regulator of its home country"
  - "the legal department of {firm} reviews its cross-border manual every year"
  - "{customer} prefers to receive documents in electronic form"
  - "{customer} would be the buyer in {trade}"
  - "{trade} would be entered as a limit order"
  - "{trade} would settle by delivery against payment"
  - "{firm} has screened {customer} against the sanctions lists and found no match"
  - "{customer} would pay for {trade} in full, without borrowing"
  - "{firm} refers every transaction with a possible US connection to its compliance team"
  - "{firm} has retained US counsel to advise on {trade}"
  - "the shares in {trade} are actively traded and pay an annual dividend"
  - "{firm} is owned by its partners and specializes in industrial stocks"

facts:
  solicited:
    type: boolean
    name: whether the firm solicited the trade
    aliases: [solicited or unsolicited, who initiated the trade, reverse inquiry, solicitation by the firm, whether the firm pitched the deal, whose idea the trade was, whether the client came forward unprompted]
    yes:
      rule: the firm solicited the trade
      says:
        - "{firm} actively solicited {trade} from {customer} through its sales desk"
        - "{trade} is the result of a sales pitch that {firm} emailed to {customer}"
        - "{customer} had no thought of {trade} until {firm} wrote urging it"
    no:
      rule: the firm did not solicit the trade
      says:
        - "{trade} is wholly unsolicited, with no direct or indirect inducement from {firm}"
        - "{customer} came up with {trade} unprompted, untouched by any marketing or approach from {firm}"
        - "the initiative for {trade} lay entirely with {customer}, and {firm} did nothing to invite the business"
  customer_type:
    type: category
    kind: customer type
    name: what type of customer it is
    aliases: [customer type, client category, whether the customer is an institution or an individual, customer's citizenship and residence, whether the client is a registered broker-dealer or insurer or adviser, whether the client is a foreign visitor or an expatriate, who the client is, kind of investor, client's nationality and where it lives]
    rule: the customer is {}
    values:
      dealer:
        label: a US-registered broker-dealer
        says:
          - "{customer} is a broker-dealer registered in the United States and has no other line of business"
          - "{customer} is a Chicago brokerage house whose sole US registration is as a broker-dealer"
      international:
        label: an international development bank
        says:
          - "{customer} is an international development bank set up by treaty"
          - "{customer} is a multilateral bank that its member governments own and use to finance development"
      insurer:
        label: a US insurance company
        says:
          - "{customer} is a US insurance company and has no other line of business"
          - "{customer} is an American company whose sole business is writing life insurance from Connecticut"
      adviser:
        label: an SEC-registered investment adviser
        says:
          - "{customer} is a Boston company registered with the SEC solely as an investment adviser"
          - "{customer} is a US advisory firm whose only license is its SEC investment adviser registration"
      visitor:
        label: a foreign individual temporarily in the United States
        says:
          - "{customer} is a private individual, a foreign citizen and resident, who is briefly visiting the United States"
          - "{customer} is a retired Norwegian with no US citizenship who lives in Oslo and is spending two weeks in New York"
      expatriate:
        label: a US citizen who lives abroad
        says:
          - "{customer} is a private individual with US citizenship who lives permanently abroad"
          - "{customer} is a retired American citizen whose only home has been in Portugal for ten years"
      other:
        says:
          - "{customer} is a private individual, a US citizen who lives in Texas all year"
          - "{customer} is a US furniture manufacturer with no financial business or registration of any kind"
    near:
      - "{customer} holds a policy issued by a US insurance company"
      - "the lawyer who acts for {customer} also acts for several SEC-registered investment advisers"
  assets:
    type: number
    estimate: true
    name: the assets that the customer owns or manages
    aliases: [total assets, assets under management, AUM, customer's asset size, how much money the client has or runs, size of the client's holdings, client's wealth]
    rule: the total of the assets that the customer owns or manages is {}
    unit: "${}"
    range: [15000000, 300000000]
    step: 1000000
    says:
      - "the assets that {customer} owns or manages total {value}"
      - "counting everything owned or managed, {customer} has assets of {value}"
      - "a current valuation puts all assets owned or managed by {customer} at {value}"
    sums:
      - "everything that {customer} owns or manages comes down to {a} in securities and {b} in other assets"
  relationship:
    type: boolean
    name: whether the customer has a pre-existing relationship with the firm
    aliases: [existing client relationship, prior dealings, new or established customer, length of the relationship, whether they have done business before, whether the client was already on the books, past history with the client]
    yes:
      rule: the customer has a pre-existing relationship with the firm
      says:
        - "{customer} has a genuine relationship with {firm} that long predates {trade}"
        - "{customer} has been an active client of {firm} for nine years"
        - "{customer} is no newcomer to {firm}, having dealt through it regularly for over a decade"
    no:
      rule: the customer has no pre-existing relationship with the firm
      says:
        - "{customer} had no relationship with {firm} before {trade} came up"
        - "{firm} and {customer} had no contact or dealings of any kind before {trade} came up"
        - "{firm} and {customer} were strangers to each other until the matter of {trade} arose"
  abroad:
    type: boolean
    kind: jurisdiction
    name: whether the trade takes place outside the United States
    aliases: [location of the trade, where the transaction occurs, offshore or onshore execution, place of execution, which country the deal is done in, whether it is executed overseas, domestic or foreign execution]
    yes:
      rule: the trade takes place outside the United States
      says:
        - "{trade} is to take place outside the United States"
        - "{trade} is to be executed and settled in Frankfurt, Germany"
        - "the place of {trade} is London, England, rather than anywhere in the United States"
    no:
      rule: the trade takes place inside the United States
      says:
        - "{trade} is to take place inside the United States"
        - "{trade} is to be executed and settled in New York"
        - "the place of {trade} is a US market rather than anywhere overseas"
    near:
      - "the issuer of the securities in {trade} has its head office outside the United States"
  targets_expats:
    type: boolean
    name: whether the firm targets groups of US citizens abroad
    aliases: [marketing to expatriates, expat targeting, campaigns aimed at Americans overseas, selling efforts directed at expatriate groups, advertising to Americans who live overseas, whether the firm courts expat communities, promotion aimed at US nationals abroad]
    varies: true
    yes:
      rule: the firm targets groups of US citizens living abroad
      says:
        - "{firm} targets some of its selling at groups of US citizens who live abroad"
        - "{firm} runs a marketing campaign aimed specifically at American military families living in Japan"
        - "{firm} singles out clubs of American expatriates in Singapore for its advertising"
    no:
      rule: the firm does not target groups of US citizens living abroad
      says:
        - "{firm} does not target any group of US citizens who live abroad"
        - "none of the marketing done by {firm} is aimed at communities of Americans overseas"
        - "{firm} bans all selling efforts directed at American expatriate groups, and the ban is observed"
  intermediary:
    type: boolean
    name: whether a registered US intermediary effects the trade
    aliases: [US intermediary for the trade, who effects the transaction, booking through a US broker-dealer, intermediation by a registered firm, whether an American broker stands in the middle, US middleman for the deal, whether a registered go-between executes it]
    yes:
      rule: a registered US intermediary effects the trade
      says:
        - "a registered US intermediary is to effect {trade} between {firm} and {customer}"
        - "{firm} has engaged an outside US-registered broker-dealer to stand in the middle and effect {trade}"
        - "{trade} will be effected through a third party that is a registered US broker-dealer"
    no:
      rule: no registered US intermediary effects the trade
      says:
        - "no registered US intermediary is to effect {trade} between {firm} and {customer}"
        - "{firm} will effect {trade} directly with {customer}, with no third party standing in the middle"
        - "the only intermediary effecting {trade} is a Swiss agent that lacks any US registration"
    near:
      - "a registered US broker-dealer has effected trades between {firm} and customers other than {customer}"
    planned:
      - "{firm} had scheduled a call to ask a registered US broker-dealer to effect {trade}"
  visits:
    type: boolean
    name: whether the firm's US visits are accompanied
    aliases: [chaperoned visits, escort at in-person meetings, accompanied US trips, who attends face-to-face meetings, whether staff meet American clients alone, whether a US broker comes along to meetings, unescorted visits]
    varies: true
    yes:
      rule: a registered US broker-dealer accompanies the firm's staff on all their US customer visits
      says:
        - "a registered US broker-dealer accompanies the staff of {firm} on all their US customer visits"
        - "staff of {firm} never meet customers on US soil without someone from a registered US broker-dealer in the room"
        - "each in-person customer meeting that {firm} holds in America is attended by an escort from a US-registered broker-dealer"
    no:
      rule: the firm's staff make some US customer visits without a registered US broker-dealer
      says:
        - "the staff of {firm} make some US customer visits with no registered US broker-dealer present"
        - "staff of {firm} regularly meet various customers on US soil entirely unaccompanied"
        - "{firm} sends its people alone to some in-person customer meetings in America"
  calls:
    type: boolean
    name: whether a registered US broker-dealer joins all of the firm's calls
    aliases: [chaperoned calls, participation in phone conversations, who is on the line, oral communications joined by a US broker, whether a US broker listens in by phone, unchaperoned telephone contact, whether staff phone American clients alone]
    varies: true
    yes:
      rule: a registered US broker-dealer joins all of the firm's calls with US customers
      says:
        - "a registered US broker-dealer joins every call that {firm} has with US customers"
        - "{firm} never speaks to a US customer by phone without a registered US broker-dealer on the line"
        - "a chaperone from a US-registered broker-dealer takes part in each telephone conversation between {firm} and its US customers"
    no:
      rule: the firm holds some calls with US customers without a registered US broker-dealer
      says:
        - "{firm} holds some calls with US customers that no registered US broker-dealer joins"
        - "{firm} often speaks to various US customers by phone with nobody else on the line"
        - "some telephone conversations between {firm} and its US customers are strictly one-to-one"
    near:
      - "{firm} records all of its calls with US customers"

rule:
  title: Exemption for foreign broker-dealers
  status: law
  citation: Exchange Act Rule 15a-6, 17 CFR 240.15a-6
  version: eCFR text as copied at commit f24f99f3
  source: "Opened: eCFR copy at github.com/AlextheYounga/ecfr, 17 CFR 240.15a-6"
  simplified: >-
    Left out: the route for research sent to major institutions, banks acting as brokers or dealers, staff letters that
    widen the categories, records and consents, and overseas branches of US persons. Insurers stand for all the listed
    US institutions, and development banks for the listed international bodies. Accompanied visits and joined calls are
    tested as the firm's general practice rather than customer by customer.
  question: "Is {firm} exempt from US registration for {trade}?"
  definitions:
    major:
      holds: the customer is a major institution
      fails: the customer is not a major institution
      when:
        all: [customer_type is insurer or adviser, assets > 100000000]
  cases:
    - outcome: exempt directly
      when:
        any:
          - not solicited
          - customer_type is dealer or international
          - all: [customer_type is visitor, relationship]
          - all: [customer_type is expatriate, abroad, not targets_expats]
    - outcome: exempt through a US intermediary
      when:
        all:
          - intermediary
          - visits
          - any:
              - major
              - all: [customer_type is insurer, calls]
  otherwise: not exempt
  examples:
    - why: An unsolicited trade is exempt for any customer.
      given: {solicited: no}
      outcome: exempt directly
    - why: An adviser with exactly $100 million is not a major institution, and advisers have no other route.
      given: {solicited: yes, customer_type: adviser, assets: 100000000}
      outcome: not exempt
    - why: A major institution may be called without the registered firm on the line.
      given: {solicited: yes, customer_type: insurer, assets: 101000000, intermediary: yes, visits: yes, calls: no}
      outcome: exempt through a US intermediary
    - why: A solicited foreign visitor qualifies only through an existing relationship.
      given: {solicited: yes, customer_type: visitor}
      needed: [relationship]
