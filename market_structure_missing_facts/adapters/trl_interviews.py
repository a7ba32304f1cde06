"""Interviews as a `rollout_func` for TRL's `GRPOTrainer`, with the client's tokens masked. It does not import trl."""

from dataclasses import dataclass, field
from typing import Any

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import is_record, remembered_task
from market_structure_missing_facts.interview.dialogue import Interview

_PLACEHOLDER = "THE-REPLY"


@dataclass
class _Episode:
    prompt_ids: list[int]
    interview: Interview | None
    """None for another task's row, which gets one turn."""
    ids: list[int] = field(default_factory=list)
    mask: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)

    def extend(self, ids: list[int], by_model: bool, logprobs: list[float] | None = None) -> None:
        self.ids += ids
        self.mask += [int(by_model)] * len(ids)
        self.logprobs += logprobs or [0.0] * len(ids)


class InterviewRollouts:
    """Takes the datasets that the trainer will draw from, because TRL hands a `rollout_func` only the prompts."""

    def __init__(self, *datasets: Any) -> None:
        rows = (row for dataset in datasets for row in dataset)
        self._records = {_key(row["prompt"]): row.get("answer") for row in rows}

    def __call__(self, prompts: list[Any], trainer: Any) -> dict[str, Any]:
        if trainer.accelerator.num_processes > 1:  # they would wait for each other's turns, of which some have fewer
            raise InputError("InterviewRollouts runs in one process. For several, train through verifiers")
        prompt_ids, _ = trainer._tokenize_prompts(prompts)
        episodes = [_Episode(ids, self._interview(prompt)) for ids, prompt in zip(prompt_ids, prompts, strict=True)]
        going_on, logprobs = episodes, None
        while going_on:
            # The trainer's own sampler, so that its settings and vLLM apply. The prompts are already repeated.
            replies, logprobs, *_ = trainer._generate_single_turn([e.prompt_ids + e.ids for e in going_on], None, 1)
            turns = zip(going_on, replies, logprobs or [None] * len(replies), strict=True)
            going_on = [episode for episode, *sampled in turns if _take_turn(episode, trainer, *sampled)]
        return {
            "prompt_ids": prompt_ids,
            "completion_ids": [episode.ids for episode in episodes],
            "logprobs": [episode.logprobs for episode in episodes] if logprobs else None,
            "env_mask": [episode.mask for episode in episodes],
            "transcript": [episode.interview.transcript if episode.interview else None for episode in episodes],
            "cut_off": [episode.ids[-1] not in trainer.eos_token_ids for episode in episodes],
        }

    def _interview(self, prompt: Any) -> Interview | None:
        if (key := _key(prompt)) not in self._records:
            raise InputError("a prompt is in none of the datasets given to InterviewRollouts. Pass the eval set too")
        record = self._records[key]
        return Interview(remembered_task(record)) if is_record(record) else None


def _key(prompt: Any) -> tuple[str, ...]:
    return tuple(str(message["content"]) for message in prompt)


def _take_turn(episode: _Episode, trainer: Any, ids: list[int], logprobs: list[float] | None) -> bool:
    """Adds the model's reply and any response to it, and returns whether the interview goes on."""
    episode.extend(ids, True, logprobs)
    reply = trainer.processing_class.decode(ids, skip_special_tokens=True)
    response = episode.interview and episode.interview.hear(reply, ids[-1] not in trainer.eos_token_ids)
    if response:
        episode.extend(_response_ids(response, trainer), False)
    return bool(response)


def _response_ids(response: str, trainer: Any) -> list[int]:
    """What the chat template puts between two replies. Encoding the replies again could change their tokens."""
    tokenizer, roles = trainer.processing_class, ("user", "assistant", "user")
    chat = [{"role": role, "content": text} for role, text in zip(roles, ("?", _PLACEHOLDER, response), strict=True)]
    rendered = tokenizer.apply_chat_template(
        chat,
        tokenize=False,
        add_generation_prompt=True,
        chat_template=trainer.chat_template,
        **trainer.chat_template_kwargs,
    )
    ids: list[int] = tokenizer(text=rendered.partition(_PLACEHOLDER)[2], add_special_tokens=False)["input_ids"]
    return ids[1:] if ids[0] in trainer.eos_token_ids else ids  # the model has written its own stop token
