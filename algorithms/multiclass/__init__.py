"""Many classes from two-class learners: section 3.5 of the watermelon book."""

from algorithms.multiclass.ecoc import OutputCodeClassifier

__all__ = ["OutputCodeClassifier"]
