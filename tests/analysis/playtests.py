"""Games as people would have played and downloaded them, with a clock that the test sets."""

from random import Random
from unittest.mock import patch

from humorcity.games import evidence, spec_of
from humorcity.games.bots import next_move
from humorcity.games.city import Scenario
from humorcity.games.city_match import CityOptions, CitySeat
from humorcity.games.match import Options, Seat
from humorcity.games.presets import load_preset
from humorcity_widgets.city.play.match import SavedCityMatch
from humorcity_widgets.common.play.records import to_file
from humorcity_widgets.joyride.play.draft import SavedRace

JOKE_SECONDS, OTHER_SECONDS, BOT_SECONDS = 12, 3, 1


def quick_game(names=("Ann", "Bo")):
    return load_preset("quick").edition.scenario(names)


class Playtest:
    """Sensible people, who take 12 seconds over a joke and 3 over anything else."""

    def __init__(self, seed, start=None, bots=()):
        start = start or quick_game()
        self.rng, self.now = Random(seed), 0
        drivers = {name: "sensible" if name in bots else "person" for name in start.position.names}
        if isinstance(start, Scenario):
            colours = zip(drivers.items(), ("yellow", "pink", "teal"), strict=False)
            seats = [CitySeat(*seat, colour=colour) for seat, colour in colours]
            self.saved = SavedCityMatch(seats=seats, options=CityOptions())
        else:
            self.saved = SavedRace(seats=[Seat(*it) for it in drivers.items()], options=Options())
        self.match = self.saved.resume(start)
        self.match.begin(self.rng)
        self.minds = {name: spec_of(start).bot("sensible", self.rng) for name in drivers}

    def after(self, seconds, action, *args):
        self.now += seconds
        with patch.object(evidence, "monotonic", lambda: self.now):
            action(*args)
        return self

    def move(self, seconds=None):
        match = self.match
        if match.is_bots_turn:
            return self.after(BOT_SECONDS, match.step)
        seconds = seconds or (JOKE_SECONDS if match.prompt.asks == "joke" else OTHER_SECONDS)
        move = next_move(match.game, self.minds, self.rng)
        return self.after(seconds, match.submit, match.revision, move)

    def until(self, done):
        while self.match.prompt and not done(self.match):
            self.move()
        return self

    def to_move(self, number):
        return self.until(lambda match: match.timeline.cursor >= number)

    def to_the_win(self):
        return self.until(lambda match: match.state.arrived)

    def to_the_end(self):
        return self.until(lambda _: False)

    def flag(self, words, by=None):
        return self.after(0, self.match.recorder.flag, words, by)

    def look_up(self, rule):
        return self.after(0, self.match.recorder.look_up, rule)

    @property
    def file(self):
        return to_file(type(self.saved), self.match)[0]

    def save(self, path):
        path.write_text(self.file, "utf-8")
        return self
