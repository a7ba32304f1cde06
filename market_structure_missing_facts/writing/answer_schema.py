"""The answer's JSON Schema, for constrained decoding. It shows nothing that the prompt does not."""

from typing import Any

from market_structure_missing_facts.model.task import Task


def answer_schema(task: Task | None = None) -> dict[str, Any]:
    """With a task, the conclusion must be one of its options, or null."""
    text = {"type": "string"}
    option = text | {"enum": list(task.options)} if task else text
    return _object(
        missing_facts={"type": "array", "items": _object(paragraph=dict(text), fact=dict(text))},
        conclusion={"anyOf": [option, {"type": "null"}]},
        evidence={"type": "array", "items": dict(text)},
    )


def _object(**properties: object) -> dict[str, Any]:
    """Closed, with every key required, as the strict modes of providers demand."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
