# Sentences that surround a rule file's clauses. `held_out` is used only with held-out files.
# {} is the clause, {who} a colleague, {entry} a log entry's number. A frame listed twice is drawn twice as often.
seen:
  styles:
    - head: "MEMORANDUM\nTo: {reader}\nFrom: {author}\n\n"
    - head: "From: {author}\nTo: {reader}\nSubject: Need your read on this one\n\nHello,\n\n"
      foot: "\n\nLet me know where you come out.\n{author}"
    - head: "Onboarding notes, taken by {author}\n"
      matter: client
      bullet: "- "
    - head: "TRADE REVIEW\nAnalyst: {author}\nSecond reader: {reader}\n\n"
      foot: "\n\nEnd of review."
      matter: trade
      bullet: "* "
    - head: "Review notes, kept by {author}\n"
      bullet: "- "
    - head: "Note to file ({author})\n\n"
  stated:
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{who} has confirmed that {}."
    - "The records show that {}."
    - "We have verified that {}."
    - "Our checks established that {}."
    - "The file confirms that {}."
  unconfirmed:
    - "At intake, {who} could not confirm {}."
    - "The form that {who} filled in does not record {}."
    - "On the first call, {who} was unable to tell us {}."
    - "The summary from {who} leaves open {}."
    - "When the file was opened, {who} did not know {}."
  other_entity:
    - "In an unrelated matter, {}."
    - "For comparison, another file shows that {}."
    - "Separately, {who} mentioned that {}."
    - "On a different case that {who} handled, {}."
    - "Elsewhere in the review queue, {}."
  other_period:
    - "A review from five years ago, now out of date, recorded that {}."
    - "An expired questionnaire, which says nothing about the present position, stated that {}."
    - "{who} found an archived profile, too old to rely on, saying that {}."
  superseded:
    - "Log entry {entry} says that {}."
    - "In log entry {entry}, {who} wrote that {}."
    - "According to log entry {entry}, {}."
  correction:
    - "Log entry {entry} was wrong, and the corrected position is that {}."
    - "{who} has since corrected log entry {entry} to say that {}."
    - "A recheck overturned log entry {entry} and established that {}."
  withdrawal:
    - "{who} has withdrawn log entry {entry}, which was entered without any checking"
    - "log entry {entry} turned out to be a guess, and {who} has struck it out"
    - "{who} warns that log entry {entry} was pasted in from a template and should be disregarded"
  filler:
    - "{who} will be out of the office on Friday"
    - "the working papers were scanned by {who}"
    - "{who} has booked the small meeting room for the follow-up"
    - "the shared folder for this file was renamed by {who}"
    - "{who} prefers to get comments as tracked changes"
    - "{who} is covering the team inbox this week"
    - "the cover sheet was reprinted because {who} spotted a smudge"
    - "{who} took the minutes at the last team meeting"
    - "the weekly catch-up with {who} has moved to Thursday"
    - "{who} has the paper copy of this file"
    - "{who} asked for the appendix in a larger font"
    - "this is the first file that {who} has seen in the new case system"
    - "{who} drew up the agenda for our planning meeting"
    - "{who} will add this file to the team's workload tracker"
    - "the index to the working papers was drawn up by {who}"
    - "{who} would like a one-page summary once we are done"
    - "{who} is moving desks at the end of the month"
    - "page numbers were added to the bundle by {who}"
    - "{who} has offered to proofread the final write-up"
    - "time spent on this review goes under the code that {who} circulated"
held_out:
  styles:
    - head: "INTERNAL AUDIT WORKPAPER\nPrepared by {author} for {reader}\n\n"
    - head: "Compliance helpdesk ticket\nRaised by: {author}\nAssigned to: {reader}\n"
      foot: "\nTicket status: open"
      bullet: "> "
    - head: "Handover from {author} to {reader}\n\n"
      foot: "\n\nThat is everything I have."
  stated:
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{}."
    - "{who} checked and found that {}."
    - "The source documents make clear that {}."
    - "There is no dispute that {}."
    - "Fieldwork showed that {}."
  unconfirmed:
    - "The initial write-up by {who} is silent on {}."
    - "Asked early on, {who} had no way of establishing {}."
    - "The checklist that {who} started has a blank for {}."
  other_entity:
    - "{who} recalls from a different matter that {}."
    - "A neighbouring file, unconnected with this one, notes that {}."
    - "In other business, {}."
  other_period:
    - "Papers from a much earlier period, no guide to today, indicate that {}."
    - "A lapsed attestation that {who} considers obsolete declared that {}."
  superseded:
    - "Worksheet line {entry} has it that {}."
    - "On worksheet line {entry}, {who} put down that {}."
  correction:
    - "Worksheet line {entry} contains a mistake, because in fact {}."
    - "{who} later amended worksheet line {entry}, having found that {}."
  withdrawal:
    - "{who} has retracted worksheet line {entry}, as it had no source behind it"
    - "worksheet line {entry} was only placeholder text, and {who} has deleted it"
  filler:
    - "{who} is attending a first-aid course next week"
    - "the binder for this matter sits in the cabinet behind {who}"
    - "{who} converted the attachments to a single PDF"
    - "the kick-off meeting ran long, so {who} left early"
    - "{who} wants to use this matter as a teaching example"
    - "a duplicate calendar invitation was cancelled by {who}"
    - "{who} is rewriting the team's style guide"
    - "the glossary at the back was contributed by {who}"
    - "{who} has requested a second monitor for reading the exhibits"
    - "the draft was spell-checked by {who}"
    - "{who} is arranging lunch for the closing meeting"
    - "the exhibit tabs were colour-coded by {who}"
    - "{who} can be reached on the usual extension"
    - "{who} suggested a shorter title for the write-up"
    - "the team's holiday rota is kept by {who}"
    - "{who} printed the bundle double-sided"
    - "{who} is showing a new colleague how these reviews are laid out"
    - "the slides for the wrap-up will come from {who}"
    - "{who} had trouble with the video link during the briefing"
    - "the distribution list was tidied up by {who}"
words: [Halden, Corvane, Brisling, Tarnwick, Oskeld, Velmora, Quarrend, Dunmarrow, Elsworthe, Fennarck, Garrowby, Hestrel,
  Ivermont, Jessover, Kestrane, Lorrimere, Marrowgate, Norvell, Orrisdale, Pellwick, Rathmere, Sarnholt, Thessaly, Ulverne,
  Varrick, Wexcombe, Yarrowell, Zelden, Ashkirk, Belvarra, Caddenham, Drossel, Eskvale, Farlowe, Glenmarch, Harthope,
  Inverell, Jorvane, Kilbrack, Lanthorn, Mossgiel, Nethercote, Ostrava, Penhallow, Quillon, Rosmund, Selwick, Torvald,
  Umberly, Vantrell, Wrenmoor, Yelvern, Zarnow, Aldmere, Brackwell, Cindral, Dovrey, Emberlin, Foxmere, Grissom, Holloran,
  Isbrand, Jarrowen, Korrigan, Ludmere, Melvane, Nyland, Ockwell, Pardovan, Rookmere, Stavrin, Tellmark, Uldane, Vesperin,
  Wolvane, Arrowmere, Birchane, Calvorn, Denholt, Erlmont, Fairlock, Gavrell, Hexmoor, Ilvane, Kelmarsh, Lissome, Morvane,
  Norwold, Olmstrand, Prestwold, Ravensk, Sundrel, Trevane, Valdrin, Westrel, Ambrell, Bexmoor, Crayle, Darvell, Ellmere,
  Frayne, Gorlane, Hallorin, Kirrow, Lenmark, Maddren, Nesbrook, Orlane, Pyrell, Rendwick, Skelmore, Tavrin, Vorley, Wyndrel]
given_names: [Amara, Ben, Carla, Dev, Elena, Farid, Grace, Hugo, Ines, Jonas, Keiko, Liam, Mira, Nils, Olga, Priya, Rafael,
  Sana, Tomas, Uma, Viktor, Wen, Yusuf, Zoe]
surnames: [Abara, Bellweg, Castanho, Dravid, Eklund, Ferrante, Gallimore, Hoshino, Iwobi, Jansma, Kovalik, Lindqvar, Marchetti,
  Nakara, Okonjo, Petrakis, Quintela, Rasheed, Sorvino, Tanaka, Ulmer, Varga, Whitlow, Yilmaz, Zielke, Adeyemi, Brandvold,
  Cheung, Dumitru, Escarra, Fontaine, Gudmund, Haddad, Imrie, Joshi, Kamara, Leclerc, Mbeki, Novak, Oyelaran, Pillai,
  Rosenthal, Sandoval, Thackray, Uchida, Vasquez, Wojcik, Yeoh]
terms: [the Annex B test, the Schedule 2 test, the gateway test, the Appendix C test, the screening test, the Part 7 test]
tiers: [Tier, Band, Grade]
