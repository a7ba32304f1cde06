"""From a folder of YAML to a checked rulebook and the embedded payloads."""
