"""Bayesian classifiers: chapter 7 of the watermelon book."""

from algorithms.bayes.joint import BayesClassifier
from algorithms.bayes.naive import NaiveBayes

__all__ = ["BayesClassifier", "NaiveBayes"]
