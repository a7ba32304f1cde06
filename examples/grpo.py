"""GRPO with TRL on fresh level 1 tasks. Usage: python examples/grpo.py MODEL OUT [STEPS]"""

import sys

import torch
from trl import GRPOConfig, GRPOTrainer

from market_structure_missing_facts import load_grpo

model, out, *steps = sys.argv[1:]

# The warm start uses seed 1, so these are other tasks. Add judge_model=... for the judge gate.
dataset, reward_funcs, reward_weights = load_grpo(seed=2, level=1)
config = GRPOConfig(
    out,
    reward_weights=reward_weights,
    max_steps=int(steps[0]) if steps else 200,
    num_generations=4,
    per_device_train_batch_size=4,
    max_completion_length=256,  # leave far more room for a model that reasons before it answers
    logging_steps=1,
    use_cpu=not torch.cuda.is_available(),
    bf16=torch.cuda.is_available(),
)
trainer = GRPOTrainer(model, reward_funcs, config, train_dataset=dataset)
trainer.train()
trainer.save_model()
trainer.save_state()
