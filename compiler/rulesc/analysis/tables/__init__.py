"""Tables: their shape, their rows and cells, and whether their ranges cover what can be looked up."""
