"""What a user gets without asking: held-out validation, one rollout for each task, and an installable release."""

import re
import tomllib
from importlib.resources import files

import pytest
from packaging.requirements import Requirement

from market_structure_missing_facts import load_environment, load_tasks
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.options import ENVIRONMENT_ID
from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
classic_only = pytest.mark.skipif(not installed_runner().classic, reason="a part of verifiers 0.3")


def ids(**options):
    return [task.id for task in load_tasks(**options)]


@classic_only
@pytest.mark.parametrize("options", [{}, {"level": 2, "max_examples": 8}, {"seed": 3, "level": 1, "max_examples": 8}])
def test_validation_is_held_out_unless_a_split_was_asked_for(options):
    environment = load_environment(**options)
    assert list(environment.get_dataset()["id"]) == ids(**options)
    assert list(environment.get_eval_dataset()["id"]) == ids(**options | {"split": "eval", "seed": None})
    assert environment.eval_dataset is environment.get_eval_dataset()


@classic_only
def test_validation_on_own_rules_is_held_out(tmp_path, starter):
    (tmp_path / "mine.yaml").write_text(starter)
    environment = load_environment(rules=str(tmp_path), max_examples=8)
    assert set(environment.get_eval_dataset()["rule_id"]) == {"mine"}
    assert set(environment.get_eval_dataset()["id"]).isdisjoint(environment.get_dataset()["id"])


@classic_only
@pytest.mark.parametrize("options", [{"split": "train"}, {"split": "eval"}, {"split": "train", "seed": 3, "level": 1}])
def test_a_split_that_was_asked_for_is_the_one_evaluated(options):
    assert list(load_environment(max_examples=4, **options).get_eval_dataset()["id"]) == ids(max_examples=4, **options)


@classic_only
def test_the_eval_dataset_is_not_built_until_it_is_used():
    assert "eval_dataset" not in vars(load_environment(max_examples=4))


@classic_only
def test_the_classic_runner_finds_our_defaults():
    from verifiers.legacy.scripts.eval import get_env_eval_defaults

    assert get_env_eval_defaults(ENVIRONMENT_ID).get("rollouts_per_example") == 1


def test_the_package_holds_the_projects_eval_defaults():
    shipped = files("market_structure_missing_facts") / "pyproject.toml"
    assert shipped.is_file()
    assert tomllib.loads(shipped.read_text())["tool"]["verifiers"] == PROJECT["tool"]["verifiers"]


def test_the_bound_admits_a_development_build_without_asking_for_pre_releases():
    bound = next(r for r in map(Requirement, PROJECT["project"]["dependencies"]) if r.name == "verifiers").specifier
    versions = ["0.3.0", "0.3.1.dev57", "0.3.1", "0.4.0", "0.5.0.dev1"]
    assert [version for version in versions if bound.contains(version, prereleases=True)] == versions[1:4]
    assert not bound.prereleases


def test_no_recipe_warms_up_on_the_tasks_of_its_rl():
    text = "\n".join(path.read_text() for path in [ROOT / "docs/training.md", *ROOT.glob("examples/*.*")])
    warm = set(re.findall(r"--seed (\d+).*--format sft", text))
    trained = set(re.findall(r"(?m)(?:load_grpo\(seed=|^seed = )(\d+)", text))
    assert warm
    assert trained
    assert warm.isdisjoint(trained)
