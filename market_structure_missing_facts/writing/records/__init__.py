"""Level 5 files: tables, extracts and the notes that amend them."""
