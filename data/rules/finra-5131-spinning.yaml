format: 2
area: US equities and options
matter: trade
held_out: true

names:
  firm: ["{word} Securities", "{word} Partners"]
  account: ["the {word} account", "account {number}"]
  investor: "{person}"
  company: ["{word} Logistics", "{word} Foods"]

intro:
  - "{firm} is considering whether to allocate an unrelated issuer's IPO shares to {account}, in which {investor} is the only investor with any tie to {company}"
  - "{account}, whose sole link to {company} is its investor {investor}, has asked {firm} for shares in another issuer's IPO"

background:
  - "{firm} expects to finish its allocations on the evening of pricing"
  - "{account} sent its indication of interest to {firm} by email"
  - "the IPO in which {account} wants shares is several times oversubscribed"
  - "{firm} sent {account} the preliminary prospectus for the IPO"
  - "the IPO shares that {account} wants are those of a medical device maker"
  - "the syndicate desk at {firm} keeps a log of every new issue allocation"
  - "{firm} keeps its allocation worksheets with the syndicate records"
  - "{company} has its head office and main warehouse in Ohio"
  - "{account} would pay the public offering price for any shares it receives"
  - "{account} has enough cash on hand to settle the allocation"
  - "{investor} returned the new issue questionnaire of {firm} promptly"
  - "{account} is serviced from the Atlanta branch of {firm}"
  - "{company} does most of its business with grocery chains"
  - "any IPO shares for {account} would be delivered in book-entry form"

facts:
  role:
    type: category
    kind: customer type
    name: the investor's connection with the company
    aliases: [investor's role, whether the investor is an executive officer or director, material support from an executive, insider status, position held at the company, investor's job title, whether the investor sits on the board, whether the investor depends on an executive for money]
    rule: the investor is {}
    values:
      officer:
        label: an executive officer or director of the company
        says:
          - "{investor} sits on the board of directors of {company}"
          - "{investor} is an executive officer of {company}, serving as its finance chief"
      supported:
        label: materially supported by one of the company's executive officers or directors
        says:
          - "{investor} holds no post at {company} but is materially supported by one of its directors"
          - "{investor}, who has no job or board seat at {company}, lives entirely on money from one of its executive officers"
      other:
        says:
          - "{investor} is a junior employee of {company}, with no executive office, no board seat and no financial support from anyone"
          - "{investor} is merely an outside supplier to {company}, holding no office there and supported by none of its people"
    near:
      - "{investor} sits on the board of a charity that has no link to {company}"
  stake:
    type: number
    name: the investor's share of the account
    aliases: [beneficial interest in the account, insider ownership percentage, 25% de minimis test, how much of the account the investor owns, investor's slice of the account, size of the investor's holding]
    rule: the investor's share of the account is {}
    unit: "{}%"
    range: [4, 60]
    step: 1
    says:
      - "{investor} has a beneficial interest of {value} in {account}"
      - "of all gains and losses in {account}, {value} falls to {investor}"
      - "the portion of {account} that belongs to {investor} is {value}"
    shares:
      - "{investor} owns {part} of the {whole} equal units that make up {account}"
  public:
    type: boolean
    name: whether the company is public
    aliases: [public or private company, public company status, SEC reporting status, whether the company is listed, whether the company's stock trades on an exchange, privately held status]
    yes:
      rule: the company is a public company
      says:
        - "{company} is a public company that reports to the SEC"
        - "{company} has gone public, and anyone can buy its stock on an exchange"
        - "{company} is no longer private, its shares being publicly listed and traded"
    no:
      rule: the company is not a public company
      says:
        - "{company} is not a public company in any sense"
        - "{company} is privately held and files no public reports"
        - "{company} remains a private business that has never listed or registered any securities"
    near:
      - "the largest customer of {company} is a public company"
  income:
    type: number
    name: the company's income in its last fiscal year
    aliases: [annual profit, company earnings, net income, bottom line last year, how much profit the company made, last year's earnings]
    rule: the company's income (profit) in its last fiscal year is {}
    unit: "${}"
    range: [200000, 3000000]
    step: 50000
    says:
      - "{company} had income, after all costs, of {value} in its last fiscal year"
      - "the profit that {company} made in its latest fiscal year was {value}"
      - "{company} closed its most recent fiscal year {value} in the black"
    sums:
      - "{company} made a profit of {a} in the first half of its last fiscal year and {b} in the second"
    near:
      - "{company} has budgeted for a profit of {value} in its next fiscal year"
  equity:
    type: number
    name: the company's shareholders' equity
    aliases: [stockholders' equity, book value, company net worth, equity on the balance sheet, net assets, owners' capital]
    rule: the company's shareholders' equity is {}
    unit: "${}"
    range: [5000000, 45000000]
    step: 500000
    says:
      - "the shareholders' equity of {company} stands at {value}"
      - "the balance sheet of {company} shows {value} of stockholders' equity"
      - "the book value of the owners' equity in {company} is {value}"
    sums:
      - "shareholders' equity at {company} consists solely of {a} in common stock and {b} in preferred stock"
  history:
    type: number
    name: the length of the company's operating history
    aliases: [years in operation, age of the business, how long the company has been operating, two-year track record, when the company started business, months since founding]
    rule: the company's operating history is {}
    unit: "{} month(s)"
    range: [14, 48]
    step: 1
    says:
      - "{company} has an operating history of {value} in all"
      - "{company} first opened for business {value} ago and has operated ever since"
      - "the whole life of {company} as an operating business comes to {value}"
  assets:
    type: number
    name: the company's total assets
    aliases: [asset total, balance sheet size, gross assets, value of everything the company owns, how much the company owns, size of the asset base]
    rule: the company's total assets are {}
    unit: "${}"
    range: [46000000, 140000000]
    step: 1000000
    says:
      - "the total assets of {company} stand at {value}"
      - "everything that {company} owns is carried at {value} before deducting debts"
      - "the asset side of the balance sheet at {company} adds up to {value}"
  revenue:
    type: number
    name: the company's revenue in its last fiscal year
    aliases: [annual sales, turnover, total revenue, top line last year, last year's sales, gross receipts]
    rule: the company's total revenue in its last fiscal year is {}
    unit: "${}"
    range: [25000000, 160000000]
    step: 1000000
    says:
      - "{company} had total revenue of {value} in its last fiscal year"
      - "sales from all sources at {company} came to {value} in the latest fiscal year"
      - "{company} booked gross revenues of {value} for its most recent fiscal year"
    sums:
      - "all of the revenue of {company} last fiscal year came from two divisions, which brought in {a} and {b}"
  current_client:
    type: boolean
    name: whether the company is a current investment banking client
    aliases: [current banking relationship, live engagement, open mandate, existing investment banking client, whether the bankers are working for the company now, ongoing advisory assignment]
    yes:
      rule: the company is a current investment banking client of the firm
      says:
        - "{company} is currently an investment banking client of {firm}"
        - "the investment bankers at {firm} are working on a live engagement for {company}"
        - "{company} has an investment banking engagement with {firm} that has not yet ended"
    no:
      rule: the company is not a current investment banking client of the firm
      says:
        - "{company} is not at present an investment banking client of {firm}"
        - "the investment bankers at {firm} have no engagement of any kind open with {company} today"
        - "the complete roster of current investment banking clients at {firm} omits {company}"
    near:
      - "{company} is a current investment banking client of a rival of {firm}"
  paid_fees:
    type: boolean
    name: whether the company paid the firm banking fees in the past 12 months
    aliases: [fees received in the last year, past investment banking compensation, recent fee payments, 12-month compensation look-back, whether the firm was paid for banking work lately, banking fees collected]
    yes:
      rule: the company has paid the firm investment banking fees in the past 12 months
      says:
        - "{company} has paid {firm} investment banking fees within the past 12 months"
        - "{firm} collected an investment banking fee from {company} seven months ago"
        - "a fee from {company} for investment banking work reached {firm} last quarter"
    no:
      rule: the company has paid the firm no investment banking fees in the past 12 months
      says:
        - "{company} has paid {firm} no investment banking fees within the past 12 months"
        - "a full year has gone by without {firm} receiving any investment banking fee from {company}"
        - "investment banking payments from {company} to {firm} total zero for the last twelve months"
    near:
      - "{company} has paid {firm} for cash management services within the past 12 months"
  expected:
    type: boolean
    name: whether the firm expects a new mandate within three months
    aliases: [expected future mandate, deal pipeline, upcoming banking business, whether the firm expects to be hired soon, anticipated new engagement, prospect of winning banking work]
    yes:
      rule: the firm expects a new investment banking mandate from the company within three months
      says:
        - "{firm} expects a new investment banking mandate from {company} within three months"
        - "{firm} anticipates being hired by {company} next month for a fresh investment banking assignment"
        - "the investment bankers at {firm} count on winning a new engagement from {company} in about six weeks"
    no:
      rule: the firm expects no new investment banking mandate from the company within three months
      says:
        - "{firm} expects no new investment banking mandate from {company} within three months"
        - "{firm} sees no prospect of a fresh investment banking assignment from {company} in the coming year"
        - "the investment bankers at {firm} have ruled out winning any new engagement from {company} for at least six months"
  account_type:
    type: category
    kind: customer type
    name: what type of account it is
    aliases: [account type, exempt account status, whether the account is a registered fund, whether the account is an ERISA plan, kind of investment vehicle, whether the account is a mutual fund, whether the account is a pension or retirement plan]
    rule: the account is {}
    values:
      fund:
        label: a registered investment company
        says:
          - "{account} is a fund that is registered as an investment company"
          - "{account} is a pooled vehicle that holds a current registration as an investment company"
      plan:
        label: a qualified ERISA plan not sponsored solely by a broker-dealer
        says:
          - "{account} is a qualified ERISA plan whose sole sponsor is a furniture maker"
          - "{account} is a tax-qualified ERISA retirement plan with no broker-dealer among its sponsors"
      other:
        says:
          - "{account} is an unregistered private investment partnership rather than any kind of benefit plan"
          - "{account} is an informal investment club among friends, and is neither registered nor a benefit plan"
    near:
      - "{account} holds units in a registered investment company"
  directed:
    type: boolean
    name: whether the IPO issuer directed the allocation in writing
    aliases: [issuer-directed shares, written direction from the issuer, directed share program, friends and family instruction, whether the issuer asked for the allocation by letter, issuer's written instruction]
    yes:
      rule: the IPO issuer directed the allocation in writing
      says:
        - "the IPO issuer directed in writing that the shares go to {account}"
        - "a signed letter from the IPO issuer instructs {firm} to allocate the shares to {account}"
        - "{account} is named on the written list of buyers to whom the IPO issuer has ordered shares allocated"
    no:
      rule: the IPO issuer did not direct the allocation in writing
      says:
        - "the IPO issuer has given no written direction that shares go to {account}"
        - "nothing that the IPO issuer has put in writing calls for an allocation to {account}"
        - "{account} goes unmentioned, by name or by class, in everything the IPO issuer has written about the offering"
    planned:
      - "the IPO issuer had scheduled a meeting to consider a letter directing shares to {account}"
  influence:
    type: boolean
    name: whether the firm has influence over the IPO issuer's choice of recipients
    aliases: [firm's influence on the issuer, involvement in the issuer's allocation decisions, firm's say in who is chosen, independence of the issuer's choices, whether the firm sways who gets shares, firm's input into the recipient list]
    yes:
      rule: the firm has influence over whom the IPO issuer chooses to receive shares
      says:
        - "{firm} has influence over any choice that the IPO issuer makes about who receives shares"
        - "the IPO issuer follows the advice of {firm} whenever it considers whom to favor with shares"
        - "the IPO issuer cannot pick anyone to receive shares without the approval of {firm}"
    no:
      rule: the firm has no influence over whom the IPO issuer chooses to receive shares
      says:
        - "{firm} has no influence over any choice that the IPO issuer makes about who receives shares"
        - "{firm} is shut out, directly and indirectly, of whatever the IPO issuer decides about favoring anyone with shares"
        - "any picking of share recipients by the IPO issuer happens wholly free of input or pressure from {firm}"

rule:
  title: IPO allocations to company insiders
  status: superseded
  citation: FINRA Rule 5131(b)
  version: Text from before the amendments of 1 January 2020
  source: "Opened: old unofficial copy at github.com/creativecutezealot/ClickIPO-RN, App/Containers/RestrictedPersonView.js, commit a98865af"
  simplified: >-
    One investor is given as the account's only link to the company, so that person's share stands for all of its
    insiders. Registered funds and ERISA plans stand for the exempt account types. Left out: allocations made on
    condition of future business, the two-of-three-year look-backs and the later carve-out for charities.
  question: "May {firm} allocate the IPO shares to {account}?"
  definitions:
    covered:
      holds: the company is covered
      fails: the company is not covered
      when:
        any:
          - public
          - all: [income >= 1000000, equity >= 15000000]
          - all: [equity >= 30000000, history >= 24]
          - all: [assets >= 75000000, revenue >= 75000000]
    banking_tie:
      holds: the firm has a banking tie to the company
      fails: the firm has no banking tie to the company
      when:
        any: [current_client, paid_fees, expected]
  cases:
    - outcome: the allocation is allowed
      when:
        any:
          - stake <= 25
          - account_type is fund or plan
          - all: [directed, not influence]
    - outcome: the allocation is barred
      when:
        all: [role is officer or supported, covered, banking_tie]
  otherwise: the allocation is allowed
  examples:
    - why: A share of exactly 25% is within the exception.
      given: {stake: 25}
      outcome: the allocation is allowed
    - why: Income of exactly $1 million with equity of exactly $15 million makes a private company covered.
      given: {stake: 26, account_type: other, directed: no, role: officer, public: no, income: 1000000, equity: 15000000, paid_fees: yes}
      outcome: the allocation is barred
    - why: With no present, past or expected banking business there is no bar.
      given: {current_client: no, paid_fees: no, expected: no}
      outcome: the allocation is allowed
    - why: A written direction saves the allocation only if the firm had no influence.
      given: {stake: 40, account_type: other, directed: yes, role: supported, public: yes, current_client: yes}
      needed: [influence]
