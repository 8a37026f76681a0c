"""What a column's name says about it."""

import re
from enum import Enum
from functools import lru_cache

from gui.data.cells import category_key

_OF_WHAT = r" ?(y|class|label|value|类别|标签|标记|值|结果|情况)?"
_PREDICTED = "(pred|predicted|predictions?|预测)"
_PROBABILITY = "(prob|proba|probability)"
_ENDS_LIKE_ID = r".*(acid|humid|paid|lipid|solid|fluid|quid|grid|valid|oid)$"


class NameKind(Enum):
    """Each kind of name, as a pattern over its words."""

    ID = r"#|(.* )?id|id (no|number)|unnamed 0|.*(编号|編號|序號|[序学工单考证行]号)"
    # These mean an id only over values that never repeat: "number" may be a count.
    NUMBER = (
        r"(.* )?(no|nr)|num|number|index|idx|(row|sample|serial|(sample )?code)( number)?"
        r"|example|instance|record|obs|observation|subject|participant|respondent|patient"
        r"|passenger|student|customer|employee|user|样本|样例|.*[^信]号|.*号码"
        rf"|(?!{_ENDS_LIKE_ID})[a-z]+id"
    )
    NAME = r"(.* )?name|姓名|名字|.*名称"
    REMARK = r"remarks?|notes?|comments?|备注|備註|说明"
    # A time or a measurement may run 1, 2, 3 without being an id.
    MEASURE = (
        r"[xnkt] ?\d*|(.* )?(time|year|month|week|day|hour|minute|second|age|experience|temp"
        r"|temperature|height|weight|length|width|depth|size|area|distance|speed|dose|level)s?"
        r"|.*(年|月|日|天|周|期|时间).?|.*(龄|度|温|高|重|量|长|数|面积|距离|经验|小时)"
    )
    TRUTH = rf"(y ?)?(true|actual|(ground )?truth|真实|实际){_OF_WHAT}|y test"
    # Either may name its model or its class: pred_svm, lr_pred, proba_1.
    PREDICTION = (
        rf"(y ?)?(predict|hat|ŷ|{_PREDICTED}){_OF_WHAT}"
        rf"|(y )?{_PREDICTED} (?!{_PROBABILITY}|score)\w+|\w+ ?(?<![a-z]){_PREDICTED}"
    )
    SCORE = (
        rf"(y |pred |predicted )?(scores?|{_PROBABILITY}( class)?( \w+)?)"
        r"|output|得分|输出|(预测)?概率"
    )
    # Unlike "class", which may be a ticket's, these mark the target wherever they stand.
    LABEL = r"labels?|target|class label|标签|標籤|标记|类别标记|好瓜"
    CLASS = r"class(es|ification)?|category|species|类别|類別|分类|种类"
    EVENT = r"survived|diagnosis|outcome|churn|attrition|exited|passed|.*(生还|存活|幸存|诊断|违约)"
    AMOUNT = r"(.* )?(price|cost|sales|salary|profit|medv)|.*(价格|房价|售价|销量|工资)"
    OUTCOME = r"y|output|outcome|response|result|score|目标值?|输出|结果|成绩"


CLASS_NAMES = frozenset({NameKind.LABEL, NameKind.CLASS})
TARGET_NAMES = CLASS_NAMES | {NameKind.AMOUNT, NameKind.OUTCOME}


@lru_cache(maxsize=4096)
def meanings(name: str) -> frozenset[NameKind]:
    """'PassengerId' and 'Price ($)' are read as 'passenger id' and 'price'."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-zA-Z])", " ", name[:100])
    without_unit = re.sub(r"(?<=.)[(\[].*", "", category_key(spaced))
    words = " ".join(re.findall(r"[^\W_]+", without_unit)) or without_unit
    return frozenset(kind for kind in NameKind if re.fullmatch(kind.value, words))


def is_id_name(name: str) -> bool:
    return bool(meanings(name) & {NameKind.ID, NameKind.NUMBER})


def is_class_name(name: str) -> bool:
    return bool(meanings(name) & CLASS_NAMES)
