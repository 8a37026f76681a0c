"""Linear models: chapter 3 of the watermelon book."""

from algorithms.linear.gradient_descent import GradientDescentRegression
from algorithms.linear.lda import LinearDiscriminant
from algorithms.linear.logistic import LogisticRegression
from algorithms.linear.quadratic import QuadraticDiscriminant

__all__ = [
    "GradientDescentRegression",
    "LinearDiscriminant",
    "LogisticRegression",
    "QuadraticDiscriminant",
]
