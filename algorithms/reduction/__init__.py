"""Dimensionality reduction: section 3.4 of Kan Daohong's book."""

from algorithms.reduction.isomap import Isomap
from algorithms.reduction.kernel_pca import KernelPCA
from algorithms.reduction.lda import DiscriminantReduction
from algorithms.reduction.lle import LocallyLinearEmbedding
from algorithms.reduction.mds import MultidimensionalScaling
from algorithms.reduction.pca import PCA
from algorithms.reduction.tsne import TSNE

__all__ = [
    "PCA",
    "TSNE",
    "DiscriminantReduction",
    "Isomap",
    "KernelPCA",
    "LocallyLinearEmbedding",
    "MultidimensionalScaling",
]
