"""Saved rollouts, read and graded again."""
