"""What independent programs print, right and with each usual slip."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy.stats import entropy
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.naive_bayes import GaussianNB

from gui.data import library
from gui.practice.checking.report import Verdict
from gui.text import Language, set_language
from tests.book import scene_of, table
from tests.checking import PASSED, PRICES, X, checked, descent, descent_log, standardised

HOUSES = table(X, PRICES, classes=False)
PUPILS = table(X, PASSED, classes=("fail", "pass"))
ONES = np.ones((len(X), 1))


def assert_explained(result, cause):
    assert result.verdict is (Verdict.DEPARTS if cause else Verdict.AGREES), result.words
    assert result.cause == (cause or None), result.words


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, set()),
        ({"every": 10, "count": 300}, set()),
        ({"rate": 0.01}, {"learning_rate=0.01"}),
        ({"rate": 0.002, "mean": False}, {"loss=sum", "learning_rate=0.002"}),
        ({"half": True}, {"half", "learning_rate=0.05"}),
        ({"scale": False, "rate": 0.01}, {"standardize=off", "learning_rate=0.01"}),
        (
            {"scale": False, "rate": 0.02, "half": True, "every": 10},
            {"standardize=off", "learning_rate=0.01", "half"},
        ),
        (
            {"scale": False, "rate": 0.001, "mean": False},
            {"standardize=off", "loss=sum", "learning_rate=0.001"},
        ),
    ],
)
def test_gradient_descent(options, cause):
    assert_explained(checked(scene_of("gradient-descent", HOUSES), descent_log(**options)), cause)


def test_a_rate_that_the_text_states_is_tried():
    text = "学习率：0.07\n" + descent_log(rate=0.07)
    assert_explained(checked(scene_of("gradient-descent", HOUSES), text), {"learning_rate=0.07"})


def test_a_random_start_is_taken_from_the_first_row():
    rows = [np.append(w, b) for *_, w, b in descent(start=(0.4, -1.3, 0.8), count=8)]
    text = "\n".join(f"epoch {at}: theta = {row.tolist()}" for at, row in enumerate(rows))
    result = checked(scene_of("gradient-descent", HOUSES), text)
    assert [each.partition("=")[0] for each in result.cause] == ["start"]


def test_counting_from_zero_is_said_and_is_no_departure():
    words = checked(scene_of("gradient-descent", HOUSES), descent_log()).words
    assert "w, b: your iteration 0 is our iteration 1" in words


@pytest.mark.parametrize(
    "spell",
    [
        lambda rows: str([np.float64(loss) for _, loss, *_ in rows]),
        lambda rows: "\n".join(f"{loss:.5f}" for _, loss, *_ in rows),
        lambda rows: "\n".join(f"{loss:.5f}" for _, loss, *_ in rows[::10]),
        lambda rows: "\n".join(f"{at} {loss} {w} {b}" for at, loss, _, w, b in rows),
        lambda rows: "\n".join(
            f"第{at + 1}次迭代：损失＝{loss:.4f}，梯度＝{g}。" for at, loss, g, *_ in rows
        ),
        lambda rows: "\n".join(f"Epoch [{at + 1}/30], Loss: {loss:.4f}" for at, loss, *_ in rows),
        lambda rows: "\n".join(
            f"Iteration {at}\n dw: {g[:2]}\n db: {g[2]}" for at, _, g, *_ in rows
        ),
        lambda rows: (
            "迭代次数\t损失\tw1\tw2\tb\n"
            + "\n".join(
                f"{at}\t{loss:.3f}\t{w[0]:.3f}\t{w[1]:.3f}\t{b:.3f}" for at, loss, _, w, b in rows
            )
        ),
        lambda rows: str(pd.DataFrame([{"cost": loss, "bias": b} for _, loss, _, _, b in rows])),
        lambda rows: repr(np.array([[*w, b] for *_, w, b in rows])),
        lambda rows: f"gradient: {rows[0][2]!r}",
    ],
)
def test_ways_of_printing_a_descent(spell):
    result = checked(scene_of("gradient-descent", HOUSES), spell(list(descent())))
    assert_explained(result, set())
    assert not result.finding.plain.left_out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda g: g * len(X), {"loss=sum"}),
        (lambda g: g / 2, {"half"}),
        (lambda g: -g, {"uphill"}),
        (lambda g: np.roll(g, 1), {"b-first"}),
        (lambda g: np.roll(g, 1) / 2, {"b-first", "half"}),
    ],
)
def test_one_gradient(change, cause):
    gradient = next(descent())[2]
    result = checked(scene_of("gradient-descent", HOUSES), f"grad = {change(gradient)}")
    assert_explained(result, cause)
    assert result.address == ("first-iteration", 1, "gradient")


def test_a_miscopied_number_departs_at_its_iteration_and_gets_no_cause():
    rows = [[at, loss, *w, b] for at, loss, _, w, b in descent(count=12)]
    rows[6][3] += 0.05
    text = "\n".join(", ".join(f"{each:.5g}" for each in row) for row in rows)
    result = checked(scene_of("gradient-descent", HOUSES), text)
    assert result.address == ("iterate", 7, "update")
    assert result.finding.explained is None


def test_adding_the_gradient():
    result = checked(scene_of("gradient-descent", HOUSES), descent_log(count=6, rate=-0.1))
    assert result.address == ("first-iteration", 1, "update")
    assert "subtracts the gradient" in result.words


def test_only_the_last_weights_of_a_program_that_stopped_early():
    *_, (_, _, _, w, b) = descent(0.01, count=200, scale=False)
    scene, text = scene_of("gradient-descent", HOUSES), f"w = {w}\nb = {b}"
    assert "may have stopped early" in checked(scene, text).words
    stated = checked(scene, f"lr=0.01, epochs=200\n{text}")
    assert_explained(stated, {"standardize=off", "learning_rate=0.01"})


def test_a_convention_and_then_a_fault():
    lines = descent_log(scale=False, rate=0.01, count=12).splitlines()
    lines[8] = lines[8].replace("loss=", "loss=1")
    result = checked(scene_of("gradient-descent", HOUSES), "\n".join(lines))
    assert "Standardise = Off" in result.words
    assert "Even so, this departs: loss, iteration 8." in result.words


def logistic(y, rate=None, *, count=5, b_first=False, mean=False):
    X_hat = np.hstack([ONES, X] if b_first else [X, ONES])
    beta, lines = np.zeros(3), []
    for number in range(1, count + 1):
        p = 1 / (1 + np.exp(-X_hat @ beta))
        gradient = X_hat.T @ (p - y) / (len(y) if mean else 1)
        hessian = X_hat.T @ np.diag(p * (1 - p)) @ X_hat
        beta = beta - (rate * gradient if rate else np.linalg.solve(hessian, gradient))
        z = X_hat @ beta
        loss = np.sum(-y * z + np.log(1 + np.exp(z))) / (len(y) if mean else 1)
        lines.append(f"step {number}  beta = {beta}  l = {loss:.6f}")
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (logistic(PASSED), set()),
        (logistic(PASSED, b_first=True), {"b-first"}),
        (logistic(1 - PASSED), {"positive=fail"}),
        (
            logistic(PASSED, 0.1, count=20, mean=True),
            {"solver=gd", "standardize=off", "learning_rate=0.1"},
        ),
        (
            logistic(PASSED, 0.01, count=20),
            {"solver=gd", "standardize=off", "loss=sum", "learning_rate=0.01"},
        ),
    ],
    ids=["newton", "b first", "other class", "descent on the mean", "descent on the sum"],
)
def test_logistic_regression(text, cause):
    assert_explained(checked(scene_of("logistic", PUPILS), text), cause)


def test_scikit_learns_penalty():
    model = LogisticRegression().fit(X, PASSED)
    text = f"coef_: {model.coef_}\nintercept_: {model.intercept_}"
    assert_explained(checked(scene_of("logistic", PUPILS), text), {"l2=1"})


def test_least_squares():
    scene, model = scene_of("least-squares", HOUSES), LinearRegression().fit(X, PRICES)
    text = f"w = {model.coef_!r}, b = {model.intercept_!r}\nR² = {model.score(X, PRICES):.4f}"
    assert_explained(checked(scene, text), set())
    X_hat = np.hstack([ONES, X])
    theta = np.linalg.inv(X_hat.T @ X_hat) @ X_hat.T @ PRICES
    assert_explained(checked(scene, f"theta:\n{theta.reshape(-1, 1)}"), {"b-first"})
    assert_explained(checked(scene, f"MSE = {np.sum((X_hat @ theta - PRICES) ** 2)}"), {"sum"})
    without_b = checked(scene, f"w = {np.linalg.lstsq(X, PRICES)[0]}")
    assert (without_b.verdict, without_b.finding.explained) == (Verdict.DEPARTS, None)


def gains(log=math.log2, *, weighted=True, within=None):
    melons = library.load("watermelon-2.0")
    frame = pd.DataFrame({each.name.original: each.values for each in melons.features})
    frame["y"] = melons.target.values
    if within:
        frame = frame[frame[within] == frame[within][0]].drop(columns=within)

    def entropy(rows):
        return -sum(p * log(p) for p in rows["y"].value_counts(normalize=True))

    def gain(name):
        parts = [part for _, part in frame.groupby(name)]
        shares = [len(part) / len(frame) if weighted else 1 / len(parts) for part in parts]
        return entropy(frame) - sum(s * entropy(p) for s, p in zip(shares, parts, strict=True))

    return {name: gain(name) for name in sorted(frame.columns.drop("y"))}


def spelled_gains(found):
    return "；".join(f"Gain（D，{name}）＝{gain:.3f}" for name, gain in found.items())


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (spelled_gains(gains()), set()),
        (spelled_gains(gains(within="纹理")), set()),
        (str({name: np.float64(gain) for name, gain in gains().items()}), set()),
        ("\n".join(f"{name}的信息增益为{gain:.4f}" for name, gain in gains().items()), set()),
        (pd.DataFrame([gains()]).to_csv(sep="\t", index=False), set()),
        (str(pd.Series(gains())), set()),
        ("Ent(D) = -8/17*log2(8/17) - 9/17*log2(9/17)\nGain(纹理) = 0.998 − 0.617 = 0.381", set()),
        (spelled_gains(gains(math.log)), {"natural-log"}),
        (spelled_gains(gains(math.log10)), {"common-log"}),
        (spelled_gains(gains(weighted=False)), {"no-weights"}),
    ],
    ids=range(10),
)
def test_gains(text, cause, language):
    set_language(language)
    assert_explained(checked(scene_of("tree", "watermelon-2.0"), text), cause)


def test_a_gain_under_another_attributes_name_departs():
    found = gains()
    found["色泽"], found["纹理"] = found["纹理"], found["色泽"]
    result = checked(scene_of("tree", "watermelon-2.0"), spelled_gains(found))
    assert result.finding.plain.departure_count == 2
    assert (result.address.phase, result.finding.explained) == ("root", None)


def test_a_wrong_gain_leads_to_the_step_that_works_it():
    scene = scene_of("tree", "watermelon-2.0")
    plain = checked(scene, str(gains() | {"脐部": 0.3123})).finding.plain
    lines = plain.run.page(plain.departure.step).worked_lines()
    assert any(line.stages and np.allclose(line.result.value, gains()["脐部"]) for line in lines)


def test_the_books_rounded_gain_is_close():
    result = checked(scene_of("tree", "watermelon-2.0"), "Gain(色泽)=0.109, Gain(纹理)=0.381")
    assert result.verdict is Verdict.CLOSE


def test_gain_ratios_are_those_of_another_algorithm():
    melons = library.load("watermelon-2.0")
    ratios = {
        name: gain / entropy(np.unique(melons.column(name).values, return_counts=True)[1], base=2)
        for name, gain in gains().items()
    }
    text = "\n".join(f"{name}的增益率：{ratio:.4f}" for name, ratio in ratios.items())
    assert_explained(checked(scene_of("tree", "watermelon-2.0"), text), {"algorithm=c4.5"})


def test_lda():
    scene = scene_of("lda", PUPILS)
    parts = [X[label == PASSED] for label in (0, 1)]
    mu0, mu1 = (part.mean(axis=0) for part in parts)
    Sw = sum((part - part.mean(axis=0)).T @ (part - part.mean(axis=0)) for part in parts)
    w = np.linalg.inv(Sw) @ (mu0 - mu1)
    assert_explained(
        checked(scene, f"μ0 = {mu0}\nμ1 = {mu1}\n类内散度矩阵：\n{Sw}\nw = {w}"), set()
    )
    assert_explained(checked(scene, f"w = {-w}"), {"positive=fail"})
    assert_explained(checked(scene, f"w = {np.round(w / np.linalg.norm(w), 4)}"), {"length"})
    coefficients = LinearDiscriminantAnalysis().fit(X, PASSED).coef_
    assert_explained(checked(scene, f"coef = {coefficients}"), {"length"})
    covariances = sum(np.cov(part.T) for part in parts)
    result = checked(scene, f"w = {np.linalg.inv(covariances) @ (mu0 - mu1)}\nSw = {covariances}")
    assert result.address.part == "within"


def test_pca():
    scene = scene_of("pca", PUPILS, components=2)
    model = PCA().fit(X)
    values, vectors = np.linalg.eigh(np.cov(X.T))
    assert_explained(checked(scene, "\n".join(f"{a:.4f}\t{b:.4f}" for a, b in np.cov(X.T))), set())
    assert_explained(checked(scene, str(pd.DataFrame(X, columns=["x1", "x2"]).cov())), set())
    assert_explained(checked(scene, f"贡献率 {model.explained_variance_ratio_}"), set())
    assert_explained(checked(scene, f"cov = {np.cov(X.T, bias=True)}"), {"n-for-n-minus-1"})
    assert_explained(checked(scene, f"特征值：{values}"), {"order"})
    assert_explained(checked(scene, f"特征向量：\n{vectors * [1, -1]}"), {"directions"})
    assert_explained(checked(scene, str(model.transform(X) * [1, -1])), {"directions"})
    scaled = PCA().fit(standardised(X)).explained_variance_ratio_
    assert_explained(checked(scene, f"explained variance ratio: {scaled}"), {"standardize=on"})


def test_naive_bayes():
    scene = scene_of("naive-bayes", PUPILS, query="2.5, 1.2")
    model = GaussianNB(var_smoothing=0).fit(X, PASSED)
    result = checked(
        scene, f"prior: {model.class_prior_}\nproba: {model.predict_proba([[2.5, 1.2]])}"
    )
    assert [each.partition("=")[0] for each in result.cause] == ["variance"]


def test_naive_bayes_on_paper():
    scene = scene_of("naive-bayes", "watermelon-2.0", query="青绿,蜷缩,浊响,清晰,凹陷,硬滑")
    plain = "P(好瓜=是)=8/17≈0.471\nP(色泽=青绿|好瓜=是)=3/8=0.375\nP(色泽=青绿|好瓜=否)=3/9≈0.333"
    laplace = (
        "P(好瓜=是)=9/19≈0.474\nP(色泽=青绿|好瓜=是)=4/11≈0.364\nP(根蒂=蜷缩|好瓜=是)=6/11≈0.545"
    )
    assert_explained(checked(scene, plain), set())
    assert_explained(checked(scene, laplace), {"smoothing=1"})


def test_a_whole_number_is_set_beside_its_equal_before_one_that_rounds_to_it():
    result = checked(scene_of("gradient-descent"), "iter 0: loss=11.6 w=-1 b=5")
    assert [each.ours.tolist() for each in result.finding.plain.matches][1:] == [[-1], [5]]
