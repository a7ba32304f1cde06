"""Labels, SFT rows and DPO pairs. Replies wait on disk until they are paired."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, starmap
from typing import BinaryIO

from pydantic_core import from_json, to_json

from market_structure_missing_facts.catalog.export import assistant, dialogue, sft_rows
from market_structure_missing_facts.files import Spool
from market_structure_missing_facts.interview.dialogue import replay
from market_structure_missing_facts.model.task import Task
from market_structure_missing_facts.results.admission.verdicts import Label, acceptance_ab
from market_structure_missing_facts.results.admission.witness import label_rollout
from market_structure_missing_facts.results.regrading import Graded
from market_structure_missing_facts.results.tally import Tally
from market_structure_missing_facts.writing.prompt import Messages, messages

FILES = ("labels.jsonl", "sft.jsonl", "dpo.jsonl", "acceptance.json")
MAX_UNJUDGED_SHARE = 0.05
_NOTE = "adjudicate_precision is 1 by construction: the witness that admits a reply is also the one that checks it"


class _Pairs:
    """Each distinct poison reply is paired once, with its prompt's accepted replies in turn: the output is linear."""

    def __init__(self) -> None:
        self._spool = Spool()
        self._seen: set[bytes] = set()
        self._prompts: dict[bytes, tuple[str, tuple[int, int]]] = {}
        self._replies: dict[tuple[bytes, bool], list[tuple[int, int]]] = defaultdict(list)

    def add(self, task: Task, prompt: Messages, completion: Messages, accepted: bool) -> bool:
        """False if the prompt already has this reply, spacing aside."""
        asked = _digest([task.id, prompt])
        answered = asked + _digest([text.split() for message in completion for text in message.values()])
        if answered in self._seen:
            return False
        self._seen.add(answered)
        if accepted and asked not in self._prompts:
            self._prompts[asked] = task.id, self._spool.put(to_json(prompt))
        self._replies[asked, accepted].append(self._spool.put(to_json(completion)))
        return True

    def lines(self) -> Iterator[bytes]:
        for asked, (task_id, prompt) in self._prompts.items():
            for chosen, rejected in zip(cycle(self._replies[asked, True]), self._replies[asked, False]):
                places = {"prompt": prompt, "chosen": chosen, "rejected": rejected}
                pair = {key: from_json(self._spool.get(at)) for key, at in places.items()}
                yield to_json({"id": task_id} | pair) + b"\n"


def _digest(value: object) -> bytes:
    return hashlib.blake2b(to_json(value), digest_size=16).digest()


def write_admission(graded: Iterable[Graded], files: Sequence[BinaryIO], system_role: bool = True) -> dict[str, object]:
    """Fills the four `FILES`, and returns what it wrote to the last. `system_role` is for lines with no prompt."""
    labels, sft, dpo, acceptance = files
    pairs = _Pairs()
    counts = {"sft_rows": 0, "dpo_pairs": 0, "eval_rows_kept_out": 0}

    def labelled() -> Iterator[Label]:
        for rollout, grade in graded:
            label = label_rollout(rollout, grade)
            labels.write(to_json({"line": rollout.line, "id": rollout.id, **label.to_dict()}) + b"\n")
            task = rollout.task
            if task and task.split == "eval":
                counts["eval_rows_kept_out"] += 1
            elif task and (label.accept or label.poison):
                prompt = rollout.prompt or messages(task, system_role)
                interview = replay(task, rollout.replies, rollout.truncated)
                completion = dialogue(interview, starmap(assistant, rollout.turns))
                is_new = pairs.add(task, prompt, completion, label.accept)
                if is_new and label.accept:
                    sft.writelines(rows := sft_rows(task, prompt, completion))
                    counts["sft_rows"] += len(rows)
            yield label

    comparison = acceptance_ab(labelled())
    for line in pairs.lines():
        dpo.write(line)
        counts["dpo_pairs"] += 1
    summary: dict[str, object] = {**comparison, **counts, "note": _NOTE}
    acceptance.write(to_json(summary, indent=2) + b"\n")
    return summary


def is_skewed_by_the_judge(tally: Tally) -> bool:
    """The judge checks only replies that ask, so an outage would leave a set that teaches "always conclude"."""
    return len(tally.unjudged) > MAX_UNJUDGED_SHARE * tally.for_the_judge
