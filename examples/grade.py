"""Load tasks and grade replies with no framework. Usage: python examples/grade.py"""

from market_structure_missing_facts import grade_reply, load_tasks, messages, reference_reply

for task in load_tasks("eval", max_examples=2):
    print(messages(task)[-1]["content"].splitlines()[1])  # send messages(task) to your model
    for reply in (
        reference_reply(task),
        '{"missing_facts": ["the customer type"], "conclusion": null, "evidence": []}',
    ):
        grade = grade_reply(task, reply)
        print(f"  {grade.reward:.3f}", *grade.reasons, sep="\n    ")
