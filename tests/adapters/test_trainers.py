"""Real TRL steps on a small model, through the scripts in examples/. Needs trl and torch; select with -m slow."""

import json
import math
import subprocess
import sys

import pytest

from market_structure_missing_facts import (
    InterviewRollouts,
    load_grpo,
    load_tasks,
    messages,
    reference_reply,
    reference_turns,
)
from market_structure_missing_facts.grading.grade import WEIGHTS
from tests.support import ROOT, edited, write_lines

pytestmark = pytest.mark.slow
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def train(script, *arguments, out):
    subprocess.run([sys.executable, ROOT / "examples" / script, *arguments, out, "1"], check=True)
    state = json.loads((out / "trainer_state.json").read_text())
    assert state["global_step"] == 1
    return state["log_history"]


def one_step_config(out, weights):
    from trl import GRPOConfig

    return GRPOConfig(
        str(out),
        reward_weights=weights,
        max_steps=1,
        num_generations=2,
        per_device_train_batch_size=2,
        logging_steps=1,
        save_strategy="no",
        use_cpu=True,
        bf16=False,
    )


def test_the_grpo_example_takes_a_step(tmp_path):
    assert {f"rewards/{name}/mean" for name in WEIGHTS} <= set(train("grpo.py", MODEL, out=tmp_path)[0])


def test_a_grpo_step_learns_from_the_rewards_that_known_replies_must_earn(tmp_path):
    """An untrained model earns 0 everywhere, so the completions are scripted: one right, one only well formed."""
    from trl import GRPOTrainer

    dataset, funcs, weights = load_grpo(level=1, max_examples=2)
    by_prompt = {messages(task)[-1]["content"]: task for task in load_tasks(level=1, max_examples=2)}

    def rollouts(prompts, trainer):
        tokenizer, task = trainer.processing_class, by_prompt[prompts[0][-1]["content"]]
        replies = [reference_reply(task), edited(task, missing_facts=[], conclusion=None, evidence=[])]
        return {
            "prompt_ids": tokenizer.apply_chat_template(prompts, add_generation_prompt=True, return_dict=False),
            "completion_ids": [tokenizer.encode(reply + tokenizer.eos_token) for reply in replies],
            "logprobs": None,
        }

    config = one_step_config(tmp_path, weights)
    trainer = GRPOTrainer(MODEL, funcs, config, train_dataset=dataset, rollout_func=rollouts)
    trainer.train()
    logged = trainer.state.log_history[0]
    assert [logged[f"rewards/{name}/mean"] for name in WEIGHTS] == [0.5, 0.5, 0.5, 1]
    assert logged["reward"] == pytest.approx((1 + 1 / 7) / 2)
    assert logged["missing_facts/exactly_right"] == 0.5
    assert logged["grad_norm"] > 0


def test_verl_loads_our_parquet_and_scores_with_our_function(cli, tmp_path):
    pytest.importorskip("verl")
    from omegaconf import OmegaConf
    from transformers import AutoTokenizer
    from verl.trainer.ppo.reward import get_custom_reward_fn
    from verl.utils.dataset.rl_dataset import RLHFDataset

    assert cli("export", "--format", "verl", "--level", 1, "-n", 4, "--out", tmp_path / "train.parquet")[0] == 0
    config = {"cache_dir": str(tmp_path), "max_prompt_length": 4096, "filter_overlong_prompts_workers": 1}
    rows = RLHFDataset(str(tmp_path / "train.parquet"), AutoTokenizer.from_pretrained(MODEL), OmegaConf.create(config))
    ours = {"path": "pkg://market_structure_missing_facts", "name": "compute_score"}
    score = get_custom_reward_fn(OmegaConf.create({"reward": {"custom_reward_function": ours}}))
    assert len(rows) == 4
    for index, task in enumerate(load_tasks(level=1, max_examples=4)):
        row = rows[index]
        assert (row["raw_prompt"], row["index"]) == (messages(task), index)
        given = {"data_source": row["data_source"], "ground_truth": row["reward_model"]["ground_truth"]}
        replies = [reference_reply(task), "I cannot say."]
        assert [score(solution_str=reply, extra_info=row["extra_info"], **given) for reply in replies] == [1, 0]


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_a_step_on_admitted_rows(cli, tmp_path, method):
    rows = [
        {"id": task.id, "completion": reply}
        for task in load_tasks(level=1, max_examples=2)
        for reply in (reference_reply(task), edited(task, evidence=["The moon was full."]))
    ]
    assert cli("admit", write_lines(tmp_path / "in", rows), "--out", tmp_path)[0] == 0
    loss = train("offline.py", method, MODEL, tmp_path / f"{method}.jsonl", out=tmp_path / "model")[-1]["train_loss"]
    assert math.isfinite(loss)
    assert loss > 0


def test_a_grpo_step_on_interviews_masks_the_client(tmp_path):
    """The sampler is scripted, since an untrained model never asks: one interview is right, and one guesses at once."""
    from trl import GRPOTrainer

    options = {"level": 0, "seed": 1, "max_examples": 4, "mode": "interview"}
    task = next(task for task in load_tasks(**options) if not task.all_present)
    dataset, funcs, weights = load_grpo(**options)
    dataset = dataset.filter(lambda row: row["id"] == task.id)
    ask, end = reference_turns(task)
    script, seen, rollouts = [[ask, edited(task, missing_facts=[], conclusion=task.options[0])], [end]], [], []

    class Scripted(GRPOTrainer):
        def _generate_single_turn(self, prompt_ids, *_):
            tokenizer = self.processing_class
            seen.append(tokenizer.decode(prompt_ids[0]))
            return [tokenizer.encode(reply + tokenizer.eos_token) for reply in script.pop(0)], None, None

    def rollout(prompts, trainer):
        rollouts.append(InterviewRollouts(dataset)(prompts, trainer))
        return rollouts[0]

    config = one_step_config(tmp_path, weights)
    trainer = Scripted(MODEL, funcs, config, train_dataset=dataset, rollout_func=rollout)
    trainer.train()
    logged, tokenizer, (played,) = trainer.state.log_history[0], trainer.processing_class, rollouts
    assert (logged["reward"], logged["missing_facts/turns"]) == (pytest.approx((1 + 1 / 7) / 2), 1.5)
    assert logged["grad_norm"] > 0
    chat = [*messages(task), *played["transcript"][0][:2]]
    assert seen[1] == tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
    trained_on = [token for token, kept in zip(played["completion_ids"][0], played["env_mask"][0], strict=True) if kept]
    assert tokenizer.decode(trained_on) == ask + tokenizer.eos_token + end + tokenizer.eos_token


def test_the_interview_example_takes_a_step(tmp_path):
    assert train("grpo_interview.py", MODEL, out=tmp_path)[0]["missing_facts/turns"] >= 1
