"""`python -m gammonhall` is the `gammonhall` command."""

from gammonhall.cli import main

if __name__ == "__main__":
    main()
