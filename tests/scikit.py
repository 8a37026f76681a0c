"""scikit-learn's equivalents of our defaults."""

from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def their_logistic():
    logistic = LogisticRegression(C=10, solver="newton-cholesky", tol=1e-10)
    return make_pipeline(StandardScaler(), logistic)
