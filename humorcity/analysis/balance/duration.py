"""How long a game takes with people at the table. It is an estimate, from a count of prompts."""

JOKE_SECONDS = 20
PROMPT_SECONDS = 4  # for a roll, a card or a decision
ESTIMATE = (
    f"Minutes are an estimate: {JOKE_SECONDS} seconds for each joke, "
    f"and {PROMPT_SECONDS} for each roll or decision, until the first car arrives."
)


def seconds(prompts: int, jokes: int) -> int:
    """`prompts` counts the jokes too."""
    return JOKE_SECONDS * jokes + PROMPT_SECONDS * (prompts - jokes)
