"""Neural networks: chapter 5 of the watermelon book."""

from algorithms.neural.network import NetworkClassifier, NetworkRegressor
from algorithms.neural.perceptron import Perceptron

__all__ = ["NetworkClassifier", "NetworkRegressor", "Perceptron"]
