"""Labels, SFT rows and DPO pairs. Replies wait on disk, and no file appears until all four are whole."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from msgspec import Raw

from market_structure_missing_facts.catalog.export import assistant, sft_line
from market_structure_missing_facts.files import Spool, replacing
from market_structure_missing_facts.model.task import Task, encode
from market_structure_missing_facts.results.admission.verdicts import Label, acceptance_ab
from market_structure_missing_facts.results.admission.witness import label_rollout
from market_structure_missing_facts.results.regrading import Graded, with_recorded_judge
from market_structure_missing_facts.writing.prompt import messages

FILES = ("labels.jsonl", "sft.jsonl", "dpo.jsonl", "acceptance.json")
_NOTE = "adjudicate_precision is 1 by construction: the witness that admits a reply is also the one that checks it"


class _Pairs:
    """Each distinct poison reply is paired once, with its task's accepted replies in turn, so the output is linear."""

    def __init__(self) -> None:
        self._spool = Spool()
        self._seen: set[bytes] = set()
        self._prompts: dict[str, tuple[int, int]] = {}
        self._replies: dict[tuple[str, bool], list[tuple[int, int]]] = defaultdict(list)

    def add(self, task: Task, reply: str, accepted: bool) -> bool:
        """False if the task already has this reply, spacing aside."""
        digest = hashlib.blake2b(" ".join([task.id, *reply.split()]).encode(), digest_size=16).digest()
        if digest in self._seen:
            return False
        self._seen.add(digest)
        if accepted and task.id not in self._prompts:
            self._prompts[task.id] = self._spool.put(encode(messages(task)))
        self._replies[task.id, accepted].append(self._spool.put(encode(assistant(reply))))
        return True

    def lines(self) -> Iterator[bytes]:
        for task_id, prompt in self._prompts.items():
            for chosen, rejected in zip(cycle(self._replies[task_id, True]), self._replies[task_id, False]):
                places = {"prompt": prompt, "chosen": chosen, "rejected": rejected}
                yield encode({"id": task_id} | {key: Raw(self._spool.get(at)) for key, at in places.items()}) + b"\n"


def write_admission(graded: Iterable[Graded], folder: Path) -> dict[str, object]:
    """Returns what it wrote to acceptance.json."""
    pairs = _Pairs()
    counts = {"sft_rows": 0, "dpo_pairs": 0, "eval_rows_kept_out": 0}
    with ExitStack() as stack:
        labels, sft, dpo, acceptance = (stack.enter_context(replacing(folder / name)) for name in FILES)

        def labelled() -> Iterator[Label]:
            for rollout, grade in graded:
                label = label_rollout(rollout, grade and with_recorded_judge(rollout, grade))
                labels.write(encode({"line": rollout.line, "id": rollout.id, **label.to_dict()}) + b"\n")
                task = rollout.task
                if task and task.split == "eval":
                    counts["eval_rows_kept_out"] += 1
                elif task and (label.accept or label.poison):
                    is_new = pairs.add(task, rollout.reply, label.accept)
                    if is_new and label.accept:
                        sft.write(sft_line(task, rollout.reply))
                        counts["sft_rows"] += 1
                yield label

        comparison = acceptance_ab(labelled())
        for line in pairs.lines():
            dpo.write(line)
            counts["dpo_pairs"] += 1
        summary: dict[str, object] = {**comparison, **counts, "note": _NOTE}
        acceptance.write(json.dumps(summary, indent=2).encode() + b"\n")
    return summary
