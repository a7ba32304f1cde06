"""Reads a level 5 file back from its text, with no code of the writer's and none of the task's spans."""

import csv
import re
from calendar import month_name
from decimal import Decimal

SCALES = {"thousands": 10**3, "millions": 10**6, "m": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
AMOUNT = r"(?:\$|EUR )?[\d,.]*\d(?:m|bn| million| billion)?(?:%| shares)?"


def amount(text, scale=1):
    if text in ("yes", "no"):
        return text == "yes"
    if found := re.fullmatch(r"(?:\$|EUR )?([\d,.]+) ?(m|bn|million|billion)?(?:%| shares)?", text):
        return Decimal(found[1].replace(",", "")) * SCALES.get(found[2], scale)
    assert text in ("", "awaited", "pending", "tbc")
    return None


def period_of(text):
    if found := re.fullmatch(r"(\d{4})-(\w\w)", text):
        return f"{found[2] if 'Q' in found[2] else month_name[int(found[2])]} {found[1]}"
    name, year = text.split()
    return f"{next((month for month in month_name if month.startswith(name)), name)} {year}"


def read_file(task, file):
    """Values by (key, member, period). Totals have "ceiling" or "exact" for a member."""
    headings = {(column.heading or column.name.removeprefix("the ")).lower(): key for key, column in file.facts.items()}
    names = {party.role.replace(" ", "_"): party.name for party in reversed(task.parties)}
    subject, values, exhibits = task.parties[0].name, {}, {}

    def column(heading):
        scale = re.search(r"(thousands|millions)\)", heading)
        return headings[re.sub(r" \([^()]*\)$", "", heading).lower()], SCALES[scale[1]] if scale else 1

    def owner(label):
        return "ceiling" if label.startswith("Control total") else None if label == subject else label

    for number, title, body in re.findall(r"\n\nExhibit (\d)\. (.*)((?:\n.+)+)", task.scenario):
        lines = body.strip().splitlines()
        piped = [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]
        head, *rows = piped if lines[0].startswith("|") else csv.reader(lines)
        if " register of " in title:
            cells = [
                (*column(h), row[0], None, cell) for row in rows for h, cell in zip(head[1:], row[1:], strict=True)
            ]
        else:
            exhibits[number] = (about := column(title.removesuffix(", CSV extract")))[0]
            long = (
                rows
                if head[0] == "period"
                else [(h, r[0], c) for r in rows for h, c in zip(head[1:], r[1:], strict=True)]
            )
            cells = [(*about, label, period_of(period), cell) for period, label, cell in long]
        values |= {(key, owner(label), period): amount(cell, scale) for key, scale, label, period, cell in cells}

    members = "|".join(
        re.escape(party.name) for party in task.parties if file.members and party.role == file.members.one
    )
    slots = {"entity": f"(?P<entity>{members})", "period": r"(?P<period>\w+ \d{4})", "value": f"(?P<value>{AMOUNT})"}
    for line in task.scenario.partition("\n\nEmail from ")[2].splitlines()[1:]:
        if found := re.search(r"[Tt]he (?!entry)([^.]+?) figure for (.+) in Exhibit (\d)", line):
            what = found[1].rpartition("disregard the ")[2]
            key, period = (headings[what.lower()], None) if what.lower() in headings else (exhibits[found[3]], what)
            del values[key, owner(found[2]), period]
        elif found := re.search(
            rf"figures for (?:(\w+ \d{{4}}) in Exhibit (\d)|([^,]+)),.* (?:exactly|precisely) ({AMOUNT})", line
        ):
            key = exhibits[found[2]] if found[1] else next(k for k, c in file.facts.items() if c.name == found[3])
            values[key, "exact", found[1]] = amount(found[4])
        for key in file.facts:
            for side, wording in enumerate(file.wordings_of(key)):
                parts = re.split(r"\{(\w+)\}", wording)
                pattern = "".join(
                    slots.get(p) or re.escape(names[p]) if at % 2 else re.escape(p) for at, p in enumerate(parts)
                )
                if found := re.search(pattern + r"\.$", line, re.IGNORECASE):
                    said = found.groupdict()
                    values[key, said.get("entity"), said.get("period")] = (
                        amount(said["value"]) if "value" in said else side
                    )
    return {cell: value for cell, value in values.items() if value is not None}
