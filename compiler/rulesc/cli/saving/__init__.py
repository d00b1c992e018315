"""`run --save`: what each file should now hold, and the checks before any is written."""
