"""Finds a Chromium or Chrome for the browser tests. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first, as it opens a page in two thirds of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
ADVICE = "No Chromium or Chrome was found. Install one, or set HUMORCITY_CHROMIUM to its path."
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find(playwright):
    if chosen := os.environ.get("HUMORCITY_CHROMIUM"):
        return chosen
    places = [*map(shutil.which, NAMES), *USUAL_PLACES, playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright):
    if (path := find(playwright)) is None:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def _installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "fonts-liberation"]
        yield [["apt-get", "update", "-qq"], [*install, "chromium-headless-shell"]]
        yield [[*install, "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in _installers():
            if find(playwright):
                break
            for command in commands:
                subprocess.run(command, check=False)
        if (path := find(playwright)) is None:
            sys.exit(ADVICE)
        print(f"The browser tests will use {path}")


if __name__ == "__main__":
    main()
