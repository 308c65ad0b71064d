"""The static site has no libyaml, and PyYAML's own parser is stricter."""

import yaml

from humorcity.files.bundled import DATA


def test_all_our_data_loads_under_plain_pyyaml():
    files = sorted(DATA.rglob("*.yaml"))
    assert files
    for path in files:
        with path.open("rb") as file:
            assert list(yaml.compose_all(file, yaml.SafeLoader)), path
