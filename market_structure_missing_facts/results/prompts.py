"""The prompt that a line of results records, which need not be the task's own: a run may change the instructions."""

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.grading.reply import read_reply
from market_structure_missing_facts.writing.prompt import Messages


def read_prompt(saved: object) -> Messages | None:
    """None for anything but a list of messages in text. A bare string may already be in a model's chat template."""
    if not (isinstance(saved, list) and all(isinstance(each, dict) and each.get("role") for each in saved)):
        return None
    try:
        prompt = [
            {"role": str(each["role"]), "content": read_reply({"content": each["content"]}).content} for each in saved
        ]
    except (InputError, KeyError):
        return None
    return prompt or None
