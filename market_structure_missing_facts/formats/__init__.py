"""Tasks as they are stored, in every format that a release has written."""
