"""One file of all that a browser keeps."""
