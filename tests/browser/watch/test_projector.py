"""What a class sees of the Watch page."""

from playwright.sync_api import expect

from tests.browser.hands import eventually, press

LONGEST_SENTENCE = "/watch?board=goishi/8/8/vvvv1oe3gs7vu&row=7&col=1&dir=right&prune=1&step=6"
SCROLLS = "box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight"
FONT_PX = "text => parseFloat(getComputedStyle(text).fontSize)"
CONTRAST = """button => {
    const linear = (value) => (value / 255) ** 2.2;
    const luminance = (colour) => {
        const [red, green, blue] = colour.match(/[\\d.]+/g).map(linear);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const { color, backgroundColor } = getComputedStyle(button);
    const ratio = luminance(color) / luminance(backgroundColor);
    return Math.max(ratio, 1 / ratio);
}"""


def test_the_board_the_tree_and_the_code_are_in_view_and_the_code_grows(open_page):
    page = open_page(LONGEST_SENTENCE, locale="es")
    font_sizes = []
    # The first is what a browser's own bars leave of 1024 x 768.
    for width, height in (1024, 650), (1024, 768), (1366, 768), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        for part in "#board", "#tree-frame", "#listing", "#sentence", "#back", "#next", "#skip":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert not page.locator("#listing").evaluate(SCROLLS)
        font_sizes.append(page.locator("#listing code").evaluate(FONT_PX))
    assert 14 <= font_sizes[0] <= font_sizes[1] < font_sizes[2] < font_sizes[3]


def test_unfold_all_can_be_read_once_pressed(open_page):
    page = open_page("/watch")
    press(page, "Unfold all")
    button = page.get_by_role("button", name="Unfold all", pressed=True)
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        eventually(lambda: button.evaluate(CONTRAST) > 4.5)
