"""The pages on the finished dendrogram: its cut, the other linkages, and the clusters."""

from dataclasses import replace

from algorithms.clustering.agnes import Linkage
from gui import kit
from gui.lessons.clustering.agnes import figures
from gui.lessons.clustering.agnes.dendrogram import DendrogramView
from gui.lessons.clustering.agnes.settings import LINKAGE, LINKAGE_NAMES
from gui.lessons.clustering.agnes.state import State
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.other_run import cluster_sizes, other_run_figure
from gui.page.arithmetic import given, stated
from gui.text import _

MERGES_LISTED, CLUSTERS_LISTED = 12, 7


def heights(lesson: State) -> kit.Page:
    tree, m, digits = lesson.tree, len(lesson.samples), lesson.digits
    view = DendrogramView(lesson, tree)

    def cells(merge: int) -> list[str]:
        parts = (figures.short_rows(lesson, node) for node in tree.children[merge])
        return [str(merge + 1), *parts, digits.short(tree.heights[merge])]

    def copied(merge: int) -> list[str]:
        parts = (lesson.listed_rows(tree.members(node)) for node in tree.children[merge])
        return [str(merge + 1), *parts, repr(float(tree.heights[merge]))]

    return kit.Page(
        _("The heights of the merges"),
        _(
            "No merge is lower than the one before. A large rise means that two clusters were "
            "joined which lie well apart."
        ),
        [view.figure(view.plain())],
        table=kit.table(
            [_("Merge"), _("Cluster"), _("Cluster"), _("Height")],
            m - 1,
            cells,
            shown=range(max(m - 1 - MERGES_LISTED, 0), m - 1),
            rows=lambda merge: lesson.samples.rows[tree.members(m + merge)],
            footer=lambda count: _("… after {count} lower {count:merge|merges}", count=count),
            copied=copied,
        ),
        values={"heights": tree.heights},
    )


def cut(lesson: State) -> kit.Page:
    k, levels = lesson.cluster_count, lesson.tree.heights
    done = len(lesson.samples) - k
    working: list[kit.Working] = [stated("k", k)]
    if done > 0:
        working.append(stated(_("Last merge below:"), given(levels[done - 1])))
    if k > 1:
        working.append(stated(_("First merge above:"), given(levels[done])))
    notes = []
    if lesson.model.k is None and k > 1:
        notes.append(_("No k is given, so the cut goes through the widest gap between two merges."))
    if done > 0 and lesson.cuts_along_a_merge:
        notes.append(_("These two merges tie, so another order would give other clusters."))
    latex = "" if lesson.cuts_along_a_merge else r"k = 1 + | \{ t : h_t > h \} |"
    shown = [figures.cut_tree(lesson)]
    if not lesson.from_table:
        shown.append(lesson.figure([lesson.points(lesson.labels)]))
    return kit.Page(
        _("Cut the dendrogram"),
        _(
            "Each branch that the cut crosses is one cluster. A higher cut only joins clusters, "
            "so the clusterings are nested."
        ),
        shown,
        [kit.Formula(latex, working)],
        notes=notes,
    )


def compare(lesson: State) -> kit.Page:
    k = lesson.cluster_count

    def figure(linkage: Linkage, *, aside: bool) -> kit.Figure:
        tree, title = lesson.trees[linkage], f"{LINKAGE_NAMES[linkage]}, k = {k}"
        if not lesson.from_table:
            return other_run_figure(lesson, linkage, title, tree.cut(k))
        view = DendrogramView(lesson, tree, aside)
        return view.figure(view.cut(k, tree.cut(k)), title, linkage)

    return kit.Page(
        _("Minimum against maximum distance"),
        _(
            "Single linkage needs only one close pair. It follows long shapes, but a bridge of "
            "points chains groups together, and strays stay alone. Complete linkage needs all "
            "pairs close: its clusters are compact and about equally wide, so it cuts long ones."
        ),
        [figure("single", aside=False), figure("complete", aside=True)],
        table=kit.table(
            [_("Linkage"), _("Sizes of the clusters")],
            LINKAGE_NAMES,
            lambda each: [str(LINKAGE_NAMES[each]), cluster_sizes(lesson.trees[each].cut(k))],
            current=lesson.model.linkage,
            click=lambda each: (LINKAGE.to(each),),
        ),
    )


def result(lesson: State) -> kit.Page:
    labels = lesson.labels
    title = _("{count} {count:cluster|clusters}", count=lesson.cluster_count)
    caption = _(
        "{linkage}, with the clusters numbered along the dendrogram.",
        linkage=LINKAGE_NAMES[lesson.model.linkage],
    )
    if lesson.from_table:
        figure = replace(figures.cut_tree(lesson), legend=lesson.legend(labels))
    else:
        figure = lesson.figure([lesson.points(labels, numbered=True)], labels)
    return closing.result(lesson, title, caption, [figure], clusters_listed=CLUSTERS_LISTED)
