"""A local model's greedy replies to exported tasks, as lines that `missing-facts score` and `report` read.

Usage: python examples/local_replies.py MODEL TASKS OUT
"""

import json
import sys
from pathlib import Path

from transformers import AutoModelForCausalLM, AutoTokenizer

BATCH, MAX_TOKENS = 8, 256

name, tasks_file, out = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
tasks = [json.loads(line) for line in Path(tasks_file).read_bytes().splitlines()]
tasks.sort(key=lambda task: len(task["rule"] + task["scenario"]))  # less padding

with Path(out).open("w") as file:
    for start in range(0, len(tasks), BATCH):
        batch = tasks[start : start + BATCH]
        prompts = [task["prompt"] for task in batch]
        inputs = tokenizer.apply_chat_template(prompts, add_generation_prompt=True, padding=True, return_tensors="pt")
        generated = model.generate(**inputs, max_new_tokens=MAX_TOKENS, do_sample=False)
        for task, tokens in zip(batch, generated[:, inputs["input_ids"].shape[1] :].tolist(), strict=True):
            reply = tokenizer.decode(tokens, skip_special_tokens=True)
            line = {"id": task["id"], "completion": reply, "is_truncated": tokenizer.eos_token_id not in tokens}
            print(json.dumps(line), file=file, flush=True)
