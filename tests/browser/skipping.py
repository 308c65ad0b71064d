"""Skips the long middle of a game: a bot plays it in Python, and the browser takes it from there.

tests/widgets plays whole games by their buttons.
"""

from dataclasses import replace
from itertools import takewhile

from humorcity import load_scenario
from humorcity.bots import SensibleBot


class RestOfGame:
    """One way for the game on the visitor's screen to go on until `is_over(game)`."""

    def __init__(self, visitor, upload_key, is_over):
        self._visitor, self._upload_key = visitor, upload_key
        file = visitor.download("Download")
        lines = reversed(file.read_text("utf-8").splitlines(keepends=True))
        self._seats = "".join([*takewhile(lambda line: line.startswith("#"), lines)][::-1])
        self._scenario = load_scenario(file)
        game, bot = self._scenario.game(), SensibleBot(seed=1)
        self.prompts = {}  # by the number of moves made before each
        while not is_over(game):
            self.prompts[len(game.moves)] = game.prompt
            game.apply(bot(game))
        self._moves = tuple(game.moves)

    def skip_to(self, moves_made):
        text = replace(self._scenario, moves=self._moves[:moves_made]).to_yaml() + self._seats
        self._visitor.press("leave")
        upload(self._visitor, self._upload_key, "later.yaml", text)


def upload(visitor, key, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    visitor.does(lambda: visitor.control(key).set_input_files(file))
