"""The optional model panel that can remove recall credit."""
