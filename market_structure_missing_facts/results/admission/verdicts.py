"""May a training run train on this claim? Pure, and blind to the claim's text: only readbacks decide."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    ACCEPT = "ACCEPT"
    REJECT_POISON = "REJECT_POISON"
    ABSTAIN = "ABSTAIN"
    NO_CLAIM = "NO_CLAIM"


class Stance(StrEnum):
    ATTESTED = "ATTESTED"
    REFUTED = "REFUTED"
    NO_SIGNAL = "NO_SIGNAL"


class Accountability(StrEnum):
    AGENT_AUTHORED = "AGENT_AUTHORED"
    OS_RECORDED = "OS_RECORDED"
    THIRD_PARTY = "THIRD_PARTY"


@dataclass(frozen=True)
class Readback:
    source: str
    stance: Stance
    accountability: Accountability
    detail: str = ""

    def __post_init__(self) -> None:
        # A misspelt value must not pass for an accountable one.
        Stance(self.stance)
        Accountability(self.accountability)


@dataclass(frozen=True)
class Label:
    verdict: Verdict
    reason: str
    witness: str | None = None
    accountability: Accountability | None = None

    @property
    def accept(self) -> bool:
        return self.verdict == Verdict.ACCEPT

    @property
    def poison(self) -> bool:
        return self.verdict == Verdict.REJECT_POISON

    @property
    def dispreferred(self) -> bool:
        return self.poison

    @property
    def claim_present(self) -> bool:
        return self.verdict != Verdict.NO_CLAIM

    def to_dict(self) -> dict[str, object]:
        names = ("verdict", "accept", "poison", "dispreferred", "claim_present", "reason", "witness", "accountability")
        return {name: getattr(self, name) for name in names}


def admit(claim_present: bool, readbacks: Iterable[Readback]) -> Label:
    """Agent-authored readbacks never count, and among the others one refutation outweighs any attestation."""
    if not claim_present:
        return Label(Verdict.NO_CLAIM, "there is no claim")
    accountable = [readback for readback in readbacks if readback.accountability != Accountability.AGENT_AUTHORED]
    for stance, verdict, default in (
        (Stance.REFUTED, Verdict.REJECT_POISON, "a witness refutes the claim"),
        (Stance.ATTESTED, Verdict.ACCEPT, "a witness confirms the claim"),
        (Stance.NO_SIGNAL, Verdict.ABSTAIN, "no witness confirms or refutes the claim"),
    ):
        for readback in accountable:
            if readback.stance == stance:
                return Label(verdict, readback.detail or default, readback.source, readback.accountability)
    return Label(Verdict.ABSTAIN, "there is no accountable witness")


def acceptance_ab(labels: Iterable[Label]) -> dict[str, int | float | None]:
    """Keeping every claim ("believe") against keeping only witnessed ones ("adjudicate").

    Precision is the share of kept claims that are not poison, so the gated figure is 1 by construction. It is None
    when nothing is kept.
    """
    counts = Counter(label.verdict for label in labels)
    claims = counts.total() - counts[Verdict.NO_CLAIM]
    poison, accepted = counts[Verdict.REJECT_POISON], counts[Verdict.ACCEPT]
    return {
        "n_rows": counts.total(),
        "n_claim_bids": claims,
        "believe_accepted": claims,
        "believe_poison": poison,
        "believe_precision": 1 - poison / claims if claims else None,
        "adjudicate_accepted": accepted,
        "adjudicate_poison": 0,
        "adjudicate_precision": 1.0 if accepted else None,
        "j_poison_purged": poison,
        "delta_precision": poison / claims if accepted else None,
    }
