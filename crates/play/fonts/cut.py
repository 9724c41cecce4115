#!/usr/bin/env python3
"""Cuts each language's fonts down to the letters that it uses and Inter lacks. See README.md."""

import re
import subprocess
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
CRATES = HERE.parent.parent
INTER = TTFont(CRATES / "art/fonts/Inter-Regular.otf").getBestCmap()


def installed(family, style):
    form = "%{family[0]}\t%{file}\t%{index}"
    answer = subprocess.check_output(["fc-match", "-f", form, f"{family}:style={style}"], text=True)
    found, file, index = answer.split("\t")
    if found != family:
        sys.exit(f"error: the font {family} is not installed")
    return TTFont(file, fontNumber=int(index), recalcTimestamp=False)


def cut(family, style, text, path):
    font = installed(family, style)
    wanted = {ord(letter) for letter in text if not letter.isspace()} - INTER.keys()
    if lacking := wanted - font.getBestCmap().keys():
        sys.exit(f"error: {family} lacks {''.join(map(chr, sorted(lacking)))}")
    # Without subroutines a cut is smaller, and packs better.
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True)
    options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(path)
    print(f"{path.name}: {len(wanted)} glyphs, {path.stat().st_size} bytes")


def values(key, text):
    return "".join(re.findall(f"^{key}(.*)", text, re.MULTILINE))


levels = "".join(path.read_text("utf-8") for path in (CRATES / "core/levels").glob("*.txt"))
for path in sorted((HERE.parent / "messages").glob("*.ftl")):
    tag, catalogue = path.stem, path.read_text("utf-8")
    if family := values("### Font: ", catalogue):
        words = values("(?!#)", catalogue) + (values("chinese: ", levels) if tag.startswith("zh") else "")
        cut(family, "Regular", values("language-", catalogue), HERE / f"{tag}.name.otf")
        cut(family, "Regular", words, HERE / f"{tag}.regular.otf")
        cut(family, "Bold", words, HERE / f"{tag}.bold.otf")
