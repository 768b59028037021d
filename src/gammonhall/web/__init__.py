"""What routes share, and the pages' templates and scripts."""
