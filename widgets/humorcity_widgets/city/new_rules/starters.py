"""Rules to start from. None names a square or a zone, so each works on any board."""

from humorcity.city.deck import Effect
from humorcity.city.new_rules import Conditions, NewRule, Span, TableRow
from humorcity.core.events import END

# None has a text of its own, which would go stale at the first change to a number.
STARTERS = {
    "A tow truck": NewRule(
        "tow-truck",
        "The tow truck",
        "broken-axle",
        optional=True,
        effects=(Effect("pay", 300),),
        instead=True,
        then=END,
    ),
    "A bribe": NewRule(
        "bribe",
        "The bribe",
        "caught",
        optional=True,
        times=1,
        effects=(Effect("give", 300, who="cop"),),
        instead=True,
    ),
    "A moose crossing": NewRule(
        "moose",
        "Moose crossing",
        "land",
        conditions=Conditions(speed=Span(at_least=50), road="street"),
        table=(
            TableRow((1, 2, 3, 4), "The moose ambles off."),
            TableRow((5, 6), "It licks your windshield.", (Effect("slow", 2),)),
        ),
    ),
    "One of your own": NewRule("my-rule", "My rule", "missed-joke", effects=(Effect("pay", 50),)),
}
