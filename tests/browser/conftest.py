import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hands import TIMEOUT_SECONDS

# The headless shell has no windows to build, so it opens a page with far less work.
BROWSERS = "chromium-headless-shell", "chromium", "google-chrome"
QUIET = "background-networking", "component-update", "sync", "quic"
# Chromium loads its address bar's popups for every new window, which costs more than most tests.
# It keeps only the last --disable-features, so those of Playwright's that matter here are repeated.
DISABLED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
]
expect.set_options(timeout=TIMEOUT_SECONDS * 1000)


@pytest.fixture(scope="session")
def browser():
    """The first of BROWSERS that is on the path, or else Playwright's own."""
    installed = [path for path in map(shutil.which, BROWSERS) if path]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed[0] if installed else None,
            ignore_default_args=["--disable-back-forward-cache"],  # people have it on
            args=[
                "--no-first-run",
                "--enable-bfcache",  # the headless shell's switch for that cache
                f"--disable-features={','.join(DISABLED_FEATURES)}",
                *(f"--disable-{name}" for name in QUIET),
            ],
        )


@pytest.fixture
def open_page(browser, address):
    """Opens a path, in a new browser or in a tab `beside` another.

    Motion is reduced, since drawing it costs more than the rest of a move. A test that concerns
    motion passes `reduced_motion="no-preference"`.
    A script error, a broken policy or a request elsewhere fails the test.
    """
    faults = []

    def open_page(path="/", *, phone=False, script=None, beside=None, **options):
        size = {"width": 375, "height": 553} if phone else {"width": 1366, "height": 700}
        usual = {
            "viewport": size,
            "has_touch": phone,
            "is_mobile": phone,
            "locale": "en-GB",
            "reduced_motion": "reduce",
        }
        page = (beside.context if beside else browser.new_context(**usual | options)).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent))
        if script:
            page.add_init_script(script)
        page.goto(address + path)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []
