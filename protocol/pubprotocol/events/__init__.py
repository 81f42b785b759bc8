"""Events: their options, the director's orders, and what is shown of them."""
