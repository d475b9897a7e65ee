"""The deductions that a person makes, from the easiest up. Grades and hints both come from them."""
