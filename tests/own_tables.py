"""Tables such as students bring. All their values are made up."""

import csv
import json
from pathlib import Path

import numpy as np

from gui.cli import reports
from gui.cli.arguments import parse
from gui.cli.selection import select
from gui.engine.run import Run

INPUTS = Path(__file__).parent / "data" / "inputs"
USABLE = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked"]


def passengers(path, count=240, first_id=1, *, labelled=True):
    """A passenger list with the columns, the gaps and the codes of Kaggle's Titanic table."""
    random = np.random.default_rng(first_id)
    rows = []
    for number in range(first_id, first_id + count):
        rank, is_woman, age = random.integers(1, 4), random.random() < 0.4, random.integers(1, 70)
        odds = np.exp(2.5 * is_woman - rank - age / 40 + 1.5)
        ticket = random.integers(1000, 1000 + 2 * count)
        rows.append(
            {
                "PassengerId": number,
                "Survived": int(random.random() < odds / (1 + odds)),
                "Pclass": rank,
                "Name": f"Passenger, No. {number}",
                "Sex": "female" if is_woman else "male",
                "Age": age if random.random() > 0.2 else "",
                "SibSp": random.poisson(0.5),
                "Parch": random.poisson(0.4),
                "Ticket": ticket if ticket % 4 else f"PC {ticket}",
                "Fare": round(random.gamma(3, 30 / rank**2), 4),
                "Cabin": f"C{random.integers(99)}" if random.random() < 0.23 else "",
                "Embarked": random.choice(list("SSSCQ")) if number % 100 else "",
            }
        )
    names = [name for name in rows[0] if labelled or name != "Survived"]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, names, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def _arguments(file, lesson, options):
    return parse(["run", str(file), "--lesson", lesson, *map(str, options)])


def report(file, lesson, *options):
    """What `melonlab run` prints."""
    return json.loads(reports.run(_arguments(file, lesson, options)))


def run_on(file, lesson, *options):
    return Run(select(_arguments(file, lesson, options)).deck.scene_state.scene).advance()
