"""A table as a pure function: commands become events, events become state, and state becomes a view per viewer.

Time, dice and presence are passed in. Nothing here asks which game is being played.
"""
