"""CI runs `missing-facts audit` on the shipped data. These show that it can fail."""

from dataclasses import replace

from market_structure_missing_facts.audit.ceilings import audit
from market_structure_missing_facts.audit.shapes import ShapeGuesser
from market_structure_missing_facts.formats.records import record_of
from market_structure_missing_facts.model.conditions import Group
from tests.support import tasks


def test_a_balanced_dataset_without_families_fails(cli, tmp_path):
    """Half the tasks still suffice, but always with the default outcome, and the first open fact is always needed."""
    for split in ("train", "eval"):
        few = [task for task in tasks(split) if task.composed and task.level < 3]
        default = [t for t in few if t.conclusion == t.options[t.logic.outcomes[-1]]]
        first = [t for t in few if t.open_facts[0].fact in t.needed_facts]
        skewed = [task for pair in zip(default[:34], first, strict=False) for task in pair]
        (tmp_path / split).write_text("\n".join(map(record_of, skewed)))
    status, output = cli("audit", "--tasks", tmp_path / "eval", "--train", tmp_path / "train")
    failed = output.partition("The audit failed:")[2]
    assert status == 1
    assert "conclude with the default outcome" in failed
    assert "ask for the first open fact" in failed
    assert "suffice" not in failed


def test_a_word_that_gives_away_the_stance_fails():
    def leaky(split):
        few = [task for task in tasks(split) if task.composed and task.level < 3 and not task.unseen][:64]
        return [t.model_copy(update={"scenario": t.scenario + " Complete." * t.all_present}) for t in few]

    findings = {finding.name: finding for finding in audit(leaky("train"), {"leaky": leaky("eval")})}
    assert findings["AUC for the stance, by words"].failed
    assert findings["guess"].scores["leaky, composed"].value > 0.15


def test_connectives_that_alternate_are_guessed_from_shape():
    def alternating(condition, joint=True):
        if not isinstance(condition, Group):
            return condition
        return Group(
            len(condition.parts) if joint else 1, tuple(alternating(part, not joint) for part in condition.parts)
        )

    free = [task for task in tasks() if task.composed and task.level == 1]
    bound = [
        t.model_copy(update={"logic": replace(t.logic, cases=tuple(map(alternating, t.logic.cases)))}) for t in free
    ]
    assert ShapeGuesser(bound, bound).accuracy(bound) == 1
    train = [task for task in tasks("train") if task.composed and task.level == 1]
    assert ShapeGuesser(train, free).accuracy(free) <= 0.6
