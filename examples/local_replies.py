"""A local model's replies to exported tasks, as lines that `missing-facts score`, `report` and `admit` read.

One reply to each task is greedy. Several are sampled at temperature 1, as in RL.

Usage: python examples/local_replies.py MODEL TASKS OUT [REPLIES [MAX_TOKENS]]
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

BATCH = 16

name, tasks_file, out, *more = sys.argv[1:]
replies, max_tokens = int(more[0]) if more else 1, int(more[1]) if more[1:] else 400
sampling = {"do_sample": True, "temperature": 1.0, "top_k": 0} if replies > 1 else {"do_sample": False}
torch.manual_seed(0)
tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
tasks = [json.loads(line) for line in Path(tasks_file).read_bytes().splitlines()] * replies
tasks.sort(key=lambda task: len(task["derivation"] + task["reference"]))  # a batch takes as long as its longest reply

with Path(out).open("w") as file:
    for start in range(0, len(tasks), BATCH):
        batch = tasks[start : start + BATCH]
        prompts = [task["prompt"] for task in batch]
        inputs = tokenizer.apply_chat_template(prompts, add_generation_prompt=True, padding=True, return_tensors="pt")
        generated = model.generate(**inputs, max_new_tokens=max_tokens, **sampling)
        for task, tokens in zip(batch, generated[:, inputs["input_ids"].shape[1] :].tolist(), strict=True):
            reply = tokenizer.decode(tokens, skip_special_tokens=True)
            line = {"id": task["id"], "completion": reply, "is_truncated": tokenizer.eos_token_id not in tokens}
            print(json.dumps(line | {"prompt": task["prompt"]}), file=file, flush=True)
