"""Load runs, benchmarks and the writer of the strategy page. The site needs none of them."""
