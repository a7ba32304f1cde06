"""Shortcut policies, scored by the real grader against their ceilings."""
