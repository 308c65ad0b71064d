"""An answer as a list of plain words, so that two ways of typing it can be compared."""

import re
import unicodedata

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_PLACES = {word: f"{place}th" for place, word in enumerate(_ORDINALS.split(), 1)}

# With or without the apostrophe, which has gone by the time this is used.
_NEGATED_VERB = re.compile(
    r"(is|are|was|were|do|does|did|has|have|had|could|would|should|must|need|ai|ca|wo|sha)nt"
    r"|(can)not"
)
_WHOLE_VERBS = {"ai": "is", "ca": "can", "wo": "will", "sha": "shall"}
_TOKEN = re.compile(r"(?:(?<![\w-])-)?\d+(?:[./:]\d+)*(?:(?:st|nd|rd|th)\b)?|[^\W\d_]+")


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation, and with "n't" as a word of its own."""
    text = re.sub(r"['‘’ʼ`´]", "", text).replace("&", " and ").replace("−", "-")  # noqa: RUF001
    letters = unicodedata.normalize("NFKD", text.casefold())
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = []
    for word in _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)):
        if negated := _NEGATED_VERB.fullmatch(word):
            verb = negated[1] or negated[2]
            words += [_WHOLE_VERBS.get(verb, verb), "not"]
        else:
            words.append(re.sub(r"(?<=\d)(st|nd|rd)$", "th", word))
    return words


def with_digits(words: list[str]) -> list[str]:
    """Numbers that were spelt out, in digits: twenty one becomes 21."""
    result: list[str] = []
    number = 0  # the one being spelt out, which ends the result
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word == "and" and number and not number % 100 and following in _VALUES:
            continue
        if word not in _VALUES and word not in _SCALES:
            number = 0
            result.append(_PLACES.get(word, word))
        elif number and (longer := _continued(number, word)):
            number, result[-1] = longer, str(longer)
        else:
            number = (_VALUES | _SCALES)[word]
            result.append(str(number))
    return result


def _continued(number: int, word: str) -> int | None:
    if scale := _SCALES.get(word):
        return number + (number % scale) * (scale - 1) if number % scale else None
    value = _VALUES[word]
    fits = number % 100 == 0 or (number % 100 >= 20 and number % 10 == 0 and value < 10)
    return number + value if fits and value else None


def is_number(word: str) -> bool:
    return word.lstrip("-")[:1].isdigit()
