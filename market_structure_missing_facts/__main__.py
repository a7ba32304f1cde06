"""`python -m market_structure_missing_facts` is `missing-facts`."""

from market_structure_missing_facts.cli.app import main

if __name__ == "__main__":
    main()
