"""Exact answers about a rule's logic. Knows nothing of words."""
