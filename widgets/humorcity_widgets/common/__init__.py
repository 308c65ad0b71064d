"""The pages that both games have, apart from what each game fills in."""
