"""An edition's questions and answers: for readers, and for the table that keeps them."""
