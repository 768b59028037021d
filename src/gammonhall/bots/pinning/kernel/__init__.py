"""The compiled half of the Team Gammon engine. Only this package imports Numba."""
