"""One stage of GRPO with TRL, on fresh tasks. Usage: python examples/grpo.py MODEL OUT [STEPS [LEVEL ...]]"""

import sys

import torch
from trl import GRPOConfig, GRPOTrainer

from market_structure_missing_facts import load_grpo

model, out, *numbers = sys.argv[1:]
steps, *levels = map(int, numbers or [200])
levels = levels or [0]

# The warm start uses seed 1, so these are other tasks. Add judge_model=... for the judge gate.
dataset, reward_funcs, reward_weights = load_grpo(seed=2, level=levels)
config = GRPOConfig(
    out,
    reward_weights=reward_weights,
    max_steps=steps,
    num_generations=4,
    per_device_train_batch_size=4,
    max_completion_length=512 + 1024 * max(levels),  # room for a derivation; a model that thinks at length needs more
    logging_steps=1,
    use_cpu=not torch.cuda.is_available(),
    bf16=torch.cuda.is_available(),
)
trainer = GRPOTrainer(model, reward_funcs, config, train_dataset=dataset)
trainer.train()
trainer.save_model()
trainer.save_state()
