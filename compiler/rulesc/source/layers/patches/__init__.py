"""A patch is what house rules say of one inherited rule under `changes`. Applying it gives a new tree."""
