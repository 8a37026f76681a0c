"""The data of the examples: places on the globe, and curved sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from gui.data import library
from gui.data.dataset import Column, Dataset, Role
from gui.data.editing.rows import remove_rows
from gui.data.generators import DECIMALS, SHAPES, Recipe
from gui.lessons.reduction.shared.distance_table import distance_table
from gui.text import Name, Text

EARTH_RADIUS = 6371  # km


@dataclass(frozen=True)
class City:
    name: str
    chinese: str
    latitude: float
    longitude: float


CHINA = (
    City("Beijing", "北京", 39.90, 116.41),
    City("Shanghai", "上海", 31.23, 121.47),
    City("Guangzhou", "广州", 23.13, 113.26),
    City("Chengdu", "成都", 30.57, 104.07),
    City("Xi'an", "西安", 34.34, 108.94),
    City("Wuhan", "武汉", 30.59, 114.31),
    City("Harbin", "哈尔滨", 45.80, 126.53),
    City("Kunming", "昆明", 25.04, 102.72),
    City("Lhasa", "拉萨", 29.65, 91.14),
    City("Urumqi", "乌鲁木齐", 43.83, 87.62),
)
WORLD = (
    CHINA[0],
    City("London", "伦敦", 51.51, -0.13),
    City("New York", "纽约", 40.71, -74.01),
    City("Sydney", "悉尼", -33.87, 151.21),
    City("Nairobi", "内罗毕", -1.29, 36.82),
    City("Lima", "利马", -12.05, -77.04),
    City("Mumbai", "孟买", 19.08, 72.88),
    City("Honolulu", "檀香山", 21.31, -157.86),
)


def cities(title: Text, places: Sequence[City]) -> Dataset:
    """Great-circle distances in whole kilometres, by the haversine formula."""
    latitudes = np.radians([city.latitude for city in places])
    longitudes = np.radians([city.longitude for city in places])
    north, east = (np.sin(np.subtract.outer(each, each) / 2) for each in (latitudes, longitudes))
    haversines = north**2 + np.outer(np.cos(latitudes), np.cos(latitudes)) * east**2
    kilometres = np.rint(2 * EARTH_RADIUS * np.arcsin(np.sqrt(haversines)))
    return distance_table(title, [Name(city.name, city.chinese) for city in places], kilometres)


def roads(title: Text) -> Dataset:
    """Three villages whose only roads meet at O. No points in any space are so far apart."""
    to_junction = np.array([3.0, 4.0, 5.0, 0.0])
    dist = np.add.outer(to_junction, to_junction)
    np.fill_diagonal(dist, 0)
    return distance_table(title, [Name(letter) for letter in "ABCO"], dist)


def _in_order(title: Text, points: Floats) -> Dataset:
    """Rows that run from one end of a shape to the other, coloured by how far along they are."""
    features = [
        Column(Name(f"x{axis + 1}"), values.round(DECIMALS)) for axis, values in enumerate(points.T)
    ]
    along = np.linspace(0, 1, len(points)).round(DECIMALS)
    colour = Column(Name("position", chinese="位置"), along, role=Role.TARGET)
    return Dataset(title, (*features, colour), geometric=True)


def sheet(name: str, size: int = 800) -> Dataset:
    """One of the generated sheets, made wider so that its map is more than a strip."""
    shape, recipe = SHAPES[name], Recipe(size, noise=0.05, classes=size)
    points = shape.place(np.arange(size), recipe, np.random.default_rng(0))
    return _in_order(shape.title, points * (1, 1, 1.4))


def spiral(title: Text, copies: int = 1) -> Dataset:
    count = 90 // copies
    angles = 3.4 * np.pi * np.sqrt(np.linspace(0.06, 1, count))
    points = 0.42 * angles[:, np.newaxis] * np.column_stack([np.cos(angles), np.sin(angles)])
    points += np.random.default_rng(0).normal(scale=0.04, size=points.shape)
    return _in_order(title, np.repeat(points, copies, axis=0))


def some_digits(count: int = 500) -> Dataset:
    digits = library.load("digits")
    return remove_rows(digits, np.arange(count, digits.row_count))
