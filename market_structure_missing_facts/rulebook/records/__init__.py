"""Rules that are computed from tables: level 5."""
