"""GRPO with TRL on interviews. Usage: python examples/grpo_interview.py MODEL OUT [STEPS]"""

import sys

import torch
from trl import GRPOConfig, GRPOTrainer

from market_structure_missing_facts import InterviewRollouts, load_grpo

model, out, *steps = sys.argv[1:]

dataset, reward_funcs, reward_weights = load_grpo(seed=2, level=0, max_examples=1024, mode="interview")
config = GRPOConfig(
    out,
    reward_weights=reward_weights,
    max_steps=int(steps[0]) if steps else 200,
    num_generations=4,
    per_device_train_batch_size=4,
    max_completion_length=256,  # for each reply; leave far more room for a model that reasons before it answers
    logging_steps=1,
    use_cpu=not torch.cuda.is_available(),
    bf16=torch.cuda.is_available(),
)
trainer = GRPOTrainer(model, reward_funcs, config, train_dataset=dataset, rollout_func=InterviewRollouts(dataset))
trainer.train()
trainer.save_model()
trainer.save_state()
