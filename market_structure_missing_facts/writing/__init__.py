"""A task in words: its rule, scenario, prompt and reference answer."""
