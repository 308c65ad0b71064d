"""Painters: a race goes in, and shapes come out."""
