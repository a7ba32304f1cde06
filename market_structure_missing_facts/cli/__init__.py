"""The `missing-facts` command. Each command imports what it needs when called, so that start-up stays quick."""
