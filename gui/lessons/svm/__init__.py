"""Support vector machines: chapter 6 of the watermelon book."""
