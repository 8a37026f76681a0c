"""Bayes' theorem (7.8), in logarithms, and what every classifier built on it shares."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, Labels
from algorithms.base import CategoricalClassifier
from algorithms.trees.tree import majority


@dataclass(frozen=True, eq=False, slots=True)
class Prior:
    counts: Integers  # (classes,)
    P: Floats


def log(probabilities: ArrayLike) -> Floats:
    """With ln 0 = −∞ and no warning: a count of zero is ordinary here."""
    with np.errstate(divide="ignore"):
        return np.log(np.asarray(probabilities, dtype=np.float64))


def log_joint_probability(prior: Floats, log_likelihood: Floats) -> Floats:
    return log(prior) + log_likelihood  # ln P(c)P(x | c)


def log_evidence(log_joint: Floats) -> float:
    """Of one sample."""
    # P(x) = Σ P(c)P(x | c), added up in logarithms so that it cannot underflow.
    return float(np.logaddexp.reduce(log_joint))


def posterior(log_joint: Floats, prior: Floats) -> Floats:
    """P(c | x) from ln P(c)P(x | c), shape (m, classes). Where that is 0/0, the prior stands."""
    impossible = np.isneginf(log_joint).all(axis=1, keepdims=True)
    log_joint = np.where(impossible, log(prior), log_joint)
    # Dividing by the largest first changes no ratio, and keeps the sum from underflowing.
    joint = np.exp(log_joint - log_joint.max(axis=1, keepdims=True))
    evidence = joint.sum(axis=1, keepdims=True)
    P: Floats = joint / evidence  # (7.8)
    return P


def conditional_risk(P: Floats) -> Floats:
    """R(c | x) for each answer c, from one sample's posteriors, if every mistake costs 1."""
    loss = 1 - np.eye(len(P))  # λ (7.4)
    R: Floats = loss @ P  # (7.1), which with this loss is 1 − P (7.5)
    return R


class GenerativeClassifier(CategoricalClassifier):
    prior_: Prior

    @abstractmethod
    def predict_joint_log_proba(self, X: ArrayLike) -> Floats:
        """ln P(c)P(x | c) for each row and class, shape (m, classes)."""

    def predict_proba(self, X: ArrayLike) -> Floats:
        return posterior(self.predict_joint_log_proba(X), self.prior_.P)

    def predict(self, X: ArrayLike) -> Labels:
        probabilities = self.predict_proba(X)
        return self.classes_[majority(probabilities)]  # (7.6)
