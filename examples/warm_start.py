"""SFT that is cheap enough for one CPU core, on level 0 rows from `missing-facts generate --format sft`.

A step takes one family: two tasks under one rule, of which one asks and one concludes. The start of the prompt that
they share is computed once. Run it again to go on from the last checkpoint.

Usage: python examples/warm_start.py MODEL FILE OUT [RATE]
"""

import json
import sys
import time
from os.path import commonprefix
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

FROZEN_LAYERS, WARM_UP_STEPS, DECAY_SHARE, SAVE_EVERY = 12, 8, 1 / 7, 32

name, file, out = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
rate = float(sys.argv[4]) if sys.argv[4:] else 2.5e-4
state_file = out / "state.pt"
state = torch.load(state_file) if state_file.exists() else {"step": 0}
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForCausalLM.from_pretrained(out / str(state["examples"]) if state["step"] else name, dtype="float32")
for frozen in (model.get_input_embeddings(), *model.model.layers[:FROZEN_LAYERS]):
    frozen.requires_grad_(False)
weights = [weight for weight in model.parameters() if weight.requires_grad]
optimizer = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0, fused=True)
if state["step"]:
    optimizer.load_state_dict(state["optimizer"])

by_family = {}
for line in file.read_bytes().splitlines():
    row = json.loads(line)
    by_family.setdefault(row["family"], []).append(row)
families = list(by_family.values())


def tokens_of(row):
    prompt = tokenizer.apply_chat_template(row["prompt"], add_generation_prompt=True)["input_ids"]
    return prompt, [*tokenizer.encode(row["completion"][0]["content"]), tokenizer.eos_token_id]


def loss_of(family):
    examples = [tokens_of(row) for row in family]
    shared = commonprefix([prompt[:-1] for prompt, _ in examples])  # noqa: RUF071 (tokens, not paths)
    start = model.model(torch.tensor([shared]), use_cache=True).past_key_values
    total = 0
    for prompt, reply in examples:
        cache = DynamicCache([(layer.keys, layer.values) for layer in start.layers])
        rest = torch.tensor([prompt[len(shared) :] + reply[:-1]])
        logits = model(rest, past_key_values=cache, logits_to_keep=len(reply)).logits[0]
        total += torch.nn.functional.cross_entropy(logits, torch.tensor(reply), reduction="sum")
    return total / len(examples)


for step in range(state["step"] + 1, len(families) + 1):
    left = (len(families) + 1 - step) / (DECAY_SHARE * len(families))
    optimizer.param_groups[0]["lr"] = rate * min(step / min(WARM_UP_STEPS, len(families) / 4), 1, left)
    loss = loss_of(families[step - 1])
    loss.backward()
    torch.nn.utils.clip_grad_norm_(weights, 1.0)
    optimizer.step()
    optimizer.zero_grad()
    seen = sum(map(len, families[:step]))
    print(f"{seen} examples, loss {loss.item():.2f} an example, {time.process_time():.0f} s of CPU", flush=True)
    if step % SAVE_EVERY == 0 or step == len(families):
        model.save_pretrained(out / str(seen))
        tokenizer.save_pretrained(out / str(seen))
        torch.save({"step": step, "examples": seen, "optimizer": optimizer.state_dict()}, out / "state.new")
        (out / "state.new").replace(state_file)
