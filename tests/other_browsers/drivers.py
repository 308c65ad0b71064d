"""Firefox and WebKit through WebDriver. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

ADVICE = "is not on the PATH. docs/architecture.md says what these tests need."


def _found(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} {ADVICE}"
    return path


@contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = _found("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    # It would otherwise call home as it starts.
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(_found("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(downloads):
    """It has no headless mode, and saves to the desktop's download folder."""
    (downloads.parent / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    command = [_found("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            variables = {**os.environ, "DISPLAY": display, "XDG_CONFIG_HOME": str(downloads.parent)}
            service = webdriver.WebKitGTKService(_found("WebKitWebDriver"), env=variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()
