"""The reward function for verl, to go with `--format verl`. Imports neither verl nor verifiers."""

from market_structure_missing_facts.errors import InputError
from market_structure_missing_facts.formats.records import is_record, remembered_task
from market_structure_missing_facts.grading.grade import grade_reply


def compute_score(
    data_source: str, solution_str: str, ground_truth: str, extra_info: object = None, **_: object
) -> float:
    """The weighted reward, without a judge. verl gives no finish reason, so the text decides if it was cut off."""
    if not is_record(ground_truth):  # verl has no way to abstain, and a 0 would pass for the model's
        raise InputError(f"the ground truth of this row from {data_source!r} is not one of our tasks")
    if (task := remembered_task(ground_truth)).mode == "interview":
        raise InputError("verl gives one reply, and an interview is graded from its transcript")
    return grade_reply(task, solution_str).reward
