"""CI runs `missing-facts audit` on the shipped data. These show that it can fail."""

from msgspec import structs

from market_structure_missing_facts.audit.ceilings import audit
from market_structure_missing_facts.model.task import encode
from tests.support import tasks


def test_a_balanced_dataset_without_families_fails(cli, tmp_path):
    """Half the tasks still suffice, but always with the default outcome, and the first open fact is always needed."""
    for split in ("train", "eval"):
        few = [task for task in tasks(split) if task.composed and task.level < 3]
        default = [t for t in few if t.conclusion == t.options[t.logic.outcomes[-1]]]
        first = [t for t in few if t.open_facts[0][0] in t.needed_facts]
        skewed = [task for pair in zip(default[:40], first, strict=False) for task in pair]
        (tmp_path / split).write_bytes(b"\n".join(map(encode, skewed)))
    status, output = cli("audit", "--tasks", tmp_path / "eval", "--train", tmp_path / "train")
    failed = output.partition("The audit failed:")[2]
    assert status == 1
    assert "conclude with the default outcome" in failed
    assert "ask for the first open fact" in failed
    assert "share of tasks" not in failed


def test_a_word_that_gives_away_the_stance_fails():
    def leaky(split):
        few = [task for task in tasks(split) if task.rule_id == "token-listing"][:40] * 2
        return [structs.replace(t, scenario=t.scenario + " Complete." * t.all_present) for t in few]

    findings = {finding.name: finding for finding in audit(leaky("train"), leaky("eval"))}
    assert findings["AUC for all_present, by bag of words"].passed is False
    assert findings["guess"].score > 0.15
