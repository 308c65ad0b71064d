import pytest

from humorcity import InvalidInput
from humorcity.site.places import base_url


@pytest.mark.parametrize("typed", ["/game/", "game", "/game", "game/", " //game// "])
def test_slashes_are_supplied(typed):
    assert base_url(typed) == "/game/"


def test_it_may_be_the_top_or_several_folders_deep():
    assert [base_url(""), base_url("/"), base_url("~jo/v1.2")] == ["/", "/", "/~jo/v1.2/"]


@pytest.mark.parametrize("typed", ["https://example.org/game/", "/my game/", "/../", "/a?b", "/é"])
def test_anything_but_a_plain_path_is_refused(typed):
    with pytest.raises(InvalidInput, match="just the path, like /game/"):
        base_url(typed)
