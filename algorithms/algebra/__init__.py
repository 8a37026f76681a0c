"""The linear algebra behind dimensionality reduction: section 3.4 of Kan Daohong's book."""
