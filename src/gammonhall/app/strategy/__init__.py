"""The figures of the strategy pages, which `gammonhall strategy` works out."""
