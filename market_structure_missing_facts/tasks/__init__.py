"""The task record, its prompt, and the embedded splits."""
