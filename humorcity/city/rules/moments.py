"""The five moments at which new rules act: the offer, the effects, the table, and what follows."""

from typing import Any, Final

from humorcity.city.deck import Card
from humorcity.city.new_rules import PASS, USE, Moment, NewRule
from humorcity.city.rules import cards, chase, driving, effects, garages, jokes, landing, turn
from humorcity.city.rules_in_play import ACTS, RuleInPlay, cited
from humorcity.city.state import State
from humorcity.core.dice import one_die
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.core.prompts import Question
from humorcity.core.wording import as_sentence

USE_RULE, RULE_ROLL = Question("use-rule", (USE, PASS)), one_die("rule-roll")

# Only `turn` rules can follow one another with no move between, by ending turn after turn.
MOST_ACTS_BETWEEN_MOVES: Final = 300

_PASSES: Final = "{who} passes on “{title}”."
_ROLLS: Final = "{who} rolls {roll} for “{title}”.{text}"
_SET_ASIDE: Final = "“{title}” keeps everybody from playing, so it is set aside for this game."
_AFTERWARDS: Final = {
    JOKE: "After “{title}”, {who} plays on for a joke.",
    FREE_ROLL: "After “{title}”, {who} goes again.",
    END: "“{title}” ends {who}'s turn.",
}

# What the printed rule needs to go on: for `missed-joke` the step that the joke was for, for
# `broken-axle` whether it broke on the highway, and for `caught` the trap and the cop's seat.
Details = Any


def reach(s: State, when: Moment, details: Details = None, first: int = 0) -> None:
    """Play this moment's new rules from the `first` on, and then the printed rule."""
    rules = None if s.new_rules is None else s.new_rules.at.get(when)
    if rules is not None and not (when == "turn" and _run_away(s, rules)):
        for place in range(first, len(rules)):
            rule = rules[place]
            if not _applies(s, rule):
                continue
            if not rule.optional:
                _act(s, rule, details)
                return
            if rule.card is None or effects.can_pay(s, rule.card, _cop(rule, details)):
                s.ask(s.turn, USE_RULE, _decided, rule.id, details)
                return
    _as_printed(s, when, details)


def _applies(s: State, rule: RuleInPlay) -> bool:
    car = s.car
    return (
        (rule.squares is None or car.at in rule.squares)
        and rule.cash.hold(car.cash)
        and rule.friends.hold(len(car.friends))
        and rule.slowed.hold(car.slowed)
        and rule.speed.hold(car.speed)
        and (rule.groceries is None or rule.groceries == car.groceries)
        and (rule.beverages is None or rule.beverages == car.beverages)
        and (rule.pursued is None or rule.pursued == bool(car.pursuers))
        and (rule.sick is None or rule.sick == car.sick)
        and (not rule.times or s.times_used(s.turn, rule.id) < rule.times)
        and rule.id not in s.set_aside
    )


def _run_away(s: State, rules: list[RuleInPlay]) -> bool:
    """If rules would go on for ever with nobody to move, set aside those that end the turns."""
    if len(s.events) < MOST_ACTS_BETWEEN_MOVES:
        return False
    acts = [event.rule for event in s.events if event.outcome == ACTS]
    if len(acts) < MOST_ACTS_BETWEEN_MOVES:
        return False
    for rule in rules:
        rule_id = rule.acts.rule
        if rule.ending and acts.count(rule_id) > 1 and rule.id not in s.set_aside:
            s.set_aside += (rule.id,)
            s.tell(cited(rule_id, "set-aside", _SET_ASIDE), title=rule.title)
    return True


def _named(s: State, rule: str) -> RuleInPlay:
    if s.new_rules is None:
        raise LookupError("this game has no new rules")
    return s.new_rules.by_id[rule]


def _cop(rule: RuleInPlay, details: Details) -> int | None:
    return int(details[1]) if rule.when == "caught" else None


def _decided(s: State, choice: str, name: str, details: Details) -> None:
    rule = _named(s, name)
    if choice == USE:
        _act(s, rule, details)
    else:
        s.tell(cited(rule.acts.rule, "passed", _PASSES), title=rule.title)
        reach(s, rule.when, details, rule.place + 1)


def _act(s: State, rule: RuleInPlay, details: Details) -> None:
    s.count_use(s.turn, rule.id)
    s.tell(rule.acts, title=rule.title, text=rule.wording)
    if rule.row_cards:
        s.then(_ask_for_roll, rule.id, details)
    else:
        s.then(_go_on, rule.id, details, rule.ending)
    _carry_out(s, rule, rule.card, details)


def _carry_out(s: State, rule: RuleInPlay, card: Card | None, details: Details) -> None:
    if card is not None:
        cards.aim(s, card, _cop(rule, details))


def _ask_for_roll(s: State, name: str, details: Details) -> None:
    s.ask(s.turn, RULE_ROLL, _rolled, name, details)


def _rolled(s: State, roll: int, name: str, details: Details) -> None:
    rule = _named(s, name)
    row = rule.rule.row_for(roll)
    text = f" {as_sentence(row.text)}" if row.text else ""
    s.tell(cited(rule.acts.rule, "rolled", _ROLLS), roll=roll, title=rule.title, text=text)
    s.then(_go_on, name, details, rule.rule.ending(row))
    _carry_out(s, rule, rule.row_cards[row], details)


def _go_on(s: State, name: str, details: Details, ending: Badge | None) -> None:
    rule = _named(s, name)
    if ending is not None:
        s.tell(cited(rule.acts.rule, ending, _AFTERWARDS[ending], ending), title=rule.title)
        _instead(s, rule.when, details, ending)
    elif rule.when == "land" and s.car.place != "road":
        turn.plain_square(s)  # a go-to has taken the car off its square, and is no landing
    else:
        reach(s, rule.when, details, rule.place + 1)


def _as_printed(s: State, when: Moment, details: Details) -> None:
    if when == "land":
        landing.play_square(s)
    elif when == "turn":
        driving.roll(s)
    elif when == "missed-joke":
        turn.end(s)
    elif when == "broken-axle":
        garages.take_for_repair(s, on_highway=details)
    else:
        chase.arrest(s, details[0], details[1])


def _instead(s: State, when: Moment, details: Details, ending: Badge) -> None:
    if when == "caught":
        chase.send_home(s, *s.car.pursuers)  # the turn was over before the cruisers rolled
    elif when == "missed-joke" and ending != END:
        # A go-to may have taken the car from the ATM that the joke was for.
        reward = driving.roll if s.car.place == "roadside" else details
        if ending == JOKE:
            jokes.ask(s, reward)
        else:
            reward(s)
    elif when == "broken-axle" and details and s.car.place == "road":
        s.then(turn.finish, ending)
        landing.face_the_police(s)
    else:
        if when == "land" and s.car.sick:
            s.car.opening = "health"
        turn.finish(s, ending)


def being_played(s: State) -> NewRule | None:
    """The rule that a `use-rule` or `rule-roll` prompt is about."""
    if s.steps is None or (s.steps[0] is not _decided and s.steps[0] is not _rolled):
        return None
    return _named(s, s.steps[1][0]).rule


def offer_again(s: State) -> None:
    """After a correction, the rule on offer may no longer apply."""
    name, details = s.withdraw_prompt()
    rule = _named(s, name)
    reach(s, rule.when, details, rule.place)
