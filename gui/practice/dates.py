"""The fractions that a spreadsheet may have turned into a date."""

import datetime
import re

from gui.page.parameters import plain

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_0 = datetime.date(1899, 12, 30)  # a date in a cell of another format is a count from here
_SERIALS = range(43_000, 60_000)
_TIME = r"(?:[ t]0?0:00(?::00)?)?"
_FORMS = (
    rf"(?P<year>(?:19|20)\d\d)[-/年](?P<month>\d\d?)[-/月](?P<day>\d\d?)日?{_TIME}",
    rf"(?P<month>\d\d?)[-/.](?P<day>\d\d?)[-/.](?P<year>(?:19|20)\d\d){_TIME}",
    r"(?P<month>\d\d?)月(?P<day>\d\d?)日",
    r"(?P<year>(?:19|20)\d\d)年(?P<month>\d\d?)月",
    r"(?P<day>\d\d?)[- ](?P<month>[a-z]{3})",
    r"(?P<month>[a-z]{3})[- ](?P<day>\d\d?)",
)


def fractions_behind(cell: str) -> list[str]:
    """None for what is no date. 8/17 and 17/8 become the same day, and 5/36 becomes 1 May 1936."""
    text = plain(cell).lower()
    if re.fullmatch(r"\d{5}", text, re.ASCII) and int(text) in _SERIALS:
        text = str(_DAY_0 + datetime.timedelta(int(text)))
    for form in _FORMS:
        if match := re.fullmatch(form, text):
            parts = match.groupdict()
            month = parts["month"]
            if not month.isdigit() and month not in _MONTHS:
                return []
            first = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            seconds = [int(parts["day"])] if "day" in parts else []
            if "year" in parts and seconds in ([], [1]):
                seconds.insert(0, int(parts["year"]) % 100)
            return [
                f"{a}/{b}"
                for second in seconds
                if second and first
                for a, b in ((first, second), (second, first))
            ]
    return []
