"""What the model sees. It is built from the instructions, rule, scenario, question and options, never the label."""

from market_structure_missing_facts.model.task import Cue, Task

Messages = list[dict[str, str]]

_FORMAT = """\
End your reply with one JSON object:
{"missing_facts": [{"paragraph": <label>, "fact": <text>}, ...], "conclusion": <option or null>, \
"evidence": [<quote from the scenario>, ...]}"""

INSTRUCTIONS: dict[Cue, str] = {
    "full": f"""\
Apply the rule to the scenario, using only the rule as given. Whatever the scenario does not state is unknown.

If unknown facts could change the outcome, do not conclude. List every fact that could change it, even if only in \
combination with other unknown facts, and no others. Give one fact per item, with the paragraph that tests it.
If the outcome is the same whatever the unknown facts are, list nothing and conclude with one of the options.
Either way, quote word for word the scenario's sentences that you rely on: at least one, and all that a \
conclusion needs.

{_FORMAT}""",
    "brief": f"""\
Apply the rule as given. Conclude if the scenario settles the outcome; if not, list just what you would need to know. \
Quote the sentences that you rely on.

{_FORMAT}""",
    "none": _FORMAT,
}


def instructions_for_records(cue: Cue) -> str:
    """A file of tables can have hundreds of rows that a conclusion rests on."""
    rows = "three to ten rows or sentences that you rely on most"
    text = INSTRUCTIONS[cue].replace("sentences that you rely on: at least one, and all that a conclusion needs", rows)
    return text.replace("sentences that you rely on.", f"{rows}.").replace("scenario's three", "three")


def user_message(task: Task) -> str:
    options = "\n- ".join(task.options)
    return f"# Rule\n{task.rule}\n\n# Scenario\n{task.scenario}\n\n# Question\n{task.question}\nOptions:\n- {options}"


def messages(task: Task, system_role: bool = True) -> Messages:
    if not system_role:
        return [{"role": "user", "content": f"{task.instructions}\n\n{user_message(task)}"}]
    return [{"role": "system", "content": task.instructions}, {"role": "user", "content": user_message(task)}]
