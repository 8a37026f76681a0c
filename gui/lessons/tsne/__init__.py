"""The t-SNE lesson."""
