"""Load runs, benchmarks, and the making of puzzles and strategy pages. The site needs none of them."""
