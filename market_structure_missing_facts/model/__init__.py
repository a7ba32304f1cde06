"""Facts, conditions, worlds and the task record."""
