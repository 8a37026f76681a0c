"""Bayes' theorem, maximum likelihood and naive Bayes."""
