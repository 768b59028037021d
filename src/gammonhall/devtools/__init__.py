"""Load runs, benchmarks and the studies behind the strategy pages. The site needs none of them."""
