"""Regular expressions that come with their own examples, which a test checks."""

import re

EXAMPLES: list[tuple[re.Pattern[str], str, str]] = []


def pattern(source: str, *, takes: str, leaves: str) -> re.Pattern[str]:
    """It finds a match in `takes`, and none in `leaves`. ^ and $ are the ends of a line."""
    compiled = re.compile(source, re.MULTILINE)
    EXAMPLES.append((compiled, takes, leaves))
    return compiled
