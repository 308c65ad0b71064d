"""Each other reading of each switch: a rule that it rewords, words that go, and words that come."""

from humorcity.games import SPECS
from humorcity.games.settings import with_settings
from humorcity.teaching.rulebook import rulebook

_CITY = [
    ("plain-square", "end", "turn.plain", "to you, you get a joke", "your turn is over. On"),
    ("jokes-per-turn", 2, "turn.plain", "no limit", "at most 2 jokes"),
    ("jokes-per-turn", 1, "turn.plain", "no limit", "at most 1 joke in"),
    ("stop-short", True, "move.dice", "can't choose to stop early", "may stop early"),
    ("stop-short", True, "stop.offer", "ends exactly", "give up the rest"),
    ("unusable-stop", "joke", "stop.unusable", "with no joke", "counts as an empty square"),
    ("forty-rule", "left-only", "move.forty", "must go straight on", "right at any speed"),
    ("forty-rule", "left-only", "move.burbs", "needs 40 mph", "is a right turn"),
    ("jam-u-turn", "any-jam", "traffic.pairs", "One kind of jam", "Any jam"),
    ("bang", "end", "pothole.bang", "answer a joke", "Then your turn is over"),
    ("chase-jokes", False, "chase.no-stops", "still answer a joke", "no jokes in a chase"),
    ("chase-jokes", False, "chase.pothole", "answer a joke", "your turn is over"),
    ("escape-gap", 8, "chase.escape", "10 or more", "8 or more"),
    ("catch", "draw-level", "chase.catch", "is not a catch", "as soon as a cruiser reaches"),
    ("cruisers-obey-traffic", False, "chase.follow", "obeys the passing", "through any jam"),
    ("cruisers-obey-traffic", False, "traffic.full", "just as cars do", "take up no room"),
    ("cruisers-obey-traffic", False, "chase.catch", "can't catch you", "can catch you even"),
    ("cruiser-parks", "behind", "pullover.park", "one square ahead", "one square behind"),
    ("blocks", "near-side", "pullover.blocks", "no difference", "its right-hand side"),
    ("escort", "at-once", "fine.speeding", "next turn begins", "straight away"),
    ("red-x", "that-cruiser", "chase.red-x", "the chase is over", "drops out"),
    ("pursued-wallet", False, "wallet.claim", "take it even", "can't take it"),
    ("sick-at-city", "cured", "sick.turn-back", "no further than", "cured there"),
    ("curve-start", "exempt", "curve.test", "holds even if", "no such roll"),
    ("second-cop-pothole", "passed", "trap.engage", "as in any chase", "another cruiser joins"),
    ("bang-decline", "as-bang", "stop.decline", "That holds just after", "it is different"),
    ("bang-decline", "as-bang", "pothole.bang", "need no joke", "It is the same"),
    ("garage-shift", "occupied", "pullover.shift", "moves you too", "doesn't move you"),
    ("shift-further", False, "pullover.shift", "try 2 ahead", "both cars stay put"),
    ("shift-onto-checkpoint", False, "pullover.shift", "as good as any", "never moved"),
    ("cruiser-leaves", "when-paid", "pullover.park", "Both stay", "as soon as you have paid"),
]
_JOYRIDE = [
    ("high-gear-steer", "before-moving", "race.steer", "in Lock or in Roll", "hasn't yet moved"),
    ("lap-fare", "twice", "taxi.lap", "just that $1", "$2 in all"),
    ("lap-fare", "never", "taxi.lap", "$1", "nothing at all"),
    ("here-please-steer", "compulsory", "taxi.here-please", "optional", "must steer"),
    ("here-please-extra-steer", False, "taxi.here-please", "in any gear", "usual limit"),
    ("bag-last-point", "enters", "trash.hit-bag", "don't enter", "you enter its space"),
    ("strip-placed", "beside", "spikes.drop", "behind your car", "next to your car"),
    ("strip-stays", False, "spikes.drop", "all race", "back to the supply"),
    ("strip-owner-immune", True, "spikes.drop", "aren't safe", "are safe"),
    ("spiked-dice", "one-die", "spikes.dice", "keeps its gear", "only its highest"),
]
OTHER_READINGS = [("city", *row) for row in _CITY] + [("joyride", *row) for row in _JOYRIDE]


def edition_with(game, settings):
    return with_settings(SPECS[game].edition(), settings.items())


def all_at_once(game):
    switches = rulebook(game).switches.values()
    return edition_with(game, {switch.name: switch.readings[1].value for switch in switches})


def said(book):
    """Every clause, and every line of the aid."""
    return {it for rule in book.rules.values() for it in (*rule.clauses, rule.aid) if it}
