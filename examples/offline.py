"""SFT or DPO with TRL, on a file from `missing-facts admit` or `--format sft`.

Usage: python examples/offline.py {sft,dpo} MODEL FILE OUT [STEPS]
"""

import sys

import torch
from datasets import load_dataset
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

method, model, file, out, *steps = sys.argv[1:]
trainer_class, config_class, rate = {"sft": (SFTTrainer, SFTConfig, 2e-4), "dpo": (DPOTrainer, DPOConfig, 1e-6)}[method]

config = config_class(
    out,
    max_length=None,  # the default of 1,024 tokens would cut off the answer
    max_steps=int(steps[0]) if steps else -1,
    num_train_epochs=1,
    learning_rate=rate,  # for a model of about 100M parameters
    per_device_train_batch_size=1,
    gradient_accumulation_steps=2,
    gradient_checkpointing=False,
    save_strategy="no",
    use_cpu=not torch.cuda.is_available(),
    bf16=torch.cuda.is_available(),
)
trainer = trainer_class(model, args=config, train_dataset=load_dataset("json", data_files=file, split="train"))
trainer.train()
trainer.save_model()
trainer.save_state()
