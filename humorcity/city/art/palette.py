"""The board's colours."""

INK, PAPER = "#22262e", "#ffffff"
GRASS, WATER = "#dde8c8", "#9fd0e6"
ASPHALT, HIGHWAY, KERB, PAVING = "#565c68", "#454a55", "#f4f1e8", "#cfcabd"
YELLOW, RED, GREEN, BLUE, BROWN = "#ffd23f", "#cf2e2e", "#23803f", "#1f66c1", "#8a5a33"

FRIENDS = {"blue": BLUE, "green": GREEN, "orange": "#e07b00", "purple": "#8144b8", "red": RED}
# None is a friend's colour, and all carry dark lettering.
CARS = {
    "yellow": "#ffcb2f",
    "teal": "#45d0c4",
    "pink": "#ff8fc0",
    "lime": "#b5e04b",
    "sky": "#9ccbff",
    "sand": "#d9b08c",
}
