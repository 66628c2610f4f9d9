import re

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from app import create_app
from kaeru.solver import messages
from kaeru.web.editor.examples import EXAMPLES
from kaeru.web.i18n import LANGUAGES
from kaeru.web.messages import WEB_ERRORS
from kaeru.web.words import script_messages
from tests.helpers import HOME, LEVEL, form_of, link_to, words_on


def strings_in_use():
    yield from EXAMPLES
    yield from WEB_ERRORS.values()
    yield from (
        text for name in dir(messages) if name.isupper() for text in vars(messages)[name].values()
    )
    for folder, method in ("web", "python"), ("templates", "jinja2"):
        pattern = "**.py" if method == "python" else "**"
        found = extract_from_dir(HOME / folder, [(pattern, method)], {pattern: {"silent": "no"}})
        yield from (message for _, _, message, _, _ in found if message)


@pytest.mark.parametrize("code", LANGUAGES.keys() - {"en"})
def test_the_catalogue_has_every_string_and_no_other(code):
    with (HOME / "translations" / f"{code}.po").open("rb") as file:
        catalogue = {m.id: m.string for m in read_po(file) if m.id and not m.fuzzy}
    assert catalogue.keys() == set(strings_in_use())
    for english, translated in catalogue.items():
        assert translated
        assert all(translated), english
        places = [sorted(re.findall(r"{\w+}", str(text))) for text in (english, translated)]
        assert places[0] == places[1], english


def test_scripts_say_only_what_the_server_words():
    scripts = "".join(path.read_text("utf-8") for path in (HOME / "static").rglob("*.js"))
    with create_app().test_request_context():
        assert set(re.findall(r'say\("([\w-]+)"', scripts)) <= script_messages().keys()


@pytest.mark.parametrize(
    ("accepted", "word"),
    [("es-MX,en;q=0.5", "Arriba"), ("fr,es;q=0.8", "Arriba"), ("en,es;q=0.8", "Up"), ("ja", "Up")],
)
def test_the_browser_chooses(client, accepted, word):
    page = client.get(link_to(LEVEL, solve=1), headers={"Accept-Language": accepted})
    assert f">{word}</option>" in page.text


def test_the_switch_is_remembered_and_errors_are_translated():
    client = create_app().test_client()
    client.get("/?lang=es")
    assert "no es un número entero" in words_on(client.post("/", data=form_of(LEVEL, row="x")))
    assert "piedras" in client.post("/api/solve", json={"rows": ["."]}).json["error"]["message"]
