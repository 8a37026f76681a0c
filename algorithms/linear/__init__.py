"""Linear models: chapter 3 of the watermelon book."""

from algorithms.linear.gradient_descent import GradientDescentRegression
from algorithms.linear.lda import LinearDiscriminant
from algorithms.linear.least_squares import LeastSquares
from algorithms.linear.logistic import LogisticRegression
from algorithms.linear.quadratic import QuadraticDiscriminant
from algorithms.linear.softmax import SoftmaxRegression

__all__ = [
    "GradientDescentRegression",
    "LeastSquares",
    "LinearDiscriminant",
    "LogisticRegression",
    "QuadraticDiscriminant",
    "SoftmaxRegression",
]
