"""The environment as each framework wants it."""
