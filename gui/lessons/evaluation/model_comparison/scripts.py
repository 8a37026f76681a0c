"""The comparison as Python: with `algorithms`, and with scikit-learn."""

from collections.abc import Callable

import numpy as np

from algorithms.evaluation.prepared import Prepared
from gui import kit
from gui.kit.configured_model import DIFFERENCES
from gui.kit.model_code import SCALER
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import Entrant, Study


def own_code(lesson: State, literal: Callable[[object], str]) -> list[str]:
    study = lesson.study
    name, call = study.split.func.__name__, lesson.split_code(study.split)
    imported = name if study.is_bootstrap else f"{name}, rounds_of"
    return [
        f"from algorithms.evaluation import {imported}, score_rounds",
        "",
        f"rounds = {call if study.is_bootstrap else f'rounds_of({call})'}",
        "models = {",
        *(f"    {each.id!r}: {literal(each.untrained)}," for each in study.running),
        "}",
        "scored = [score_rounds(model, X, y, rounds) for model in models.values()]",
        "errors = [[each.error for each in of_model] for of_model in scored]",
    ]


def counterpart(study: Study) -> kit.Counterpart:
    scoring = "neg_mean_squared_error" if study.regression else "accuracy"
    has_gaps = bool(np.isnan(study.samples.X).any())
    lines = ["estimators = {}"]
    lines += [f"estimators[{each.id!r}] = {_pipeline(each, has_gaps)}" for each in study.running]
    lines += [
        "scores = {",
        f"    name: model_selection.cross_val_score(each, X, y, cv=rounds, scoring={scoring!r})",
        "    for name, each in estimators.items()",
        "}",
    ]
    return kit.Counterpart(kit.with_imports(*lines), DIFFERENCES)


def _pipeline(entrant: Entrant, has_gaps: bool) -> str:
    model, encoder = entrant.untrained, ""
    if isinstance(model, Prepared) and (model.one_hot or model.left_out):
        one_hot = 'drop="first", handle_unknown="ignore", sparse_output=False'
        encoder = (
            f"compose.make_column_transformer((preprocessing.OneHotEncoder({one_hot}), "
            f'{list(model.one_hot)}), ("drop", {list(model.left_out)}), remainder="passthrough")'
        )
    return kit.pipeline_code(
        encoder,
        "impute.SimpleImputer(keep_empty_features=True)" if has_gaps else "",
        SCALER if entrant.configured.scales else "",
        entrant.code,
    )
