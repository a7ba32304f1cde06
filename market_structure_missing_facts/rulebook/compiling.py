"""A folder of rule files, checked as a whole. Nothing is generated from a rulebook that has a fault."""

from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from market_structure_missing_facts.errors import RulebookError
from market_structure_missing_facts.formats.rule_format_1 import migrate_rule_file
from market_structure_missing_facts.rulebook.binding import bind
from market_structure_missing_facts.rulebook.checks import logic_faults, topic_faults, wording_faults
from market_structure_missing_facts.rulebook.conditions import Fault
from market_structure_missing_facts.rulebook.facts import Section
from market_structure_missing_facts.rulebook.frames import Frames
from market_structure_missing_facts.rulebook.loading import Document, read_document, rule_paths
from market_structure_missing_facts.rulebook.records import schema as records_schema
from market_structure_missing_facts.rulebook.records.checks import records_faults
from market_structure_missing_facts.rulebook.records.schema import RecordsFile
from market_structure_missing_facts.rulebook.schema import RuleFile
from market_structure_missing_facts.rulebook.shorthand import written_out


class Rulebook(Section):
    files: dict[str, RuleFile]
    frames: Frames
    records: dict[str, RecordsFile] = Field(default_factory=dict)
    """The rules of level 5."""


def compile_rulebook(sources: list[Path], frames: Frames, advance: Callable[[], None] = lambda: None) -> Rulebook:
    files: dict[str, RuleFile] = {}
    records: dict[str, RecordsFile] = {}
    faults: list[str] = []
    for path in (path for source in sources for path in rule_paths(source)):
        if path.stem in files or path.stem in records:
            faults.append(f"{path}:1: another file is also called {path.stem}, and a rule's id is its file's name")
        try:
            document = read_document(path)
            if records_schema.is_records(document.data):
                records[path.stem] = _compile_records(document)
            else:
                files[path.stem] = _compile_file(document)
        except RulebookError as error:
            faults += error.faults
        advance()
    if faults:
        raise RulebookError(faults)
    return Rulebook(files=files, frames=frames, records=records)


def _compile_records(document: Document) -> RecordsFile:
    file = document.validate(RecordsFile, records_schema.written_out)
    try:
        faults = list(records_faults(file))
    except Fault as fault:
        faults = [fault]
    if faults:
        raise RulebookError([document.describe(fault.location, str(fault)) for fault in faults])
    return file


def _compile_file(document: Document) -> RuleFile:
    file = document.validate(RuleFile, lambda data: written_out(migrate_rule_file(data)))
    faults: list[Fault] = []
    try:
        bound = bind(file, file.rule) if file.rule else None
        faults += wording_faults(file)
        if file.compose:
            faults += topic_faults(file, file.compose)
        if file.rule and bound:
            faults += logic_faults(file, file.rule, bound)
    except Fault as fault:
        faults.append(fault)
    if faults:
        raise RulebookError([document.describe(fault.location, str(fault)) for fault in faults])
    return file
