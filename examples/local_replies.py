"""A local model's replies to exported tasks, as lines that `missing-facts score`, `report` and `admit` read.

One reply to each task is greedy. Several are sampled at temperature 1, as in RL.

Usage: python examples/local_replies.py MODEL TASKS OUT [REPLIES [MAX_TOKENS]]
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

BATCH = 32

name, tasks_file, out, *more = sys.argv[1:]
replies, max_tokens = int(more[0]) if more else 1, int(more[1]) if more[1:] else 400
tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(name, dtype="float32")
tasks = [json.loads(line) for line in Path(tasks_file).read_bytes().splitlines()]
torch.manual_seed(0)


@torch.inference_mode()
def generate(prompts):
    """Unlike `model.generate`, it reads a prompt once for all its replies, and drops each reply as it ends."""
    inputs = tokenizer.apply_chat_template(prompts, add_generation_prompt=True, padding=True, return_tensors="pt")
    mask = inputs["attention_mask"]
    step = model(**inputs, position_ids=(mask.cumsum(1) - 1).clamp(min=0), logits_to_keep=1)
    rows = torch.arange(len(prompts)).repeat_interleave(replies)
    step.past_key_values.batch_select_indices(rows)
    logits, mask = step.logits[rows, -1], mask[rows]
    writing = written = [[] for _ in rows]
    while True:
        tokens = logits.argmax(1, keepdim=True) if replies == 1 else logits.softmax(1).multinomial(1)
        for reply, token in zip(writing, tokens, strict=True):
            reply.append(token.item())
        going = [row for row, reply in enumerate(writing) if reply[-1] != tokenizer.eos_token_id]
        if not going or len(writing[0]) == max_tokens:
            return written
        if len(going) < len(writing):
            step.past_key_values.batch_select_indices(torch.tensor(going))
            writing, tokens, mask = [writing[row] for row in going], tokens[going], mask[going]
        positions, mask = mask.sum(1, keepdim=True), torch.cat([mask, torch.ones_like(tokens)], 1)
        step = model(tokens, attention_mask=mask, position_ids=positions, past_key_values=step.past_key_values)
        logits = step.logits[:, -1]


with Path(out).open("w") as file:
    for start in range(0, len(tasks), size := max(1, BATCH // replies)):
        batch = tasks[start : start + size]
        for row, tokens in enumerate(generate([task["prompt"] for task in batch])):
            task, reply = batch[row // replies], tokenizer.decode(tokens, skip_special_tokens=True)
            line = {"id": task["id"], "completion": reply, "is_truncated": tokens[-1] != tokenizer.eos_token_id}
            print(json.dumps(line | {"prompt": task["prompt"]}), file=file, flush=True)
