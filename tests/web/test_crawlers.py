import re
from html import unescape

import pytest

from app import create_app
from kaeru.solver import Puzzle
from kaeru.solver.formats.codes import write_boards
from tests.helpers import LEVEL, link_to, released

QUERY = link_to(LEVEL)[1:]
MANY_ROUTES = Puzzle(["###", "###"])
CHALLENGE = released("games")[0]["link"]


def is_disallowed(rules, path):
    """Match as RFC 9309 does: from the start, with * for any text and $ for the end."""
    for_everybody = rules.split("User-agent: *\n")[1]
    for rule in re.findall(r"^Disallow: (.+)$", for_everybody, re.MULTILINE):
        pattern = re.escape(rule).replace(r"\*", ".*").replace(r"\$", "$")
        if re.match(pattern, path):
            return True
    return False


@pytest.fixture(params=["", "/frog"])
def site(request):
    """Return a site's path prefix and its robots.txt."""
    prefix = request.param
    app = create_app({"TESTING": True, "KAERU_PUBLIC_URL": f"https://example.org{prefix}"})
    reply = app.test_client().get(f"{prefix}/robots.txt")
    assert (reply.status_code, reply.mimetype) == (200, "text/plain")
    assert app.test_client().get("/robots.txt").text == reply.text
    return prefix, reply.text


def test_robots_keeps_crawlers_from_further_work(site):
    prefix, rules = site
    questions = "solve=1&count=1", "unique=1", "starts=1", "solve=1&route=2", "solve=1&time=30"
    paths = [f"/{QUERY}&{question}" for question in questions]
    paths += ["/play?hiroimono=easy"]
    paths += ["/play", "/play?new=1", f"/watch{QUERY}&step=1", f"/board.svg{QUERY}&solve=1"]
    assert [path for path in paths if not is_disallowed(rules, prefix + path)] == []


def test_robots_leaves_shared_links_and_their_pictures_open(site):
    prefix, rules = site
    paths = [page + QUERY for page in ("/", "/play", "/watch", "/sheet", "/board.png")]
    paths += ["/", f"/{QUERY}&solve=1", CHALLENGE]
    assert [path for path in paths if is_disallowed(rules, prefix + path)] == []


@pytest.mark.parametrize(
    "path",
    [
        "/",
        link_to(MANY_ROUTES, solve=1),
        link_to(MANY_ROUTES, unique=1),
        link_to(Puzzle(["###"], (0, 1), "up"), solve=1),
        f"/watch{QUERY}&step=1",
        f"/sheet?boards={write_boards([LEVEL])}",
        CHALLENGE,
    ],
    ids=["empty", "solved", "unique", "unsolvable", "watch", "sheet", "challenge"],
)
def test_no_link_with_a_query_or_to_a_new_game_is_followed(client, path):
    anchors = re.findall(r"<a [^>]*>", client.get(path).text)
    followed = [anchor for anchor in anchors if 'rel="nofollow"' not in anchor]
    targets = [unescape(re.search(r'href="([^"]*)"', anchor)[1]) for anchor in followed]
    assert anchors
    assert [target for target in targets if "?" in target or target == "/play"] == []
