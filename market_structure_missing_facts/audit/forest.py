"""Boosted trees as plain numbers, so that they can be saved as JSON and used without scikit-learn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from scipy.special import expit

Row = Sequence[float]
Tree = list[tuple[int, float, int, int] | float]
"""A node is a leaf's value, or a feature, a threshold, and the nodes for values up to it and above it."""


class Forest(NamedTuple):
    """Scores one class against the rest."""

    baseline: float
    trees: list[Tree]

    def score(self, row: Row) -> float:
        total = self.baseline
        for tree in self.trees:
            node = tree[0]
            while isinstance(node, tuple):
                feature, threshold, below, above = node
                node = tree[below if row[feature] <= threshold else above]
            total += node
        return total

    def chance(self, row: Row) -> float:
        return float(expit(self.score(row)))


def forests_of(model: Any) -> list[Forest]:
    """Of a fitted `HistGradientBoostingClassifier`: one for each class or, of two classes, one for the second.

    scikit-learn has no public way to read these trees, so only `missing-facts build` does.
    """
    return [
        Forest(float(baseline), [[_node(node) for node in step[at].nodes] for step in model._predictors])
        for at, baseline in enumerate(model._baseline_prediction.ravel())
    ]


def _node(node: Any) -> tuple[int, float, int, int] | float:
    if node["is_leaf"]:
        return round(float(node["value"]), 7)
    return int(node["feature_idx"]), float(node["num_threshold"]), int(node["left"]), int(node["right"])
