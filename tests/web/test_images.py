from tests.helpers import LEVEL, link_to


def test_the_two_downloads_have_different_names(client):
    board = client.get("/board.svg" + link_to(LEVEL)[1:])
    answer = client.get("/board.svg" + link_to(LEVEL, solve=1)[1:])
    assert board.headers["Content-Disposition"] == "attachment; filename=kaeru-jump.svg"
    assert answer.headers["Content-Disposition"] == "attachment; filename=kaeru-jump-answer.svg"
