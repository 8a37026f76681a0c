"""Neural networks: chapter 5 of the watermelon book."""

from algorithms.neural.network import NetworkClassifier, NetworkRegressor

__all__ = ["NetworkClassifier", "NetworkRegressor"]
