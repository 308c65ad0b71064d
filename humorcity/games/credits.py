"""Whose an edition is, in words for a cover or a footer. Our stand-ins never pass for theirs."""

from humorcity.core.wording import listed
from humorcity.files.city import boards, decks
from humorcity.games.edition import OUR_TITLE, Edition


def credits(edition: Edition) -> str:
    """Blank if nothing in it has another maker.

    >>> credits(Edition(title="Gentle", by="Ann")).partition(". ")[0]
    'Gentle is an edition by Ann'
    """
    ours = {
        "board": any(edition.plan == boards.bundled(name).plan for name in boards.BUNDLED),
        "cards": edition.deck == decks.bundled(),
        "jokes": edition.jokes is None,
    }
    own, stand_ins = ([part for part in ours if ours[part] == is_ours] for is_ours in (False, True))
    if not (own or edition.by or edition.title != OUR_TITLE):
        return ""
    told = []
    if edition.by:
        name = "This" if edition.title == OUR_TITLE else edition.title
        told.append(f"{name} is an edition by {edition.by.rstrip('.')}.")
    if own:
        told.append(f"The {listed(own, 'and')} came with this edition.")
    if stand_ins:
        are = "is a stand-in" if stand_ins == ["board"] else "are stand-ins"
        told.append(f"The {listed(stand_ins, 'and')} {are} from the humorcity project.")
    return " ".join(told)
