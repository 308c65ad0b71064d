import pytest

from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import Joke
from humorcity.jokes.judge import judge


def verdict(punch_line, typed):
    return judge(Joke("id", "What did the tabby say?", punch_line), typed)


@pytest.mark.parametrize(
    ("punch_line", "typed"),
    [
        ("A turf war.", "  TURF   war!!"),
        ("A turf war.", "the turf-war"),
        ("A turf war.", "aturfwar"),
        ("A turf war.", "teh truf war"),
        ("A turf war.", "turfwarr"),
        ("Crème brûlée", "creme brulee"),
        ("She's raking it in.", "Because she’s rakign it in"),
        ("A mole.", "a mple"),
        ("Networking.", "net wroking"),
        ("Compliments.", "complemants"),
        ("Back and forth.", "back & forth"),
        ("Nine.", "9"),
        ("It has nine lives.", "it has 9 lievs"),
        ("Twenty-one today", "21 today"),
        ("1,200 miles", "one thousand two hundred miles"),
        ("A hundred and one", "101"),
        ("Second-hand", "secondhand"),
        ("Second place", "2nd place"),
        ("It can't swim.", "it cannot swim"),
        ("It won't start.", "It will not start"),
        ("It doesn't float.", "it doesnt flaot"),
        ("Кот", "кот!"),
        ("?!", " ?! "),
    ],
)
def test_the_way_it_is_typed_is_forgiven(punch_line, typed):
    assert verdict(punch_line, typed) == "exact"


@pytest.mark.parametrize(
    ("punch_line", "typed"),
    [
        ("She lost the plot.", "he has lost his plot"),
        ("It escalated.", "things escalate"),
        ("The cash cow.", "cow"),
        ("A stern one.", "very stern"),
        ("He hogs the limelight.", "always hogging the limelight"),
        ("It has nine lives.", "she's got nine lives"),
    ],
)
def test_other_words_for_it_may_be_claimed(punch_line, typed):
    assert verdict(punch_line, typed) == "near"


@pytest.mark.parametrize(
    ("punch_line", "typed"),
    [
        ("It has nine lives left", "It has five lives left"),
        ("It has nine lives left", "It has lives left"),
        ("Nineteen candles", "Ninety candles"),
        ("Route 1066 to Hastings", "Route 1067 to Hastings"),
        ("12 miles", "1 2 miles"),
        ("1.5 miles", "15 miles"),
        ("-5 degrees", "5 degrees"),
        ("Twenty-one today", "twenty today"),
        ("The first one home", "The third one home"),
        ("One small step", "two small steps"),
        ("They tied the knot.", "They never tied the knot."),
        ("They tied the knot.", "They didn't tie the knot."),
        ("It can swim.", "It cant swim."),
        ("It had no direction", "It had direction"),
        ("Now it is a bargain", "Not it is a bargain"),
        ("It came unhinged.", "It came hinged."),
        ("It was impossible.", "It was possible."),
        ("A careful driver", "A careless driver"),
    ],
)
def test_a_wrong_number_or_a_negation_is_never_forgiven(punch_line, typed):
    assert verdict(punch_line, typed) == verdict(typed, punch_line) == "wrong"


@pytest.mark.parametrize(
    ("punch_line", "typed"),
    [
        ("A mole.", "a hole"),
        ("A mole.", ""),
        ("A mole.", "the"),
        ("A mole.", "spy mole rat worm badger"),
        ("?!", ""),
        ("It was a steal.", "it was a"),
        ("The red herring.", "red snapper"),
        ("Tabby road", "tabby"),
    ],
)
def test_another_answer_is_wrong(punch_line, typed):
    assert verdict(punch_line, typed) == "wrong"


def test_our_jokes_take_their_own_answers_and_not_their_question_or_another_jokes():
    jokes = bundled_jokes().jokes
    for joke in jokes:
        assert {judge(joke, answer) for answer in (joke.punch_line, *joke.also)} == {"exact"}
        # It may be a near miss, as many a punch line calls back a word of its question.
        assert judge(joke, joke.question) != "exact", joke.id
    # A few jokes do share an answer, such as "Tuesday".
    verdicts = [judge(joke, jokes[n - 100].punch_line) for n, joke in enumerate(jokes)]
    assert verdicts.count("wrong") >= 0.98 * len(jokes)
