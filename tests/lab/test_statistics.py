"""The intervals and the verdicts, and what they say of our city."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from scipy import stats

from humorcity.analysis.balance import intervals
from humorcity.analysis.balance.city import aims
from humorcity.analysis.balance.intervals import mean, quantile, share
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.simulation import simulate, trial_of
from humorcity.analysis.balance.totals import Record, Totals
from humorcity.analysis.balance.trial import Variant

CITY = trial_of(None)
REAL = "The difference is real"


@pytest.fixture(scope="module")
def games():
    return list(CITY.play(0, range(120), in_depth=True))


def compared(*columns):
    """Results in which each variant played these measures, game by game."""
    results = Results(zip("ABC", [CITY] * len(columns), strict=False), len(columns[0]), seed=0)
    for number, row in enumerate(zip(*columns, strict=True)):
        records = [Record(True, 0, {}, measures, {}) for measures in row]
        for variant, record in zip(results.variants, records, strict=True):
            variant.totals.add(number, record, records[0])
    return results


@pytest.mark.parametrize(("hits", "games"), [(0, 20), (3, 50), (250, 1_000), (40, 40)])
def test_a_share_has_wilsons_interval(hits, games):
    expected = stats.binomtest(hits, games).proportion_ci(1 - 0.05 / 4, "wilson")
    assert share(hits, games, comparisons=4)[1:] == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("games", "comparisons"), [(30, 1), (30, 70), (500, 10)])
def test_a_mean_has_students_interval(games, comparisons):
    values = [Random(n).randrange(500) for n in range(games)]
    expected = stats.ttest_1samp(values, 0).confidence_interval(1 - 0.05 / comparisons)
    assert mean(Counter(values), comparisons)[1:] == pytest.approx(tuple(expected), abs=0.01)


@pytest.mark.parametrize("games", [intervals.FEWEST_GAMES, 31, 50, 100, 1_000, 1_000_000])
@pytest.mark.parametrize("comparisons", [1, 12, 100, 1_000])
def test_students_t_is_scipys(games, comparisons):
    level = 1 - 0.025 / comparisons
    expected = stats.t.ppf(level, games - 1)
    assert intervals.t_quantile(games - 1, level) == pytest.approx(expected, rel=1e-5)


def test_few_games_or_none_that_differ_give_no_false_certainty():
    assert not mean({5: 29}).bounded
    assert mean({0: 100}).low < 0 < mean({0: 100}).high
    assert not mean({0: 97, 1: 3}).excludes(0)


def test_quantiles():
    assert [quantile({1: 1, 2: 8, 9: 1}, fraction) for fraction in (0.1, 0.5, 1)] == [1, 2, 9]


@pytest.mark.parametrize("parted", [1, 0.1])
def test_a_change_that_only_stirs_the_luck_is_seldom_called_real(games, parted):
    """B's game is A's or, `parted` of the time, another game of the same city."""
    pool, rng, alarms, trials = [game.measures for game in games], Random(1), 0, 400
    for _ in range(trials):
        a = rng.choices(pool, k=40)
        b = [rng.choice(pool) if rng.random() < parted else game for game in a]
        alarms += compared(a, b).verdict.startswith(REAL)
    # Without the correction for many comparisons, about three runs in ten would be alarms.
    assert alarms <= stats.binom.ppf(0.999, trials, 0.05)


def test_pairing_finds_a_change_far_smaller_than_the_spread_of_games(games):
    a = [game.measures for game in games[:60]]
    b = [{**game, "rounds": game["rounds"] + n % 2} for n, game in enumerate(a)]
    assert f"{REAL}, even allowing for 12 comparisons at once" in compared(a, b).verdict
    assert "rounds to the win +0.50" in compared(a, b).verdict
    assert compared(a, b[::-1]).verdict.startswith("No clear difference in 60 games")
    assert "24 comparisons" in compared(a, a, b).verdict
    assert compared(a, a, b).verdict.endswith("with C.")


def test_there_is_no_verdict_on_a_run_cut_short_or_a_tiny_one(games):
    a = [game.measures for game in games[:40]]
    b = [{**game, "rounds": 99} for game in a]
    results = compared(a, b)
    results.games = 41
    assert results.verdict.startswith("No verdict after 40 of 41 games")
    assert "too few" in compared(a[:29], b[:29]).verdict


def test_a_against_itself_is_the_same_in_every_game_and_a_real_change_is_found():
    short = {"players": 2, "max-turns": 30}
    same = simulate(games=30, changes=short, against={"escape-gap": 10}, jobs=1)
    assert same.verdict.startswith("No difference at all")
    longer = simulate(games=30, changes=short, against={"max-turns": 40}, jobs=1)
    assert longer.verdict.startswith(REAL)


@pytest.mark.parametrize(
    ("wins", "words"),
    [([27, 25, 23, 25], "No seat is clearly"), ([50, 17, 16, 17], "seat 1 wins 50.0%")],
)
def test_the_verdict_on_seats(wins, words):
    results = Results([("A", CITY)], 100, seed=0)
    results.variants[0].totals = Totals(100, 100, Counter(dict(enumerate(wins))))
    assert words in results.verdict


def test_our_city_meets_its_aims_and_a_dull_one_would_not(games):
    city = Variant("A", CITY)
    for number, game in enumerate(games):
        city.totals.add(number, game, game)
    assert [aim(city).met for aim in (aims.length, aims.jokes, aims.police, aims.streets)] == [
        True
    ] * 4
    assert aims.seats(city).met is not False
    city.totals = replace(city.totals, finished=1, wins=Counter({0: 120}))
    city.totals.games_with_rule["pullover.park"] = city.totals.counts["traffic"][20, 10] = 1
    assert {aim(city).met for aim in (aims.length, aims.seats, aims.police, aims.streets)} == {
        False
    }
