"""The rulebook: what people write, validated."""
