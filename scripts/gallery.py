"""Write docs/gallery.md: one task of each level, in both styles and both modes. Usage: python -m scripts.gallery"""

from pathlib import Path

from market_structure_missing_facts import load_tasks
from market_structure_missing_facts.writing.explanation import explain
from market_structure_missing_facts.writing.prompt import user_message
from market_structure_missing_facts.writing.reference_dialogue import reference_interview

PAGE = Path(__file__).parent.parent / "docs" / "gallery.md"
SHOWN = {
    "Level 0: the warm-up": {"level": 0},
    "Level 1: a real rule, as an outline": {"level": 1, "composed": False, "rule_style": "outline"},
    "Level 2: a real rule, in prose, with no cue": {
        "level": 2,
        "composed": False,
        "rule_style": "prose",
        "cue": "none",
    },
    "Level 3: a composed rule, in prose": {"level": 3, "composed": True, "rule_style": "prose"},
    "Level 4: a composed rule, as an outline": {"level": 4, "rule_style": "outline"},
    "Level 5: tables": {"level": 5},
    "An interview": {"level": 1, "composed": False, "mode": "interview"},
}


def section(title, options):
    task = next(task for task in load_tasks(seed=1, **options) if task.needed_facts)
    blocks = {"Instructions": task.instructions, "Prompt": user_message(task), "Label": "\n".join(explain(task))}
    shown = list(blocks.items())
    for turn in reference_interview(task).turns:
        shown += [("Reference reply", turn.reply), *([("Client", turn.response)] if turn.response else [])]
    return "\n\n".join([f"## {title}", *(f"**{name}**\n\n```text\n{text}\n```" for name, text in shown)])


def page():
    intro = "Each is the first undecided task of its kind from seed 1. `python -m scripts.gallery` writes this page."
    return "\n\n".join(["# Gallery", intro, *(section(title, options) for title, options in SHOWN.items())]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
