"""The rules that can be called: formulas, procedures and random results, with their examples."""
