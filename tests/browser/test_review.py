"""A game's evidence, from the presses that make it to the review, on both hosts."""

from playwright.sync_api import expect

from tests.analysis.playtests import Playtest


def test_a_flag_and_the_rules_looked_up_reach_the_review(visit_both, tmp_path):
    visitor = visit_both("play.ipynb")
    game = visitor.page
    visitor.press("Referee a real game", "Start the game", "move:1", "joke:wrong", "flag")
    visitor.control("Or in a few words").fill("Why <b>now</b>?")
    game.keyboard.press("Enter")
    visitor.sees("Flagged")

    with game.expect_popup() as opened:
        game.locator('.hc-story a[data-rule="joke.miss"]').click()
    visitor.page = opened.value
    visitor.wait_for_page().control("Ask in your own words").fill("cop blocking the bank")
    visitor.press("found:pullover.blocks")
    game.wait_for_function(
        "Object.values(localStorage).some((it) => it.includes('pullover.blocks'))"
    )
    visitor.page.close()
    visitor.page = game

    visitor.open("design/review.ipynb").sees("Why <b>now</b>?")
    looked_up = game.locator("section > table a[data-rule]")
    expect(looked_up).to_have_count(2)
    files = [tmp_path / "won.yaml", tmp_path / "notes.txt"]
    Playtest(1).to_the_win().save(files[0])
    files[1].write_text("Bring snacks")
    visitor.control("Upload games, or a zip").set_input_files(files)
    visitor.sees("2 games: 1 with a winner")
    visitor.sees("notes.txt can't be read")
    visitor.choose("Edition", "1")
    visitor.sees("Bots played")
    visitor.inspect()
