"""Support vector machines: chapter 6 of the watermelon book."""

from algorithms.svm.classifier import SupportVectorClassifier, SupportVectorScorer
from algorithms.svm.regressor import SupportVectorRegressor

__all__ = ["SupportVectorClassifier", "SupportVectorRegressor", "SupportVectorScorer"]
