"""The rulebook and a playtest kit, each as one HTML file to print."""
