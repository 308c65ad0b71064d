"""Every file is offered, since an iPhone would grey out ours. So any file may arrive."""

import re

import pytest

import humorcity_widgets
from tests.widgets.using import arrive, markup, text, use

PHOTO = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01" + bytes(range(256))
PAGES = "Backup BoardEditor Lab OurTablePage Play Playground PulloverPage RacePage RacePlayground"


@pytest.mark.parametrize("name", PAGES.split())
def test_a_photo_is_refused_by_name_wherever_a_file_is_asked_for(name):
    page = arrive(getattr(humorcity_widgets, name)())
    pickers = re.findall(r'<input[^>]*type="file"[^>]*>', markup(page))
    pickers = [picker for picker in pickers if 'accept="image/*"' not in picker]
    assert pickers and not [picker for picker in pickers if "accept=" in picker]
    for picker in pickers:
        use(page, re.search(r'data-key="([^"]*)"', picker)[1], "a.jpg", PHOTO)
        assert "nothing has changed" in text(page) and "a.jpg" in text(page)
