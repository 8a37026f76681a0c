"""Semi-naive Bayes: each attribute may depend on one other."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from algorithms.bayes import SemiNaiveBayes, dependence, intervals
from algorithms.bayes.dependence import Accuracies, Parents
from algorithms.bayes.pair_counts import PairCounts
from algorithms.bayes.rule import posterior
from gui import kit
from gui.kit.semi_naive_limits import require_countable
from gui.lessons.bayes.semi_naive import product_pages, questions, settings, structure_pages
from gui.lessons.bayes.semi_naive.settings import (
    BINS,
    MIN_COUNT,
    OWN_FACTOR,
    PARENT,
    PRINTING,
    STRUCTURE,
    WEIGHTED,
)
from gui.lessons.bayes.semi_naive.state import State
from gui.lessons.bayes.shared.counting import prior_question
from gui.lessons.bayes.shared.logarithms import from_logs
from gui.text import Name, Text

MOST_OPENED = 8  # factors, terms or edges with steps of their own
REPEAT_SECONDS = 2.0


class SemiNaive(State, declared=settings):
    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is BINS:
            return bool(self.canvas.shown)
        if parameter in (kit.X_AXIS, kit.Y_AXIS) and not self.on_canvas:
            return False
        return super().has_use_for(parameter)

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        return self.samples.names if parameter is PARENT else super().choices(parameter)

    def train(self) -> Iterator[None]:
        samples, chosen = self.samples, self.settings
        self.chosen = self.picked(PARENT)
        self.model = SemiNaiveBayes(
            chosen[STRUCTURE],
            self.chosen,
            self.samples.categorical,
            chosen[BINS],
            chosen[MIN_COUNT],
            own_factor=chosen[OWN_FACTOR],
            early_printing=chosen[PRINTING] == "early",
            weighted=chosen[WEIGHTED],
        )
        require_countable(self.model, samples)
        for step in self.watch(self.model.steps(samples.X, samples.y)):
            if isinstance(step, Accuracies):
                self.accuracies = step
        self.automatic[BINS] = intervals.usual_bins(len(samples))
        return iter(())

    def infer(self) -> None:
        model, count = self.model, len(self.samples.features)
        self.sample = self.new_sample(self.first_row())
        self.codes = model.codes([self.sample.values])
        self.terms, self.opened = [], None
        if model.structure == "aode":
            self.terms = [model.term(self.codes, i) for i in range(count)]
            self.parents = Parents((None,) * count, tuple(range(count)))
            if used := self.used_terms:
                self.opened = next((each for each in used if each.parent == self.chosen), used[0])
                self.parents = Parents.star(self.opened.parent, count)
        else:
            self.parents = model.parents_
        self.automatic[PARENT] = self.samples.names[self.parents.order[0]].original
        logs = np.vstack(
            [model.predict_joint_log_proba([self.sample.values]), model.naive(self.codes)]
        )
        self.log_joint, self.naive_log_joint = logs
        self.posteriors, self.naive_posteriors = posterior(logs, model.prior_.P)

    def apply(self) -> Iterator[kit.Step]:
        self.infer()
        model, step = self.model, partial(self.step, key=True)
        self.phase("naive", Text("Naive Bayes"))
        if self.cuts:
            code: list[object] = [intervals.equally_full]
            yield step("intervals", structure_pages.intervals, traced=model.coding_, code=code)
        naive, code = partial(model.naive, self.codes), [PairCounts.log_product]
        yield step("naive", structure_pages.naive, traced=naive, code=code)

        self.phase("parents", Text("Parents"))
        yield from self.structure_steps()
        self.phase("factors", Text("Count the factors"))
        yield from self.factor_steps()
        self.phase("decide", Text("Decide"))
        yield from self.score_steps()
        normalise = partial(posterior, self.log_joint[np.newaxis], model.prior_.P)
        yield step("decision", product_pages.decision, ask=questions.winner, traced=normalise)
        predict, code = partial(model.predict, self.samples.X[:1000]), [model.predict]
        yield step("result", product_pages.result, costly=True, traced=predict, code=code)

    def structure_steps(self) -> Iterator[kit.Step]:
        model, step = self.model, partial(self.step, key=True)
        if found := self.accuracies:
            cross_validation = [dependence.cross_validated]
            yield step("choice", structure_pages.choice, found, traced=found, code=cross_validation)
        if model.structure == "tan" and model.edges_:
            yield from self.tree_steps()
        if self.opened or not self.terms:
            yield step("graph", structure_pages.dependencies)
        if self.terms:
            traced, code = partial(model.term, self.codes, 0), [model.support]
            yield step("support", structure_pages.support, traced=traced, code=code)

    def tree_steps(self) -> Iterator[kit.Step]:
        edges = self.model.edges_
        weigh = partial(self.model.counts_.information, edges[0].i, edges[0].j)
        code: list[object] = [PairCounts.information]
        yield self.step(
            "information", structure_pages.information, key=True, traced=weigh, code=code
        )
        first_loop = next((edge for edge in edges if edge.passed_over), None)
        for number, edge in enumerate(edges[:MOST_OPENED]):
            yield self.step(
                "edge",
                structure_pages.edge,
                number,
                number=number,
                seconds=REPEAT_SECONDS,
                key=number == 0 or edge is first_loop,
                ask=questions.first_edge if number == 0 and len(edges) > 1 else None,
                traced=edge,
                code=[dependence.spanning_tree],
            )

    def factor_steps(self) -> Iterator[kit.Step]:
        counts = self.model.counts_
        if self.opened:
            i = self.opened.parent
            ask, traced = partial(questions.joint, i=i), partial(self.joint, i)
            page, code = product_pages.joint, [PairCounts.joint]
            yield self.step("joint", page, i, key=True, ask=ask, traced=traced, code=code)
        else:
            ask = partial(prior_question, alpha=1)
            yield self.step("prior", product_pages.prior, key=True, ask=ask, traced=counts.prior)
        taught = set()
        for factor in self.opened_factors()[:MOST_OPENED]:
            j, parent = factor.attribute, factor.parent
            kind = "alone" if parent is None else "own" if parent == j else "factor"
            is_first = kind not in taught
            taught.add(kind)
            yield self.step(
                f"{kind} {j}",
                product_pages.factor,
                factor,
                seconds=3.5 if is_first else REPEAT_SECONDS,
                key=is_first,
                ask=partial(questions.factor, factor=factor) if is_first and parent != j else None,
                traced=partial(self.factor, j, parent),
                code=[PairCounts.alone, PairCounts.given],
            )

    def score_steps(self) -> Iterator[kit.Step]:
        model, codes = self.model, self.codes
        if self.opened is None:
            multiply = partial(model.counts_.log_product, codes, self.parents.of)
            code = [PairCounts.log_product]
            yield self.step("product", product_pages.product, key=True, traced=multiply, code=code)
            return
        others = [term for term in self.used_terms if term is not self.opened]
        for term in [self.opened, *others][:MOST_OPENED]:
            yield self.step(
                "term",
                product_pages.term,
                term,
                number=term.parent,
                seconds=3.5 if term is self.opened else REPEAT_SECONDS,
                key=term is self.opened,
                traced=partial(model.term, codes, term.parent),
                code=[model.term],
            )
        add = partial(model.averaged, codes)
        yield self.step("sum", product_pages.total, key=True, traced=add, code=[model.averaged])

    def result(self) -> Mapping[str, object]:
        samples, model, names = self.samples, self.model, self.samples.names
        result: dict[str, object] = {"classes": samples.classes, "query": self.sample.spelled()}
        result["cuts"] = {names[j]: cuts for j, cuts in self.cuts.items()}
        if self.terms:
            terms = self.used_terms
            result["terms"] = {names[each.parent]: from_logs(each.log_product[0]) for each in terms}
        else:
            pairs = zip(names, self.parents.of, strict=True)
            result["parents"] = {name: None if i is None else names[i] for name, i in pairs}
        if model.structure == "tan":
            result["information"] = model.information_.weights
        return result | {
            "scores": from_logs(self.log_joint),
            "log_scores": self.log_joint,
            "posteriors": self.posteriors,
            "prediction": self.answer,
            "naive_posteriors": self.naive_posteriors,
            "accuracy": self.accuracy,
            "naive_accuracy": np.mean(self.naive_predicted == samples.y),
        }

    def counterpart(self) -> kit.Counterpart:
        differences = Text(
            "scikit-learn has no semi-naive Bayes. This is its naive Bayes on the same intervals, "
            "which takes a missing cell for one more value and does not smooth the priors."
        )
        return kit.scikit_counterpart(
            "naive_bayes.CategoricalNB()", differences, fit="model.codes(X).T, y"
        )
