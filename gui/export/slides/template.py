"""python-pptx's own template, made 16:9 and given the places and type of MelonLab's slides."""

from datetime import UTC, datetime

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.oxml import serialize_part_xml
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.presentation import Presentation
from pptx.shapes.base import BaseShape
from pptx.util import Length, Pt
from PySide6.QtCore import QRectF

from gui.export.slides import text
from gui.export.slides.text import POINTS_PER_UNIT, SLIDE, TextBox
from gui.views.theme import LIGHT

TITLE_LAYOUT, STEP_LAYOUT = 0, 2  # the second was "Section Header": a title and a text
LATIN_FONT, EAST_ASIAN_FONT = "Arial", "Microsoft YaHei"
LONGEST_PROPERTY = 255
ALIGNMENTS, ANCHORS = {0: "l", 0.5: "ctr", 1: "r"}, {0: "t", 0.5: "ctr", 1: "b"}
STEP_BOXES = {
    PP_PLACEHOLDER.TITLE: text.TITLE,
    PP_PLACEHOLDER.BODY: text.CAPTION,
    PP_PLACEHOLDER.FOOTER: text.FOOTER,
    PP_PLACEHOLDER.SLIDE_NUMBER: text.NUMBER,
}
TITLE_BOXES = {
    PP_PLACEHOLDER.CENTER_TITLE: text.CARD_TITLE,
    PP_PLACEHOLDER.SUBTITLE: text.CARD_SUBTITLE,
}


def length(units: float) -> Length:
    return Pt(units * POINTS_PER_UNIT)


def place(shape: BaseShape, rect: QRectF) -> None:
    shape.left, shape.top = length(rect.left()), length(rect.top())
    shape.width, shape.height = length(rect.width()), length(rect.height())


def new_presentation(title: str) -> Presentation:
    presentation = pptx.Presentation()
    _widen(presentation)
    for position, boxes in ((TITLE_LAYOUT, TITLE_BOXES), (STEP_LAYOUT, STEP_BOXES)):
        for shape in list(presentation.slide_layouts[position].placeholders):
            if box := boxes.get(shape.placeholder_format.type):
                _style(shape, box)
            else:
                shape.element.getparent().remove(shape.element)
    step_layout = presentation.slide_layouts[STEP_LAYOUT]
    step_layout.name = "MelonLab"
    del step_layout.element.attrib["type"]
    _set_fonts(presentation)
    _describe(presentation, title)
    return presentation


def _widen(presentation: Presentation) -> None:
    """All the layouts, so that slides which the lecturer adds fit too."""
    factor = length(SLIDE.width()) / (presentation.slide_width or 1)
    presentation.slide_width = length(SLIDE.width())
    del presentation.element.sldSz.attrib["type"]  # which says 4:3
    for part in (presentation.slide_master, *presentation.slide_layouts):
        for corner in part.element.xpath(".//p:spPr/a:xfrm/a:off"):
            corner.x = round(factor * corner.x)
        for extent in part.element.xpath(".//p:spPr/a:xfrm/a:ext"):
            extent.cx = round(factor * extent.cx)


def _style(shape: BaseShape, box: TextBox) -> None:
    """In the layout, so that a slide inherits it and keeps it when it is reset."""
    place(shape, box.rect)
    body = shape.element.find(qn("p:txBody"))
    styled = parse_xml(
        f"""<p:txBody {nsdecls("p", "a")}>
        <a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{ANCHORS[box.down]}">
          <a:normAutofit/>
        </a:bodyPr>
        <a:lstStyle><a:lvl1pPr marL="0" indent="0" algn="{ALIGNMENTS[box.across]}">
          <a:spcBef><a:spcPts val="0"/></a:spcBef>
          <a:buNone/>
          <a:defRPr sz="{length(box.size).centipoints}" b="{int(box.bold)}">
            <a:solidFill><a:srgbClr val="{LIGHT.color(box.color).name()[1:]}"/></a:solidFill>
          </a:defRPr>
        </a:lvl1pPr></a:lstStyle>
        </p:txBody>"""
    )
    body[:2] = list(styled)


def _set_fonts(presentation: Presentation) -> None:
    """In the theme, where the lecturer can change them. Its own sets Chinese in SimSun."""
    theme = presentation.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    root = parse_xml(theme.blob)
    for font in root.iter(qn("a:latin")):
        font.set("typeface", LATIN_FONT)
    for font in (*root.iter(qn("a:ea")), *root.iterfind(f".//{qn('a:font')}[@script='Hans']")):
        font.set("typeface", EAST_ASIAN_FONT)
    theme.blob = serialize_part_xml(root)


def _describe(presentation: Presentation, title: str) -> None:
    """In place of the template's own author, dates and thumbnail."""
    about = presentation.core_properties
    about.title, about.comments, about.last_modified_by = title[:LONGEST_PROPERTY], "", "MelonLab"
    about.created = about.modified = datetime.now(UTC)
    package = presentation.part.package
    thumbnail = package.part_related_by(RELATIONSHIP_TYPE.THUMBNAIL)
    package.drop_rel(package.relate_to(thumbnail, RELATIONSHIP_TYPE.THUMBNAIL))
