"""The track's colours."""

INK, PAPER = "#22262e", "#ffffff"
GROUND, SEAM, ASPHALT, KERB = "#e4ddcf", "#666c79", "#535966", "#f7f4ec"
YELLOW, RED, GREEN, BLUE = "#ffd23f", "#cf2e2e", "#23803f", "#1f66c1"
GLASS, STEEL, CARDBOARD = "#2c3a4d", "#b9c1ca", "#d2a36a"
ROOFS = ("#c98f72", "#b9a68c", "#9fb0b5", "#cdb27c", "#b58f91")
CHECKPOINTS = ("#3f9bd8", "#b06fd6", "#3fb37f", "#e08a3c")

# All carry dark lettering, and only the Taxi is yellow.
TAXI = "#ffcb2f"
RACERS = ("#ff8a75", "#45d0c4", "#ff9fd0", "#9ccbff")
