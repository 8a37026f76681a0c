"""The mathematics of MelonLab, on numpy and scipy alone.

Every estimator learns in a generator, `steps(X, y)`, which yields the intermediate values that the
book writes down. `fit` runs that same generator to its end. Equation numbers are those of Zhou
Zhihua's Machine Learning, the watermelon book.
"""
