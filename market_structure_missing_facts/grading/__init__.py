"""From a reply to its grade and rewards."""
