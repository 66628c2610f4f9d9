"""Starts WebKit and Firefox through Selenium, since Playwright needs builds of its own."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import which
from subprocess import PIPE, Popen

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

NEEDS = {"WebKit": ("WebKitWebDriver", "Xvfb"), "Firefox": ("geckodriver", "firefox-esr")}
# Turned off, so that Firefox makes no requests of its own.
NETWORK_PREFERENCES = (
    "app.update.enabled",
    "datareporting.policy.dataSubmissionEnabled",
    "network.captive-portal-service.enabled",
)


def missing(name: str) -> list[str]:
    """The programs that a browser needs, and that are not on the path."""
    return [program for program in NEEDS[name] if not which(program)]


@contextmanager
def started(name: str) -> Iterator[WebDriver]:
    """Yield a driver for "WebKit" or "Firefox", and close the browser afterwards."""
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with ExitStack() as stack:
        driver = _firefox() if name == "Firefox" else _webkit(stack)
        stack.callback(driver.quit)
        driver.set_window_size(1366, 900)
        yield driver


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = str(which("firefox-esr"))
    options.add_argument("-headless")
    for preference in NETWORK_PREFERENCES:
        options.set_preference(preference, False)
    return webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver")))


def _webkit(stack: ExitStack) -> WebDriver:
    """Start WebKit on a virtual screen, since it has no headless mode. `stack` ends the screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    screen = stack.enter_context(Popen(command, stdout=PIPE, text=True))
    stack.callback(screen.terminate)
    assert screen.stdout
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("**/webkit*gtk*/MiniBrowser")))
    options.add_argument("--automation")
    display_number = screen.stdout.readline().strip()
    variables = os.environ | {"DISPLAY": f":{display_number}"}
    service = webdriver.WebKitGTKService(str(which("WebKitWebDriver")), env=variables)
    return webdriver.WebKitGTK(options, service)
