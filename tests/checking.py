"""Students' own programs, in plain numpy, and a short way to check what they print."""

from dataclasses import dataclass

import numpy as np

from gui.practice.checking.report import report_of, verdict_of
from gui.practice.checking.search import Finding, check

_random = np.random.default_rng(7)
X = np.round(_random.normal([2, 1], [1.1, 0.6], (23, 2)) @ [[1, 0.3], [0, 1]], 2)
PRICES = np.round(X @ [1.7, -0.9] + 3 + _random.normal(0, 0.5, len(X)), 2)
PASSED = (X @ [1.0, -1.2] + _random.normal(0, 0.9, len(X)) > 0.2).astype(int)


@dataclass
class Checked:
    finding: Finding

    @property
    def verdict(self):
        return verdict_of(self.finding)

    @property
    def words(self):
        report = report_of(self.finding, is_finished=True)
        return "\n".join([report.headline, *report.lines])

    @property
    def cause(self):
        """The settings and the other causes that account for every number. Else None."""
        explained = self.finding.explained
        if explained is None or explained.departure is not None:
            return None
        settings = {
            f"{each.parameter.name}={each.parameter.spell(each.value)}"
            for each in explained.changes
        }
        return settings | {each.name for each in explained.causes}

    @property
    def address(self):
        return self.finding.plain.address_of(self.finding.plain.departure)


def checked(scene, text, chosen=None):
    return Checked([each for each in check(scene, text, chosen or {}) if each][-1])


def first_look(scene, text):
    """Before any cause is looked for."""
    return Checked(next(each for each in check(scene, text, {}) if each))


def standardised(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def descent(rate=0.1, *, scale=True, mean=True, half=False, count=30, start=(0, 0, 0)):
    """For each pass of the loop: its number, the loss and gradient before, the weights after."""
    features = standardised(X) if scale else X
    w, b = np.array(start[:2], float), float(start[2])
    share = (0.5 if half else 1) / (len(X) if mean else 1)
    for number in range(count):
        errors = features @ w + b - PRICES
        dw, db = 2 * share * features.T @ errors, 2 * share * errors.sum()
        w, b = w - rate * dw, b - rate * db
        yield number, share * np.sum(errors**2), np.append(dw, db), w, b


def descent_log(every=1, **options):
    return "\n".join(
        f"iter {number}: loss={loss:.4f} w={w} b={b:.4f}"
        for number, loss, _gradient, w, b in descent(**options)
        if number % every == 0
    )
