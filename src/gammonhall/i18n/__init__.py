"""Messages that can be translated, and their catalogues."""
