"""Numbers that are written in words, as digits."""

from collections.abc import Iterable

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "fourty": 40,
}
_SCALES = {"hundred": 100, "thousand": 1000}


def in_digits(words: Iterable[str]) -> list[str]:
    """
    >>> in_digits("two hundred and fifty or a thousand and a five six twenty one".split())
    ['250', 'or', 'a', '1000', 'and', 'a', '5', '6', '21']
    """
    done: list[str] = []
    number = room = 0  # the number that is being read, and the size of what may still join it
    for word in words:
        if word not in _VALUES and word not in _SCALES:
            room *= word == "and" and room >= _SCALES["hundred"] and done[-1] != word
            done.append(word)
            continue
        if word in _SCALES:
            scale = _SCALES[word]
            joins = bool(room) and done[-1] != "and" and number % scale > 0
            number = number + number % scale * (scale - 1) if joins else scale
            room = scale
        else:
            value = _VALUES[word]
            joins = 0 < value < room
            number, room = number * joins + value, 10 if value >= _VALUES["twenty"] else 1
        if joins:
            del done[-2 if done[-1] == "and" else -1 :]
        done.append(str(number))
    return done
