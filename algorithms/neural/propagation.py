"""Error backpropagation (section 5.3), for a batch of rows and any number of layers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.activations import Activation, identity, sigmoid, sigmoid_slope, softmax
from algorithms.neural.layers import Layer, Layers

SMALLEST_PROBABILITY = 1e-300


class SquaredError:
    """The book's: logistic outputs, and half the summed square."""

    def output(self, z: Floats) -> Floats:
        y_hat: Floats = sigmoid(z)  # (5.3)
        return y_hat

    def errors(self, y_hat: Floats, y: Floats) -> Floats:
        E: Floats = 0.5 * ((y_hat - y) ** 2).sum(axis=1)  # (5.4)
        return E

    def term(self, y_hat: Floats, y: Floats) -> Floats:
        g: Floats = sigmoid_slope(y_hat) * (y - y_hat)  # (5.10)
        return g


class LinearSquaredError(SquaredError):
    """For a quantity, whose output is not squashed."""

    def output(self, z: Floats) -> Floats:
        y_hat: Floats = identity(z)
        return y_hat

    def term(self, y_hat: Floats, y: Floats) -> Floats:
        g: Floats = y - y_hat
        return g


class CrossEntropy(LinearSquaredError):
    """One logistic output for two classes, and softmax for more. Its g is also y − ŷ."""

    def output(self, z: Floats) -> Floats:
        y_hat: Floats = sigmoid(z) if z.shape[1] == 1 else softmax(z)
        return y_hat

    def errors(self, y_hat: Floats, y: Floats) -> Floats:
        p = self.right_class(y_hat, y)
        E: Floats = -np.log(p)
        return E

    def right_class(self, y_hat: Floats, y: Floats) -> Floats:
        """The probability that each row's own class is given."""
        p = (y * y_hat).sum(axis=1) + (y.sum(axis=1) == 0) * (1 - y_hat[:, 0])
        return np.asarray(np.maximum(p, SMALLEST_PROBABILITY))


@dataclass(frozen=True)
class Rule:
    """How far an update goes. The penalty is l1·Σ|w| + l2/2·Σw², and spares the thresholds."""

    learning_rate: float
    l1: float = 0.0
    l2: float = 0.0


class Update(NamedTuple):
    outputs: list[Floats]  # of the inputs, of each hidden layer and of the last: (rows, units)
    terms: list[Floats]  # of each layer: e for the hidden ones, and g for the last
    layers: Layers  # afterwards


def hidden_output(layer: Layer, x: Floats, activation: Activation) -> Floats:
    alpha = x.dot(layer.w)  # on matrices this small, dot is quicker than @
    b: Floats = activation.f(alpha - layer.theta)
    return b


def forward(layers: Layers, x: Floats, activation: Activation, loss: SquaredError) -> list[Floats]:
    outputs = [x]
    for layer in layers[:-1]:
        outputs.append(hidden_output(layer, outputs[-1], activation))
    beta = outputs[-1].dot(layers[-1].w)
    y_hat: Floats = loss.output(beta - layers[-1].theta)
    return [*outputs, y_hat]


def hidden_term(b: Floats, w: Floats, g: Floats, activation: Activation) -> Floats:
    e: Floats = activation.slope(b) * g.dot(w.T)  # (5.15)
    return e


def backward(
    layers: Layers, outputs: list[Floats], g: Floats, activation: Activation
) -> list[Floats]:
    """Every term comes from the weights as they were, before any of them moves."""
    terms = [g]
    for position in range(len(layers) - 1, 0, -1):
        terms.insert(0, hidden_term(outputs[position], layers[position].w, terms[0], activation))
    return terms


def moved(layer: Layer, b: Floats, g: Floats, rule: Rule) -> Layer:
    """By the mean over the batch. In a hidden layer, g is e and b is its input (5.13, 5.14)."""
    eta_g = rule.learning_rate / len(g) * g
    w = layer.w + b.T.dot(eta_g)  # (5.11)
    theta = layer.theta - np.add.reduce(eta_g)  # (5.12)
    if rule.l2:
        w -= rule.learning_rate * rule.l2 * layer.w
    if rule.l1:  # towards 0, but not past it
        w -= np.clip(w, -rule.learning_rate * rule.l1, rule.learning_rate * rule.l1)
    return Layer(w, theta)


def update(
    layers: Layers, x: Floats, y: Floats, activation: Activation, loss: SquaredError, rule: Rule
) -> Update:
    """Lines 4 to 7 of figure 5.8."""
    outputs = forward(layers, x, activation, loss)
    terms = backward(layers, outputs, loss.term(outputs[-1], y), activation)
    after = [moved(layer, b, g, rule) for layer, b, g in zip(layers, outputs, terms, strict=False)]
    return Update(outputs, terms, tuple(after))
