"""The measurements behind `gammonhall bench`. Each function yields the lines that it has to report."""
