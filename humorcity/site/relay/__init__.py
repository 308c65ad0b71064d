"""Passes messages between a table's host and its guests. It knows no rules, and stores nothing."""
