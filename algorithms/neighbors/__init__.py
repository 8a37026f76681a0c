"""Classifying by the nearest training samples, and finding them."""

from algorithms.neighbors.knn import KNearestNeighbors

__all__ = ["KNearestNeighbors"]
