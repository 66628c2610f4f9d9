"""The styles and scripts need nothing newer than Safari 16, Firefox 121 and Chrome 110.

Those browsers are not at hand, so this looks for the newer features that are easiest to reach for.
A feature that an older browser can ignore without harm, such as `scrollbar-width`, is not listed.
"""

import re

import pytest

from tests.helpers import HOME

# Each has a pattern, and a sample that the pattern must find.
NEWER_STYLES = {
    "the scripting query": (r"\(scripting\b", "@media (scripting: none) {"),
    "a range in a media query": (r"@media[^{]*[<>]", "@media (width < 20rem) {"),
    "nesting": (r"&", "a { &:hover { color: red; } }"),
    "a newer at-rule": (r"@(property|scope|starting-style)\b", "@scope (.card) {"),
    "a newer selector": (r":(dir\(|open\b|popover-open|user-invalid)", "details:open {"),
    "a newer function": (r"\b(color-mix|light-dark|oklch|round)\(", "color: light-dark(red, pink)"),
    "a unit of line height": (r"\dr?lh\b", "height: 3lh"),
    "subgrid": (r"\bsubgrid\b", "grid-template-rows: subgrid"),
    "alternative text with no fallback": (r'(?<!"; )content: "[^"]*" /', '{ content: "?" / ""; }'),
}
NEWER_SCRIPTS = {
    "a lookbehind": (r"\(\?<[=!]", "/(?<=a)b/"),
    "a static block": (r"\bstatic \{", "class Run { static { count = 0; } }"),
    "a newer function": (
        r"\.(groupBy|withResolvers|fromAsync|canParse)\(|\b(URL\.parse|AbortSignal\.any)\(",
        "Object.groupBy(marks, kindOf)",
    ),
    "a method of sets": (r"\.(union|intersection|difference|isSubsetOf)\(", "one.union(other)"),
    "a method of iterators": (
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|reduce|toArray)\(",
        "replies.values().map(String)",
    ),
    "a newer method of elements": (
        r"\.(checkVisibility|showPopover|startViewTransition)\(",
        "board.checkVisibility()",
    ),
}


@pytest.mark.parametrize(("suffix", "features"), [("css", NEWER_STYLES), ("js", NEWER_SCRIPTS)])
def test_no_newer_feature_is_used(suffix, features):
    sources = {path: path.read_text() for path in (HOME / "static").rglob(f"*.{suffix}")}
    assert sources
    for feature, (pattern, sample) in features.items():
        assert re.search(pattern, sample), feature
        users = [path for path, source in sources.items() if re.search(pattern, source)]
        assert users == [], feature
