from humorcity import load_scenario
from humorcity.bots import SensibleBot
from tests.widgets.play.sitting import downloaded, visit, wait
from tests.widgets.using import keys, press, state, text


def test_three_people_play_a_quick_game_to_its_end_by_its_buttons(tmp_path):
    page, bot = visit(), SensibleBot(seed=1)
    press(page, "Quick game", "Start the game")
    while "Let bots finish it" not in (offered := keys(page)):
        prompt = state(page).prompt
        # Only Ann knows her jokes, which shortens the game.
        answer = "joke:exact" if prompt.who == "Ann" else "joke:no-idea"
        usual = (key for key in ("gridlock", "roll", "reveal", answer) if key in offered)
        press(page, next(usual, None) or f"{prompt.asks}:{bot(page.game)}")
    press(page, "Let bots finish it")
    wait(page)
    (tmp_path / "game.yaml").write_text(downloaded(page), "utf-8")
    arrived = load_scenario(tmp_path / "game.yaml").game().report()["arrived"]
    assert sorted(arrived) == ["Ann", "Bo", "Cy"]
    assert f"{arrived[0]} wins!" in text(page)
