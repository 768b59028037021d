"""What the rules can count about a play, and the sentences that tell it. Each game adds its own in its `facts.py`."""
