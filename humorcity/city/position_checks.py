"""Checks a position, and lists every problem with it."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from humorcity.city.board import Board
from humorcity.city.deck import Deck
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.city.ruleset import Ruleset
from humorcity.city.square import Square
from humorcity.core.errors import Cell, KeyPath, Problem, suggest
from humorcity.core.seating import seating_problems
from humorcity.core.wording import counted


def position_problems(board: Board, position: Position, rules: Ruleset) -> list[Problem]:
    problems = list(seating_problems(position.names, position.turn, FEWEST_PLAYERS, MOST_PLAYERS))
    for number, player in enumerate(position.players):
        reasons = player_faults(board, player, new_game=position.new_game)
        problems += [Problem(reason, ("players", number), player.at) for reason in reasons]
    for number, cruiser in enumerate(position.cruisers):
        reasons = _cruiser_faults(board, position, rules, cruiser, position.cruisers[:number])
        cell = cruiser.at or cruiser.trap
        problems += [Problem(reason, ("cruisers", number), cell) for reason in reasons]
    return [
        *problems,
        *_traffic_problems(board, position, rules),
        *_overfull(board, position),
        *_uncollected_fines(board, position),
        *_card_problems(rules.deck, position),
        *_unknown_rules(rules, position),
    ]


def player_faults(board: Board, player: Player, *, new_game: bool) -> Iterator[str]:
    name = player.name
    for colour, count in Counter(player.friends).items():
        if count > 1:
            yield f"{name} has {count} {colour} friends, and a car holds one of each colour."
    if player.at is None:
        if not new_game:
            yield f"{name} has no square. Give every player one, or none for a new game."
        elif player.place != "road" or player.heading or player.sick or player.owes:
            yield f"{name} needs a square to be given a place, a heading, sickness or a debt."
    elif player.at not in board.squares:
        yield f"{name}'s car is off the road."
    else:
        yield from _placement_faults(player, board.squares[player.at])


def _placement_faults(player: Player, square: Square) -> Iterator[str]:
    name, place = player.name, player.place
    if place == "inside" and not square.business:
        yield f"{name} can't be inside: there is no business on this square."
    if place in ("garage-atm", "driveway") and square.kind != "garage":
        yield f"{name} can't be at a garage's ATM or driveway: this square has no garage."
    if place == "cottage" and square.kind != "finish":
        yield f"{name} can only be at a cottage on the finish square."
    if place != "cottage" and square.kind == "finish":
        yield f"On the finish, {name} has arrived. Move the car, or put it at a cottage."
    on_road = place in ("road", "roadside")
    if on_road and player.heading and player.heading not in square.headings():
        ways = " or ".join(square.headings())
        yield f"{name} can't be heading {player.heading} here: traffic goes {ways}."
    if player.sick and not (square.highway and on_road):
        yield f"{name} can only be carsick out on the highway."
    in_atm = place == "inside" and square.kind == "atm"
    if player.owes and (player.sick or not (in_atm or place in ("roadside", "garage-atm"))):
        yield (
            f"{name} can only owe a fine inside an ATM or at the roadside, or a bill at "
            "the garage's ATM, and not while carsick."
        )


def _cruiser_faults(
    board: Board,
    position: Position,
    rules: Ruleset,
    cruiser: CruiserOut,
    earlier: tuple[CruiserOut, ...],
) -> Iterator[str]:
    traps = [list(checkpoint.cell) for checkpoint in board.traps]
    if list(cruiser.trap) not in traps:
        yield f"There is no speed trap at {list(cruiser.trap)}. {suggest('', traps)}"
    elif any(other.trap == cruiser.trap for other in earlier):
        yield f"The trap at {list(cruiser.trap)} has only one cruiser, and it is listed twice."
    if cruiser.at is not None and cruiser.at not in board.squares:
        yield "The cruiser is off the road."
    if cruiser.away:
        if cruiser.at or cruiser.chasing:
            yield "A cruiser that is away has no square and chases nobody."
    elif cruiser.chasing is None:
        yield "A cruiser out of its bay is either 'chasing' a player or 'away: true'."
    elif cruiser.chasing not in position.names:
        hint = suggest(cruiser.chasing, position.names)
        yield f"The cruiser can't chase {cruiser.chasing}: no player has that name. {hint}"
    else:
        most = rules.house.most_cruisers
        if sum(other.chasing == cruiser.chasing for other in earlier) >= most:
            yield f"At most {counted(most, 'cruiser')} can chase {cruiser.chasing}."
        yield from _chase_faults(
            board, cruiser, position.players[position.names.index(cruiser.chasing)]
        )


def _chase_faults(board: Board, cruiser: CruiserOut, target: Player) -> Iterator[str]:
    if target.at is None or target.place not in ("road", "roadside") or target.sick:
        yield f"{target.name} can only be chased while set on the road, and not carsick."
        return
    if target.owes:
        yield f"{target.name} owes a fine, so has been caught already and can't be chased."
    start, end = board.squares.get(cruiser.at or cruiser.trap), board.squares.get(target.at)
    if start and end and board.shortest_drive(start, end) is None:
        yield f"No legal drive leads from this cruiser to {target.name}."


def _traffic_problems(board: Board, position: Position, rules: Ruleset) -> Iterator[Problem]:
    vehicles: defaultdict[Cell | None, list[tuple[str, KeyPath]]] = defaultdict(list)
    for number, player in enumerate(position.players):
        if player.place == "road":
            vehicles[player.at].append((player.name, ("players", number)))
    if rules.rulings.cruisers_obey_traffic:
        for number, cruiser in enumerate(position.cruisers):
            vehicles[cruiser.at].append(("a cruiser", ("cruisers", number)))
    crowded = {cell: on for cell, on in vehicles.items() if cell in board.squares and len(on) > 1}
    for cell, here in crowded.items():
        assert cell is not None
        who, path = ", ".join(str(name) for name, _ in here), here[-1][1]
        if len(here) > 2:
            yield Problem(f"A square holds two vehicles, not {len(here)} ({who}).", path, cell)
        for neighbour in board.squares[cell].links.values():
            if neighbour.cell in crowded and neighbour.cell < cell:
                reason = f"Two pairs can't be on adjoining squares: {who} are next to another pair."
                yield Problem(reason, path, cell)


def _overfull(board: Board, position: Position) -> Iterator[Problem]:
    parked: Counter[Cell] = Counter()
    for number, player in enumerate(position.players):
        square = board.squares.get(player.at) if player.at else None
        if square and square.business and player.place == "inside":
            if square.full_with(parked[square.cell]):
                reason = f"There is no room for {player.name}: {square.site.title} is full."
                yield Problem(reason, ("players", number), square.cell)
            parked[square.cell] += 1


def _uncollected_fines(board: Board, position: Position) -> Iterator[Problem]:
    free = {trap.cell for trap in board.traps} - {cruiser.trap for cruiser in position.cruisers}
    fined = [(number, player) for number, player in enumerate(position.players) if player.fined]
    for number, player in fined[len(free) :]:
        reason = f"{player.name} owes a fine, but no cruiser is free to collect it. Add a trap."
        yield Problem(reason, ("players", number), player.at)


def _unknown_rules(rules: Ruleset, position: Position) -> Iterator[Problem]:
    known = [rule.id for rule in rules.new_rules]
    for number, player in enumerate(position.players):
        for rule, _ in player.used:
            if rule not in known:
                reason = f"There is no new rule '{rule}' for {player.name} to have used."
                yield Problem(f"{reason} {suggest(rule, known)}", ("players", number, "used", rule))


def _card_problems(deck: Deck, position: Position) -> Iterator[Problem]:
    dealt: Counter[str] = Counter()
    for number, player in enumerate(position.players):
        path = ("players", number, "cards")
        for card in player.cards:
            dealt[card] += 1
            if card not in deck.by_id:
                purple = (card.id for card in deck.cards if card.colour == "purple")
                yield Problem(f"The deck has no card '{card}'. {suggest(card, purple)}", path)
            elif deck[card].colour == "red":
                yield Problem(f"{player.name} can't hold '{card}': red is played at once.", path)
            elif dealt[card] > deck[card].copies:
                reason = f"The deck has only {deck[card].copies} of '{card}' to hand out."
                yield Problem(reason, path)
