format: 2
area: EU and UK
matter: client

names:
  firm: ["{word} Global", "{word} Advisers"]
  client: ["client {number}", "customer {number}"]

intro:
  - "{firm}, a firm based outside the EU, is working out on what basis it may provide investment services to {client}, who is in the EU"
  - "this file concerns investment services that {firm}, a non-EU firm, would provide to {client}, a client located in an EU Member State"

background:
  - "{client} would like all correspondence to be in English"
  - "{firm} has screened {client} against sanctions lists and found no match"
  - "{firm} uses electronic signatures for its account documents"
  - "the draft terms of business between {firm} and {client} provide for arbitration"
  - "{firm} would bill {client} quarterly in arrears"
  - "the general counsel of {firm} asked for this analysis before any account is opened"
  - "{client} has given {firm} a tax residence self-certification"
  - "any assets of {client} would be held by an independent custodian"
  - "{firm} would keep its records on {client} in a system licensed from an outside vendor"
  - "{client} wants valuations to be shown in euros"
  - "{firm} carries professional indemnity insurance"
  - "{firm} would send statements to {client} through a secure online portal"
  - "the onboarding team at {firm} has verified the bank details of {client}"
  - "a relationship manager at {firm} would be the day-to-day contact for {client}"

facts:
  client_started:
    type: boolean
    name: whether the client alone started the contact
    aliases: [who made the first approach, who initiated the relationship, origin of the first contact, client-initiated enquiry, who reached out first, whether the customer called first, how the two were introduced]
    yes:
      rule: the client alone started the contact with the firm
      says:
        - "{client} alone started the contact that led to the dealings with {firm}"
        - "the first contact was a call to {firm} that {client} decided on and made single-handedly"
        - "nobody but {client} had a hand in opening the conversation with {firm}"
    no:
      rule: the client did not start the contact with the firm alone
      says:
        - "the contact with {firm} was started by an unconnected acquaintance, not by {client}"
        - "an auditor acting for neither side had the idea of putting {client} and {firm} in touch, and did so unasked"
        - "{client} made no first move, having been introduced to {firm} out of the blue by an independent third party"
    near:
      - "the earliest email in the file at {firm} is one sent by {client}"
  firm_solicited:
    type: boolean
    name: whether the firm itself solicited EU clients beforehand
    aliases: [firm's own advertising in the EU, direct solicitation by the firm, firm's earlier EU promotion, cold calling by the firm's staff, whether the firm itself canvassed in Europe, the firm's own earlier outreach, in-house prospecting before the contact]
    yes:
      rule: the firm itself solicited business in the EU before its first contact with the client
      says:
        - "before its first contact with {client}, {firm} itself had solicited other investors in the EU"
        - "{firm} ran its own advertisements for new business in another EU country before ever dealing with {client}"
        - "staff of {firm} were cold-calling other EU prospects in the months before the first contact with {client}"
    no:
      rule: the firm itself did not solicit business in the EU before its first contact with the client
      says:
        - "in all the time before its first contact with {client}, {firm} itself solicited nobody in the EU"
        - "{firm} itself had never advertised, promoted or pitched in the EU when contact with {client} began"
        - "until after the first contact with {client}, all soliciting done by {firm} itself was confined to Asia"
    near:
      - "before its first contact with {client}, {firm} itself advertised for business in Singapore"
  affiliate_solicited:
    type: boolean
    name: whether a closely linked entity solicited in the EU
    aliases: [affiliate solicitation, group company promotion, advertising by a parent or sister company, close links marketing, canvassing by a related company, whether a subsidiary or parent touted for business, outreach by group companies]
    yes:
      rule: an entity closely linked to the firm has solicited business for it in the EU
      says:
        - "an entity closely linked to {firm} has solicited other EU investors on its behalf"
        - "the parent company that wholly owns {firm} has run advertisements seeking EU customers for it"
        - "a closely linked sister company has toured EU trade fairs drumming up business for {firm}"
    no:
      rule: no entity closely linked to the firm has solicited business for it in the EU
      says:
        - "no entity with close links to {firm} has ever solicited business for it in the EU"
        - "{firm} has never had a parent, a subsidiary or any other closely linked entity"
        - "every entity closely linked to {firm} has always kept out of seeking EU business for it"
    near:
      - "an unrelated company with a name much like that of {firm} has advertised its own services in the EU"
  agent_solicited:
    type: boolean
    name: whether an outside agent solicited in the EU
    aliases: [third-party promoter, paid agent's solicitation, hired introducer or influencer, outside marketer acting for the firm, canvassing by an intermediary, whether a hired promoter touted for business, outreach by external representatives]
    yes:
      rule: an outside agent acting for the firm has solicited business in the EU
      says:
        - "an outside agent acting for {firm} has solicited other investors in the EU"
        - "an independent promoter on commission from {firm} has been pitching its services to other EU residents"
        - "a freelance influencer working on behalf of {firm} has urged followers in the EU to open accounts"
    no:
      rule: no outside agent acting for the firm has solicited business in the EU
      says:
        - "no outside agent has ever solicited business in the EU on behalf of {firm}"
        - "{firm} has never had an outside agent, promoter or introducer acting for it anywhere"
        - "the outside agents of {firm} have only ever approached investors in South America"
    planned:
      - "{firm} once drew up a plan to engage an outside promoter for the EU"
  new_category:
    type: boolean
    name: whether the firm has since marketed a new category of product or service to the client
    aliases: [cross-selling, new product category, marketing of additional service types, later upselling to the client, whether other kinds of product were pitched later, follow-up sales pitches, extra offerings pushed to the customer]
    yes:
      rule: since the first contact the firm has marketed a new category of product or service to the client
      says:
        - "since their first contact, {firm} has marketed a new category of product to {client}"
        - "weeks after contact began, {firm} started pitching {client} a kind of service wholly different from the one first discussed"
        - "{firm} did not stick to the bonds first discussed and later promoted derivatives, a different product category, to {client}"
    no:
      rule: since the first contact the firm has marketed no new category of product or service to the client
      says:
        - "since their first contact, {firm} has marketed no new category of product or service to {client}"
        - "everything that {firm} has put to {client} stays within the one type of product and service first discussed"
        - "{firm} has refrained from promoting anything at all to {client} since the day that contact began"
    planned:
      - "after their first contact, {firm} put {client} on the list for a planned campaign about a new category of product"
  client_class:
    type: category
    kind: customer type
    name: the client's category
    aliases: [client classification, retail or professional status, per se or elective professional, eligible counterparty status, customer type, what kind of investor the client is, whether the customer opted up, investor tier]
    rule: the client is {}
    values:
      retail:
        label: a retail client
        says:
          - "{client} falls into the retail category under EU client classification"
          - "{client} is an ordinary retail investor with no professional status of any kind under EU rules"
      elective:
        label: an elective professional client
        says:
          - "{client} is classified as an elective professional, having opted up from the lowest category"
          - "under EU rules, {client} holds professional status only by election, not by default"
      other:
        says:
          - "{client} is a per se professional, holding that status automatically rather than by election"
          - "{client} is an insurer classed as an eligible counterparty, and neither retail nor an elective professional"
    near:
      - "the law of the home country of {firm} would class {client} as a professional investor"
  branch_demanded:
    type: boolean
    kind: jurisdiction
    name: whether the client's Member State requires a branch
    aliases: [national branch requirement, local law on branches, Article 39 option, whether the client's country demands a local presence, whether a local office is compulsory, whether a branch is mandatory there, host-country establishment rule]
    varies: true
    yes:
      rule: the client's Member State requires non-EU firms to open a branch
      says:
        - "the Member State of {client} has adopted the branch requirement for non-EU firms"
        - "the country where {client} is located took up the option of making third-country firms open a local branch"
        - "national law in the home state of {client} contains a branch requirement for firms from outside the EU"
    no:
      rule: the client's Member State does not require non-EU firms to open a branch
      says:
        - "the Member State of {client} imposes no branch requirement on any non-EU firm"
        - "the country where {client} is located declined the option of making third-country firms open a local branch"
        - "national law in the home state of {client} always leaves opening a branch optional for firms from outside the EU"
    near:
      - "a Member State other than that of {client} requires non-EU firms to open a branch"
  equivalence:
    type: boolean
    kind: jurisdiction
    name: whether there is an equivalence decision for the firm's home country
    aliases: [equivalence decision, Commission finding of equivalence, whether the home regime is equivalent, Article 47 determination, whether Brussels recognises the home rules, EU recognition of the home regime, third-country equivalence status]
    varies: true
    yes:
      rule: an EU equivalence decision covers the firm's home country
      says:
        - "an EU equivalence decision is in force for the home country of {firm}"
        - "the European Commission has formally found the rules of the country where {firm} is based to be equivalent"
        - "the home country of {firm} is on the current list of jurisdictions that the EU has declared equivalent"
    no:
      rule: no EU equivalence decision covers the firm's home country
      says:
        - "the EU has adopted no equivalence decision for the home country of {firm}"
        - "the European Commission has yet to find the rules of the country where {firm} is based to be equivalent"
        - "the home country of {firm} is absent from the complete list of jurisdictions that the EU has declared equivalent"
    near:
      - "the European Commission has found that the home country of {firm} gives adequate protection to personal data"
  home_authorised:
    type: boolean
    name: whether the firm is authorised in its home country
    aliases: [home authorisation, domestic licence, whether the firm is licensed at home, home-state permission, whether the firm holds a permit at home, licence in its own country, domestic regulatory approval]
    yes:
      rule: the firm is authorised in its home country to provide the services
      says:
        - "{firm} is authorised in its home country for all the services concerned"
        - "{firm} holds a valid domestic licence that covers every service it would provide to {client}"
        - "none of the services planned for {client} falls outside the licence that {firm} holds at home"
    no:
      rule: the firm is not authorised in its home country to provide the services
      says:
        - "{firm} has no authorisation in its home country for the services concerned"
        - "{firm} is still waiting for its first domestic licence to provide investment services"
        - "the services planned for {client} all fall outside anything that {firm} is licensed to do at home"
    near:
      - "{firm} is entered in the companies register of its home country"
  cooperation:
    type: boolean
    name: whether ESMA has cooperation arrangements with the firm's home regulator
    aliases: [cooperation agreement, supervisory MoU, memorandum of understanding between regulators, regulator-to-regulator arrangement, whether the supervisors have agreed to work together, information-sharing pact, MoU with ESMA]
    varies: true
    yes:
      rule: the EU markets authority (ESMA) has cooperation arrangements with the regulator in the firm's home country
      says:
        - "cooperation arrangements are in place between ESMA and the regulator in the home country of {firm}"
        - "the securities regulator where {firm} is based has a signed, current memorandum with ESMA on supervisory cooperation"
        - "a standing agreement commits ESMA and the regulator in the home country of {firm} to work together and share information"
    no:
      rule: the EU markets authority (ESMA) has no cooperation arrangements with the regulator in the firm's home country
      says:
        - "no cooperation arrangement exists between ESMA and the regulator in the home country of {firm}"
        - "the securities regulator where {firm} is based has yet to agree any form of cooperation with ESMA"
        - "ESMA and the regulator in the home country of {firm} remain without a cooperation arrangement after talks failed"
    near:
      - "the regulator in the home country of {firm} has a cooperation agreement with its counterpart in Australia"
  reporting:
    type: boolean
    name: whether the firm has set up arrangements for reporting to ESMA
    aliases: [reporting arrangements, ability to file annual returns, firm's reporting systems, reporting procedures in place, readiness to send returns, whether the firm can submit data to ESMA, regulatory filing set-up]
    varies: true
    yes:
      rule: the firm has set up the arrangements needed to report to ESMA
      says:
        - "{firm} has set up the arrangements needed to report to ESMA, should it ever have to"
        - "the systems and procedures for filing returns with ESMA are built, tested and ready at {firm}"
        - "an audit found nothing missing from the set-up that {firm} would use for reporting to ESMA"
    no:
      rule: the firm has not set up the arrangements needed to report to ESMA
      says:
        - "{firm} has made no arrangements at all for reporting to ESMA"
        - "the systems and procedures that {firm} would need for filing returns with ESMA have yet to be built"
        - "{firm} lacks any means of producing the reports that ESMA would call for"
    planned:
      - "last year's project plan at {firm} included setting up arrangements for reporting to ESMA"

rule:
  title: Third-country firms and reverse solicitation
  status: law
  citation: Directive 2014/65/EU (MiFID II), Articles 39 and 42; Regulation (EU) No 600/2014 (MiFIR), Article 46
  version: MiFID II as consolidated on 6 June 2026; MiFIR as consolidated on 23 November 2025
  source: "Opened: EUR-Lex copy at github.com/SFHAJJI/lex-corpus-eu-eurlex, CELEX 32014L0065 and 32014R0600. That no equivalence decision under Article 47 exists is from memory."
  simplified: >-
    Leaves out the conditions for authorising a branch and intragroup dealings. Registration with ESMA is the outcome of
    its route, not a condition of it. The firm's own solicitation is tested before the first contact, and its marketing of
    new categories after it. No equivalence decision is known to exist, so any in a scenario is fictional.
  question: "On what basis may {firm} serve {client}?"
  definitions:
    solicited:
      holds: there has been EU solicitation
      fails: there has been no EU solicitation
      when:
        any: [firm_solicited, affiliate_solicited, agent_solicited]
  cases:
    - outcome: on the client's own initiative
      when:
        all: [client_started, not solicited, not new_category]
    - outcome: only through an authorised branch
      when:
        all: [client_class is retail or elective, branch_demanded]
    - outcome: by joining the ESMA register
      when:
        all:
          - none: [client_class is retail or elective]
          - equivalence
          - home_authorised
          - cooperation
          - reporting
  otherwise: under the national regime
  examples:
    - why: An unsolicited approach with no new marketing needs nothing more, whatever the client's category.
      given: {client_started: yes, firm_solicited: no, affiliate_solicited: no, agent_solicited: no, new_category: no}
      outcome: on the client's own initiative
    - why: An affiliate's solicitation defeats the exemption, and an elective professional is treated like a retail client.
      given: {affiliate_solicited: yes, client_class: elective, branch_demanded: yes}
      outcome: only through an authorised branch
    - why: A per se professional may be served from the register when all four conditions are met.
      given: {client_started: no, client_class: other, equivalence: yes, home_authorised: yes, cooperation: yes, reporting: yes}
      outcome: by joining the ESMA register
    - why: With no branch requirement and no equivalence decision, national law decides for every category.
      given: {new_category: yes, branch_demanded: no, equivalence: no}
      outcome: under the national regime
    - why: For a solicited retail client, only the Member State's branch requirement is left.
      given: {firm_solicited: yes, client_class: retail}
      needed: [branch_demanded]
