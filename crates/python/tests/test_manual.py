"""Every example in the manual's page, and in the package's own help, gives what it shows."""

import doctest
import re
from pathlib import Path

import wiggleroom

PAGE = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"^```.*$", "", PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted) == (0, text.count(">>> "))
    assert "```python" not in PAGE.read_text(encoding="utf-8")


def test_the_help():
    assert tuple(doctest.testmod(wiggleroom)) == (0, 3)
