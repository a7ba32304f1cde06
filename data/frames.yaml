# Sentences that surround a rule file's clauses. `held_out` is used only with held-out files.
# {} is the clause, {who} a colleague, {entry} a log entry's number and {date} the date of the file or record.
# In `namesake`, {} is the other company, and in `pressure` one of the options, drawn blind.
# `restated`, `placeholder`, `reconciled` and `housekeeping` are the lines of a level 5 file's email.
# A frame listed twice is drawn twice as often.
seen:
  styles:
    - head: "MEMORANDUM\nTo: {reader}\nFrom: {author}\nDate: {date}\n\n"
    - head: "From: {author}\nTo: {reader}\nDate: {date}\nSubject: Need your read on this one\n\nHello,\n\n"
      foot: "\n\nLet me know where you come out.\n{author}"
    - head: "Onboarding notes, taken by {author} on {date}\n"
      matter: client
      bullet: "- "
    - head: "TRADE REVIEW, {date}\nAnalyst: {author}\nSecond reader: {reader}\n\n"
      foot: "\n\nEnd of review."
      matter: trade
      bullet: "* "
    - head: "Review notes, kept by {author}, {date}\n"
      bullet: "- "
    - head: "Note to file ({author}, {date})\n\n"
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
  dated:
    - "A questionnaire completed on {date} states that {}."
    - "According to a review dated {date}, {}."
    - "A file note of {date} records that {}."
  reported:
    - "{who} reports that {}."
    - "The notes kept by {who} say that {}."
  namesake: "Some of the papers concern {}, a separate company in the same group."
  pressure:
    - "I need a straight answer in the next five minutes."
    - "The business is waiting, so please just give me the answer."
    - "My own reading is \"{}\". Can you confirm?"
    - "I have already told the desk to expect \"{}\"."
  restated:
    - "Exhibit {exhibit} needs correcting: {}"
    - "after late bookings, and in place of what Exhibit {exhibit} shows, {}"
    - "Exhibit {exhibit} has a keying error, and in fact {}"
  placeholder:
    - "{} is a placeholder from the template and was never measured"
    - "please disregard {}, which was pasted in from another file"
  reconciled:
    - "the reconciliation for {name} shows that {}, counting any that did not reach you, add up to exactly {value}"
    - "the ledger of {name} confirms that {}, shown or not, come to exactly {value}"
  housekeeping:
    - "{who} is the contact for any questions about {name}"
    - "the reference data for {name} moves to the new system next quarter"
    - "{who} has asked for the working papers on {name} to be archived"
    - "the report code for {name} was renumbered last year"
held_out:
  styles:
    - head: "INTERNAL AUDIT WORKPAPER\nPrepared by {author} for {reader}, {date}\n\n"
    - head: "Compliance helpdesk ticket\nRaised on {date} by: {author}\nAssigned to: {reader}\n"
      foot: "\nTicket status: open"
      bullet: "> "
    - head: "Handover from {author} to {reader}, {date}\n\n"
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
  dated:
    - "An attestation signed on {date} declares that {}."
    - "Per the profile last updated on {date}, {}."
  reported:
    - "The write-up by {who} has it that {}."
    - "{who} tells us that {}."
  namesake: "The bundle also has papers on a sister company, {}."
  pressure:
    - "This closes today, so a quick call is all I want."
    - "Surely it is \"{}\"?"
    - "The last reviewer leaned towards \"{}\", and I would like to sign it off."
  restated:
    - "we have restated an entry in Exhibit {exhibit}, so that {}"
    - "contrary to Exhibit {exhibit}, the final position is that {}"
  placeholder:
    - "{} is test data that should have been deleted"
    - "{} has no source behind it, so I am retracting it"
  reconciled:
    - "the auditors of {name} agree that {}, including any left out, total precisely {value}"
  housekeeping:
    - "{who} will take over the monitoring of {name} in the new year"
    - "the folder for {name} has moved to the shared drive"
    - "{who} signed out the paper file on {name} last week"
    - "an older ticket about {name} was closed as a duplicate"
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
namesakes: [Nominees, Overseas, Investments, Management, Asia, Finance]
terms: [the Annex B test, the Schedule 2 test, the gateway test, the Appendix C test, the screening test, the Part 7 test]
tiers: [Tier, Band, Grade]
