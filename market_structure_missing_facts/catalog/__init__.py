"""Where tasks come from: the embedded splits, streams and users' files."""
