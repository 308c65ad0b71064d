import re
from html import unescape

import pytest

from humorcity.bots import SensibleBot
from humorcity.city.rules import jokes
from humorcity.joyride.strategy.sensible import sensible_choice
from humorcity_widgets.joyride.play.page import RacePage
from tests.widgets.phones.seated import Room
from tests.widgets.play.sitting import STREET, downloaded, on_the_street, together, visit, wait
from tests.widgets.using import arrive, click, keys, markup, press, state, text, use

PUNCH_LINE = "nine lives"
# With cards in hand from the start, as few are drawn in so short a game.
QUICK_GAME = """
format: 2
board: town
house-rules: {friends-needed: 3}
players:
  - {name: Ann, at: [27, 7], cash: 500, cards: [doughnut-decoy, rainy-day-jar]}
  - {name: Bo, at: [27, 8], cash: 500, cards: [false-moustache, scratch-card]}
  - {name: Cy, at: [27, 9], cash: 500, cards: [percussive-maintenance, free-puppies]}
"""
_NO_ANSWERS = {"show:board", "show:more", "flag", "leave-seat", "got it", "Close"}


def answers(phone):
    return set(keys(phone)) - _NO_ANSWERS


def asked_a_joke(page=None, style=None):
    """Ann has been asked one. Cy is her Shotgun."""
    page = page or together()
    if style:
        use(page, "Jokes are", style)
    press(page, "move:1")
    return Room(page)


def test_a_whole_quick_game_sends_no_screen_anothers_secret():
    page, bot = visit(seed=2), SensibleBot(seed=1)
    use(page, "Upload a game or a board", "quick.yaml", QUICK_GAME.encode())
    for number in (2, 3):
        use(page, f"Player {number} is", "person")
    press(page, "Start the game")
    use(page, "Coach", "True")
    room = Room(page)
    phones = {name: room.join(f"seat:{name}") for name in ("Bo", "Cy")}
    phones[None] = room.join("watch", "show:board", "show:more")
    match, played, hidden_cards, hidden_punch_lines = page.match, set(), set(), 0
    while (s := match.state).prompt and not s.arrived:
        sent = {name: unescape(phone.news()) for name, phone in phones.items()}
        sent["Ann"] = unescape(markup(page))  # her seat is at the host's screen
        played |= {e.facts["card"] for e in s.events if e.outcome == "played"}
        for holder, car in zip(s.names, s.cars, strict=True):
            shared = {card for other in s.cars if other is not car for card in other.cards}
            for card in (s.deck[card] for card in set(car.cards) - played - shared):
                hidden_cards.add((holder, card.id))
                others = "".join(news for name, news in sent.items() if name != holder)
                assert not [w for w in (card.title, card.text, f":{card.id}") if w in others]
                assert card.title in text(phones.get(holder, page))
        if s.prompt.asks == jokes.ANSWER.asks:
            hidden_punch_lines += 1
            punch_line = f">{match.joke.punch_line}<"
            knowing = {name for name, news in sent.items() if punch_line in news}
            shotgun = s.names[s.shotgun]
            assert knowing == {shotgun} or (shotgun == "Ann" and not knowing)  # until Reveal
        if match.timeline.cursor > 150 and match.options.jokes != "typed" and not match.joke:
            use(page, "Jokes are", "typed")
        for phone in phones.values():
            phone.ping()
        play(page, phones, bot)
    assert hidden_punch_lines > 30 and played
    assert {holder for holder, _ in hidden_cards} == {"Ann", "Bo", "Cy"}
    press(page, "Let bots finish it")
    wait(page)
    for phone in phones.values():
        phone.ping()
        assert f"{s.names[s.arrived[0]]} wins!" in text(phone) and not answers(phone)


def play(page, phones, bot):
    """Only Bo knows his jokes, which shortens the game."""
    match, prompt = page.match, page.match.prompt
    screen = phones.get(page.answerer(match, prompt), page)
    idle = [phone for name, phone in phones.items() if phone is not screen and name != prompt.who]
    assert not any(map(answers, idle))
    if prompt.who == "Bo" and "answer" in keys(screen):
        screen.type("Your punch line", match.joke.punch_line)
        screen.press("answer")
        return
    verdict = "joke:exact" if prompt.who == "Bo" else "joke:no-idea"
    usual = (k for k in ("gridlock", "roll", "reveal", verdict, "no idea") if k in keys(screen))
    key = next(usual, None) or f"{prompt.asks}:{bot(page.game)}"
    press(page, key) if screen is page else screen.press(key)


def test_the_shotguns_phone_alone_has_a_spoken_jokes_punch_line_and_judges():
    room = asked_a_joke()
    ann, bo, cy = (room.join(f"seat:{name}") for name in ("Ann", "Bo", "Cy"))
    assert PUNCH_LINE in text(cy) and "joke:exact" in answers(cy)
    assert PUNCH_LINE not in ann.news() + bo.news() + markup(room.page)
    assert (answers(ann), answers(bo)) == ({"no idea"}, set())
    assert not {"reveal", "no idea", "joke:exact"} & set(keys(room.page))
    press(room.page, "Replay", "Last move")
    assert "cat so calm" in text(room.page) and PUNCH_LINE not in markup(room.page)
    press(room.page, "end-replay")
    cy.press("joke:funny", "challenge:challenge")
    assert PUNCH_LINE in text(bo) and (answers(ann), answers(cy)) == (set(), set())
    bo.press("vote:for")
    cy.press("vote:against")
    assert "The answer stands" in text(ann)


def test_a_shotgun_at_the_hosts_screen_reveals_the_punch_line_only_there():
    room = asked_a_joke()
    ann = room.join("seat:Ann")
    press(room.page, "reveal")
    assert PUNCH_LINE in text(room.page) and PUNCH_LINE not in ann.news()


def test_a_near_miss_shows_the_punch_line_only_once_it_is_typed_for_good():
    room = asked_a_joke(style="typed")
    ann, bo = room.join("seat:Ann"), room.join("seat:Bo")
    ann.type("Your punch line", "nine lives <b>and</b> a bed")
    retype = ann.control("Your punch line", "It has nine lives.")
    assert "It has nine" not in ann.news()
    ann.press("answer")
    ann.send(retype)
    assert "claim" in keys(ann) and PUNCH_LINE not in bo.news() + markup(room.page)
    ann.press("claim")
    assert "“nine lives &lt;b&gt;and&lt;/b&gt; a bed”" in markup(bo)


def test_a_phone_whose_shotgun_is_a_bot_types_and_another_person_may_challenge():
    room = asked_a_joke(on_the_street("person", "person", "sensible"))
    ann, bo = room.join("seat:Ann"), room.join("seat:Bo")
    assert room.page.match.joke_style == "spoken" and "reveal" not in keys(room.page)
    ann.type("Your punch line", "nine lives and a bed")
    ann.press("answer", "claim")
    assert (answers(ann), answers(bo)) == (set(), {"challenge:accept", "challenge:challenge"})


def test_drawing_a_purple_card_with_real_dice_and_the_coach_gives_nothing_away():
    page = visit()
    street = STREET.replace("features: [", "features: [{at: [11, 0], kind: knock-knock}, ")
    use(page, "Upload a game or a board", "street.yaml", street.encode())
    for number in (2, 3):
        use(page, f"Player {number} is", "person")
    press(page, "Start the game")
    use(page, "Dice", "True")
    use(page, "Coach", "True")
    room = Room(page)
    ann, bo = room.join("seat:Ann"), room.join("seat:Bo", "show:board", "show:more")
    ann.press("move:1")
    assert answers(ann) == {"roll"}  # and no list of the cards that are left
    card = next(card for card in state(page).deck.cards if card.colour == "purple")
    page.act(lambda: page.match.submit(page.match.revision, card.id))
    assert page.match.coach.tips[0].rule == "card.draw"
    assert card.title in text(ann) and card.title not in unescape(bo.news() + markup(page))
    for screen in (bo, page):
        assert "Ann draws a purple card to keep." in text(screen)
        assert "1 purple card" in text(screen)
    press(page, "free:Ann")
    assert card.title in text(page) and card.title not in text(ann)


def race(hidden):
    """Yields what each guest is sent at each move of a whole race, with that item face down."""
    page = arrive(RacePage())
    scenario = f"""
    track: sprint
    players: [{{name: Ann, at: [0, 0]}}, {{name: Bo, at: [0, 3]}}]
    tokens: [{{at: [-3, 2], kind: face-down, hides: {hidden}}}]
    """
    use(page, "Upload a race or a track", "race.yaml", scenario.encode())
    use(page, "Player 2 is", "person")
    press(page, "Start the race")
    room = Room(page)
    phones = {name: room.join(f"seat:{name}", "show:board") for name in ("Ann", "Bo")}
    phones["Bo"].press("show:more")
    while (s := state(page)).prompt:
        news = "".join(phone.news() for phone in phones.values())
        yield page, phones, re.sub(r"client-\d+", "", news)
        assert [name for name in phones if answers(phones[name])] == [s.prompt.who]
        assert not [key for key in keys(page) if key.startswith(("roll", f"{s.prompt.asks}:"))]
        key = "roll" if s.prompt.weights else f"{s.prompt.asks}:{sensible_choice(s)}"
        phones[s.prompt.who].press(key)
        for phone in phones.values():
            phone.ping()


def test_a_whole_race_is_sent_alike_whichever_item_lies_face_down():
    twin, alike = race("rocket"), 0
    for page, _phones, news in race("mine"):
        other, _, others_news = next(twin, (None, None, None))
        is_hidden = any(token.hides for token in state(page).tokens.values())
        if other and is_hidden and other.game.moves == page.game.moves:
            assert news == others_news
            alike += 1
        else:
            twin.close()
    assert alike > 20
    assert all("wins!" in text(phone) and not answers(phone) for phone in _phones.values())
    assert not re.search(r'href="(?!#")', "".join(map(markup, _phones.values())))


@pytest.mark.parametrize("key", ["Download", "Replay"])
def test_nothing_that_is_kept_or_passed_on_holds_the_tables_secret(key):
    room = Room(together())
    ann = room.join("seat:Ann", "move:1")
    secret, page = room.page.phones.seating.secret, room.page
    passed_on = downloaded(page) if key == "Download" else (press(page, key), markup(page))[1]
    assert secret in str(room.remembered) and len(secret) == 40
    assert secret not in passed_on + str(room.stored) + page.browser.address + ann.news()


def test_the_hosts_board_takes_no_click_for_a_seat_on_a_phone():
    room = Room(together())
    room.join("seat:Ann")
    click(room.page, 12, 0)
    assert room.page.game.moves == []
    press(room.page, "free:Ann")
    click(room.page, 12, 0)
    assert room.page.game.moves[0] == 2
