"""Types, units, terms and slots, and the data that is written for them."""
