"""A rule over tables, checked and put into words. Each line is one test of an outline that the usual writers print."""

from dataclasses import dataclass
from typing import NamedTuple

from market_structure_missing_facts.model.conditions import Condition, Group, Logic, Ref, Test
from market_structure_missing_facts.rulebook.binding import heading_of
from market_structure_missing_facts.rulebook.conditions import Fault, Location, WrittenCondition
from market_structure_missing_facts.rulebook.facts import BooleanFact, Side
from market_structure_missing_facts.rulebook.records.clauses import clause_of
from market_structure_missing_facts.rulebook.records.lines import Across, Axis, Line, Mention, Sum, axes_of, parse_line
from market_structure_missing_facts.rulebook.records.schema import RecordsFile
from market_structure_missing_facts.rulebook.rule import Choice, Rule, Term

MAX_LINES = 40
Fixed = frozenset[Axis]


class Use(NamedTuple):
    """A line, with the axes that are fixed where it stands."""

    line: Line
    fixed: Fixed
    reads: tuple[str, ...]
    """Its own facts, then those of the definitions that it mentions."""


@dataclass(frozen=True)
class Tabled:
    file: RecordsFile
    outline: Rule
    """Its facts are the `uses`, and its definitions are the file's, in order."""
    uses: tuple[Use, ...]
    always: tuple[Line, ...]


def bind_records(file: RecordsFile) -> Tabled:
    """Raises `Fault` at the first line that does not fit the file."""
    return _Binder(file).bound()


class _Binder:
    def __init__(self, file: RecordsFile) -> None:
        self._file, self._names = file, list(file.rule.definitions)
        self._uses: list[Use] = []
        self._clauses: dict[Test, str] = {}
        self._fixed_for: dict[str, Fixed] = {}
        self._defined: dict[str, tuple[Condition, list[str]]] = {}

    def bound(self) -> Tabled:
        file, rule = self._file, self._file.rule
        cases = [self._resolve(c.when, frozenset(), ("rule", "cases", at, "when")) for at, c in enumerate(rule.cases)]
        for name in self._names:
            if name in file.facts or name not in self._defined:
                cause = "is also the key of a fact" if name in file.facts else "is never used"
                raise Fault(("rule", "definitions", name), f"{name} {cause}")
        for key in file.facts:
            if not any(key in reads for _, reads in cases):
                raise Fault(("facts", key), f"{key} can never matter: no condition uses it")
        order = tuple(map(rule.outcomes.index, [*(case.outcome for case in rule.cases), rule.otherwise]))
        side = Side(rule="it holds", says=("it holds",))
        limb = Choice(BooleanFact(type="boolean", name="a line", yes=side, no=side), (("no",), ("yes",)))
        definitions = tuple(self._defined[name][0] for name in self._names)
        outline = Rule(
            title=heading_of(rule),
            question=rule.question,
            logic=Logic((limb.domain,) * len(self._uses), tuple(case for case, _ in cases), order, definitions),
            facts=(limb,) * len(self._uses),
            clauses=self._clauses,
            outcomes=rule.outcomes,
            terms=tuple(Term(term.holds, term.fails) for term in rule.definitions.values()),
            firm_policy=frozenset(at for at, case in enumerate(rule.cases) if case.firm_policy),
        )
        always = tuple(self._constraint(text, ("always", at)) for at, text in enumerate(file.always))
        return Tabled(file, outline, tuple(self._uses), always)

    def _constraint(self, text: str, location: Location) -> Line:
        inner = line = parse_line(self._file, text, location)
        while isinstance(inner, Across) and inner.need == "every":
            inner = inner.body
        if not isinstance(inner, Sum) or any(term.where for term in inner.all_terms):
            raise Fault(location, "`always` takes a comparison with no `where`, for every member or in every period")
        self._reads(line, frozenset(), location)
        return line

    def _resolve(self, written: WrittenCondition, fixed: Fixed, location: Location) -> tuple[Condition, list[str]]:
        if not isinstance(written, str):
            under = [self._resolve(part, fixed, (*location, written.key, at)) for at, part in enumerate(written.parts)]
            parts = tuple(part for part, _ in under)
            group = parts[0] if len(parts) == 1 == written.need else Group(written.need, parts)
            return group, [key for _, reads in under for key in reads]
        line = parse_line(self._file, written, location)
        reads = list(dict.fromkeys(self._reads(line, fixed, location)))
        if isinstance(line, Mention) and line.name in self._names:
            return Ref(self._names.index(line.name), line.negated), reads
        if len(self._uses) == MAX_LINES:
            raise Fault(location, f"a rule over tables may have at most {MAX_LINES} conditions")
        number, negated = len(self._uses), isinstance(line, Mention) and line.negated
        if isinstance(line, Mention):  # prose may word `not x` as "unless x"
            self._clauses[Test(number, (0,))] = clause_of(self._file, Mention(line.name, True), fixed)
            line = Mention(line.name, False)
        self._clauses[Test(number, (1,))] = clause_of(self._file, line, fixed)
        self._uses.append(Use(line, fixed, tuple(reads)))
        return Test(number, (int(not negated),)), reads

    def _reads(self, line: Line, fixed: Fixed, location: Location) -> list[str]:
        file = self._file
        if isinstance(line, Mention):
            return self._mentioned(line.name, fixed, location)
        if isinstance(line, Across):
            if line.axis in fixed:
                raise Fault(location, f"the {line.axis} is already fixed here")
            reads = self._reads(line.body, fixed | {line.axis}, location)
            if not any(line.axis in axes_of(file, key) for key in reads):
                raise Fault(location, f"no fact in this line has a value for each {line.axis}; see `per`")
            return reads
        reads = [term.fact for term in line.all_terms]
        for term in line.all_terms:
            if term.fact not in file.amounts:
                raise Fault(location, f"{term.fact!r} is not a number. Known: {', '.join(file.amounts)}")
            summed = axes_of(file, term.fact) - fixed
            if term.average and "period" not in summed:
                raise Fault(location, f"{term.fact} has no periods to average over here")
            if term.where:
                if "member" not in summed:
                    raise Fault(location, f"`where` picks members, and {term.fact} is not added up over them here")
                reads += self._mentioned(term.where.name, fixed | {"member"}, location)
        if len({file.amounts[term.fact].unit for term in line.all_terms}) > 1:
            raise Fault(location, "the figures in one comparison must have the same unit")
        return reads

    def _mentioned(self, name: str, fixed: Fixed, location: Location) -> list[str]:
        file = self._file
        if name in file.amounts:
            raise Fault(location, f"{name} is a number, so compare it: `{name} >= 10`")
        if name in file.facts:
            if loose := axes_of(file, name) - fixed:
                raise Fault(location, f"{name} has a value for each {min(loose)}, so say for which: `... for any ...`")
            return [name]
        if name not in self._names:
            raise Fault(location, f"unknown fact {name!r}. Known: {', '.join([*file.facts, *self._names])}")
        if name not in self._fixed_for:
            self._fixed_for[name] = fixed
            when = file.rule.definitions[name].when
            self._defined[name] = self._resolve(when, fixed, ("rule", "definitions", name, "when"))
        elif name not in self._defined:
            raise Fault(location, f"{name} is defined in terms of itself")
        elif self._fixed_for[name] != fixed:
            raise Fault(location, f"{name} must be used for the same members and periods everywhere")
        return list(dict.fromkeys(self._defined[name][1]))
