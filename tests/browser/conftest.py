import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hands import TIMEOUT_SECONDS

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
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
            ignore_default_args=["--disable-back-forward-cache"],  # people have it on
            args=[
                "--no-first-run",
                f"--disable-features={','.join(DISABLED_FEATURES)}",
                *(f"--disable-{name}" for name in QUIET),
            ],
        )


@pytest.fixture
def open_page(browser, address):
    """Opens a path, in a new browser or in a tab `beside` another.

    A script error, a broken policy or a request elsewhere fails the test.
    """
    faults = []

    def open_page(path="/", *, phone=False, script=None, beside=None, **options):
        size = {"width": 375, "height": 553} if phone else {"width": 1366, "height": 700}
        usual = {"viewport": size, "has_touch": phone, "is_mobile": phone, "locale": "en-GB"}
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
