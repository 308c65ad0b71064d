"""What the browser keeps: one store, with autosave and saved games on top of it."""
