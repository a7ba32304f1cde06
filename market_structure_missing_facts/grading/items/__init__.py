"""What the items of an answer ask for. Nothing here sees the label of a task."""
