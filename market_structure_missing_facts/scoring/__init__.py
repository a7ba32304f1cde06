"""From a reply to a grade. Synchronous and pure."""
