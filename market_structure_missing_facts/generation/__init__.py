"""From a rulebook to matched families of tasks."""
