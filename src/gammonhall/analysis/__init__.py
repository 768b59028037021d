"""What the engines say about a position or a whole game. Importing this loads neither NumPy nor Numba."""
