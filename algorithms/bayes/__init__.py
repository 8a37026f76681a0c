"""Bayesian classifiers: chapter 7 of the watermelon book."""

from algorithms.bayes.naive import NaiveBayes

__all__ = ["NaiveBayes"]
