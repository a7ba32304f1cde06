"""Level 5 families: figures near a threshold, the gaps in them, and the finished tasks."""
