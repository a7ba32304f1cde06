"""The baseline environment: our prompts and harness, with no label, reward or metric."""

import verifiers
from market_structure_missing_facts.formats.decoding import decode_cover

from market_structure_missing_facts import MissingFactsHarness
from market_structure_missing_facts.adapters import taskset as ours
from market_structure_missing_facts.adapters.runner import installed_runner
from market_structure_missing_facts.catalog.selection import select_tasks
from market_structure_missing_facts.options import TaskOptions
from market_structure_missing_facts.writing.prompt import INSTRUCTIONS, user_message

vf = ours.vf
__all__ = ["MissingFactsEnv", "MissingFactsHarness", "PlainTaskset"]
MissingFactsEnv = ours.MissingFactsEnv


class PlainTaskset(vf.Taskset[vf.Task, ours.MissingFactsTasksetConfig]):
    def load(self):
        for record in select_tasks(self.config):
            yield vf.Task(vf.TaskData(system_prompt=INSTRUCTIONS, prompt=user_message(decode_cover(record))))


if installed_runner().classic:

    def load_environment(**options):
        from market_structure_missing_facts.adapters.hf_dataset import build_dataset

        dataset = build_dataset(TaskOptions(**options)).select_columns(["example_id", "prompt"])
        return verifiers.SingleTurnEnv(dataset=dataset, eval_dataset=dataset)
