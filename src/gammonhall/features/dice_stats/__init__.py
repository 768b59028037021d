"""The statistics of the site's dice."""
