import re
from pathlib import Path
from random import Random

import pytest

from benchmarks.playouts import play_out
from humorcity.drawing.shapes import Label
from humorcity.games.city import CITY, scenario_from_text
from humorcity.site.sharing import from_link
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.city.play.coach import Tip
from humorcity_widgets.city.play.draft import practice_scenario
from humorcity_widgets.city.table.players import PINS
from tests.widgets.play.sitting import (
    STREET,
    alone,
    answer,
    downloaded,
    moves,
    on_the_street,
    play_a_move,
    reloaded,
    together,
    visit,
    wait,
)
from tests.widgets.using import (
    click,
    controls,
    keys,
    markup,
    played,
    press,
    send,
    stage,
    state,
    text,
    use,
)


def asked(page):
    return state(page).prompt.who, state(page).prompt.asks


def test_the_practice_game_explains_no_rule_twice_and_ends_in_results():
    page, explained = visit(), []
    press(page, "Practice game")
    assert "You are Ann, in the yellow car, with 1 of your pins already aboard." in text(page)
    while state(page).prompt:
        wait(page)
        if "got it" in keys(page):
            explained.append(rule := page.flow.match.coach.tips[0].rule)
            assert rulebook(page.flow.match.scenario.edition).rules[rule].clauses[0].text in text(
                page
            )
            if len(explained) == 5:
                page = reloaded(page)
                page.flow.pause(False)
        play_a_move(page)
    assert len(explained) == len(set(explained))
    came_up = {event.rule for event in page.game.events}
    assert came_up <= set(explained)
    winner = state(page).names[state(page).arrived[0]]
    assert re.search(f"{winner} wins!.*1st . {winner} .*2nd.*3rd", text(reloaded(page)))
    press(page, "again", "Start the game")
    assert state(page).board.plan.name == "Humor Town"  # the quick game's


def test_the_key_has_the_signs_of_this_board():
    assert "What the signs" not in text(visit())
    page = alone()
    assert re.search("What the signs and pins mean.* ATM .* START .* Groceries ", text(page))
    assert 'data-rule="atm.withdraw"' in markup(page)
    assert "Pothole" not in text(page)


def test_cars_are_marked_large_only_while_the_whole_city_is_in_view():
    def large_letters():
        labels = (shape for shape in stage(page).scene.moving if isinstance(shape, Label))
        return [label.text for label in labels if label.size * stage(page).camera.scale >= 11.9]

    page = alone()
    page.act(lambda: stage(page).camera.zoom_by(-9))
    assert large_letters() == ["B", "C", "A"]
    page.act(lambda: stage(page).camera.zoom_by(9))
    assert large_letters() != ["B", "C", "A"]


def test_the_verdict_on_a_joke_is_not_repeated_above_it():
    page = together()
    press(page, "move:1")
    assert "Ann answers out loud first." in text(page)
    press(page, "reveal", "joke:no-idea")
    assert "✗ Ann has no idea." in text(page)
    assert "hc-in-brief" not in markup(page)


def test_the_practice_game_strands_nobody_without_a_pin():
    scenario = practice_scenario()
    for seed in range(150):
        rng = Random(seed)
        bots = {name: CITY.bot("sensible", rng, 0.25) for name in scenario.position.names}
        assert play_out(scenario.game(), bots, rng, max_turns=300).finished, seed


def test_bots_can_finish_a_game_that_has_been_won():
    page = visit()
    press(page, "Practice game", "No more tips")
    while not state(page).arrived:
        play_a_move(page)
    assert "has won!" in text(page)
    press(page, "Let bots finish it")
    wait(page)
    assert state(page).prompt is None


def test_dice_on_screen_cannot_be_set_by_button_or_by_board():
    page = alone()
    use(page, "Dice", "False")
    click(page, 13, 0)
    assert "move:3" not in keys(page)
    assert moves(page) == ()
    use(page, "Dice", "True")
    click(page, 13, 0)
    assert moves(page)[0] == 3


@pytest.mark.parametrize(
    ("typed", "then"), [("it has 9 lievs", ("Ann", "move")), ("it has five lives", ("Bo", "move"))]
)
def test_a_typed_answer_is_judged_and_the_punch_line_shown_only_afterwards(typed, then):
    page = alone()
    press(page, "move:1")
    assert "Why is the cat so calm?" in text(page)
    assert "nine lives" not in markup(page)
    answer(page, typed)
    assert asked(page) == then
    assert "It has nine lives." in text(page)


def test_an_empty_answer_is_refused_and_costs_nothing():
    page = alone()
    press(page, "move:1")
    answer(page, " ")
    assert "Type a punch line first" in text(page)
    answer(page, "it has nine lives")
    assert asked(page) == ("Ann", "move")


def test_a_near_miss_can_be_claimed_even_after_a_reload():
    page = alone()
    press(page, "move:1")
    answer(page, "she's got nine lives")
    page = reloaded(page)
    press(page, "claim")
    wait(page)
    assert moves(page)[-2:] == ("same", "accept")
    assert asked(page) == ("Ann", "move")


def test_at_a_shared_screen_an_answer_is_revealed_challenged_and_voted_on():
    page = together()
    press(page, "move:1")
    assert "nine lives" not in markup(page)
    press(page, "reveal")
    assert {f"joke:{kind}" for kind in ("exact", "same", "funny", "no-idea")} <= set(keys(page))
    press(page, "joke:funny", "challenge:challenge", "vote:against", "vote:against")
    assert "✗ The answer is voted down" in text(page)
    assert asked(page) == ("Bo", "move")


def test_a_person_may_challenge_though_the_shotgun_is_a_bot():
    page = on_the_street("person", "person", "sensible")
    press(page, "move:1", "reveal", "joke:funny")
    wait(page)
    assert "challenge:challenge" in keys(page)


def test_the_countdown_can_be_lengthened_or_turned_off():
    page = alone()
    press(page, "move:1")
    assert "10 seconds to answer" in markup(page)
    use(page, "Countdown", "30")
    assert "30 seconds to answer" in markup(page)
    use(page, "Countdown", "0")
    assert "hc-countdown" not in markup(page)


def test_no_joke_comes_again_until_all_are_heard_whatever_is_reloaded_undone_or_begun():
    deck = "Question,Punch line\n" + "".join(f"Riddle {n}?,Answer {n}\n" for n in range(4))
    page, heard = alone(jokes=deck), []
    for number in range(12):
        press(page, "move:1")
        heard.append(page.flow.match.joke.question)
        page = reloaded(page)
        assert page.flow.match.joke.question == heard[-1]
        if number % 3 == 2:
            press(page, "leave")
            alone(jokes=deck, page=page)
        elif number % 3:
            press(page, "Undo")
        else:
            answer(page, page.flow.match.joke.punch_line)
    assert all(len(set(heard[start : start + 4])) == 4 for start in range(9))


def test_undo_goes_back_to_the_persons_last_decision_and_stays_there():
    page = alone()
    press(page, "move:1")
    before = moves(page)
    press(page, "no idea")
    wait(page)
    after = moves(page)
    assert len(after) > len(before) + 3
    for tab in (reloaded(page), page):
        press(tab, "Undo")
        wait(tab)
        assert moves(tab) == before
    press(page, "Undo")
    assert moves(page) == ()
    assert "Undo" not in keys(page)
    press(page, "Redo", "Redo")
    assert moves(page) == after


def test_undoing_a_call_made_in_a_bots_turn_leaves_the_bots_paused():
    page = alone()
    press(page, "move:1", "no idea", "cheat:1", "Undo")
    assert page.flow.pacer.delay() is None
    assert "Carry on" in text(page)


def test_bots_can_be_sped_up_paused_and_skipped():
    page = alone()
    press(page, "move:1", "no idea")
    pacer, delays = page.flow.pacer, []
    for speed in ("slow", "normal", "fast", "instant"):
        press(page, f"Pace:{speed}")
        delays.append(pacer.delay())
    assert delays == sorted(set(delays), reverse=True)
    press(page, "Pace:normal", "pause")
    assert pacer.delay() is None
    press(page, "Skip ahead")
    assert pacer.delay() == delays[-1]
    wait(page)
    press(page, "move:1", "no idea")
    assert pacer.delay() == delays[1]


def test_a_bot_can_take_a_persons_seat():
    page = together()
    use(page, "Ann is", "sensible")
    wait(page)
    assert asked(page) == ("Bo", "move")


def test_the_table_can_call_a_hint_and_a_cheat():
    page = together(jokes="Question,Punch line\nOne?,A\nTwo?,B\n")
    assert "helping:1" not in keys(page)
    press(page, "move:1", "reveal")
    first = page.flow.match.joke
    assert "helping:0" not in keys(page)
    press(page, "helping:1")
    assert page.flow.match.joke not in (first, None)
    assert "reveal" in keys(page)
    press(page, "cheat:2")
    assert [car.cash for car in state(page).cars] == [600, 300, 0]


@pytest.mark.parametrize("call", ["helping:1", "cheat:1"])
def test_a_table_call_that_is_pressed_again_on_a_slow_line_counts_once(call):
    page = together()
    press(page, "move:1")
    pressed = controls(page)[call]
    send(page, pressed)
    once = moves(page)
    send(page, pressed)
    assert moves(page) == once and {call[:-2]: "Bo"} in once


def test_a_real_table_enters_its_dice_and_reads_its_own_jokes():
    page = visit()
    press(page, "Referee a real game", "Start the game", "move:1", "joke:exact")
    assert moves(reloaded(page)) == (1, "exact")
    assert "roll" not in keys(page)


def test_a_car_can_be_corrected_and_each_correction_undone():
    page = together()
    press(page, "Car:1", "pin:red friend", "pin:groceries", "nudge:east")
    use(page, "Cash", "$1,250")
    use(page, "Heading", "west")
    bo = state(reloaded(page)).cars[1]
    assert (bo.cash, bo.friends, bo.groceries) == (1250, ("red",), True)
    assert (bo.at.cell, bo.heading) == ((21, 0), "west")
    press(page, "place")
    click(page, 40, 0)
    assert state(page).cars[1].at.cell == (40, 0)
    use(page, "Put it at", "(55, 0)")
    use(page, "Standing", "inside")
    assert state(page).cars[1].place == "inside"
    press(page, "Undo", "Undo")
    assert state(page).cars[1].at.cell == (40, 0)


def test_a_correction_that_makes_no_sense_changes_nothing():
    page = together()
    use(page, "Cash", "lots")
    assert "nothing has changed" in text(page)
    assert "Undo" not in keys(page)


def test_players_show_their_cards_debts_and_shotgun():
    page = visit()
    card = next(card for card in state(page).deck.cards if card.colour == "purple")
    position = f"""players:
      - {{name: Ann, at: [16, 1], cards: [{card.id}]}}
      - {{name: Bo, at: [20, 1], place: inside, owes: 700}}"""
    use(page, "Upload a game or a board", "p.yaml", position.encode())
    press(page, "Start the game")
    assert f"Shotgun: Bo {card.title}" in text(page)
    assert "Bot · Shotgun: Ann owes $700" in text(page)


def test_a_replay_opens_any_move_in_the_builder_and_leaves_the_game_alone():
    page = alone()
    press(page, "move:1", "no idea")
    wait(page)
    whole = moves(page)
    assert scenario_from_text(downloaded(page)).moves == whole
    press(page, "Replay")
    for count in range(len(whole)):
        link = re.search(r'href="(playground[^"]*)"', markup(page))[1]
        assert from_link(link).moves == whole[:count]
        press(page, "Next move")
    press(page, "First move", "watch")
    wait(page)
    assert played(page) == whole
    use(page, "Go to move", "2")
    assert moves(reloaded(page)) == whole
    first = page.flow.slot.name
    press(page, "Play on from here")
    assert moves(page) == whole[:2]
    assert tuple(page.flow.saved.load(first).moves) == whole


def test_the_camera_stays_with_a_car_that_ends_its_turn_or_is_corrected():
    page = visit()
    position = "rulings: {plain-square: end}" + STREET
    use(page, "Upload a game or a board", "p.yaml", position.encode())
    use(page, "Dice", "True")
    press(page, "Start the game", "move:2")
    assert state(page).turn == 1
    assert stage(page).scene.focus == [(1200, 0)]
    press(page, "pause", "Car:2", "nudge:west")
    assert stage(page).scene.focus == [(2900, 0)]


def test_the_referee_can_add_to_cash_take_from_it_and_hand_the_turn_over():
    page = together()
    for typed, cash in (("+200", 700), ("- $50", 650), ("200", 200)):
        use(page, "Cash", typed)
        assert state(page).cars[0].cash == cash
    use(page, "Cash", "-300")
    assert "Ann has only $200" in text(page)
    use(page, "Whose turn it is", "Cy")
    assert page.game.prompt.who == "Cy"


def test_a_press_that_answers_an_earlier_question_is_dropped():
    page = together()
    stale = controls(page)["move:1"]
    press(page, "move:1", "reveal", "joke:exact")
    before = moves(page)
    send(page, stale)
    assert moves(page) == before and "move:1" in keys(page)


def test_the_coach_states_this_tables_countdown():
    page = visit()
    press(page, "Practice game")
    page.flow.match.coach.tips = [Tip("joke.ask", "")]
    page.update()
    assert "This table allows 30." in text(page)


@pytest.mark.parametrize("driver", ["person", "sensible"])
def test_gridlock_is_offered_to_people_and_called_by_bots(driver):
    page = visit()
    use(
        page,
        "Upload a game or a board",
        "jam.yaml",
        (Path(__file__).parents[2] / "bots/jams/gridlock-city.yaml").read_bytes(),
    )
    for seat in range(len(page.flow.draft.seats)):
        use(page, f"Player {seat + 1} is", driver)
    press(page, "Start the game")
    if driver == "person":
        press(page, "gridlock")
    else:
        page.flow.pause(False)
        page.flow.pacer.advance()
    assert {"gridlock": True} in moves(page) and "gridlock" not in keys(page)


def test_a_car_put_anywhere_on_the_highway_faces_the_cottages():
    page = visit()
    press(page, "Referee a real game", "Start the game")
    for pin in PINS:
        press(page, f"pin:{pin}")
    marked = [square for square in state(page).board.squares.values() if square.features]
    for square in [square for square in marked if square.highway and square.kind != "finish"]:
        use(page, "Put it at", str(square.cell))
        car = state(page).cars[0]
        assert car.at is square and square.way_back(car.heading) == square.townward
        press(page, "Undo")
