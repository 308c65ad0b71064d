"""Writing new rules with controls, and showing them."""
