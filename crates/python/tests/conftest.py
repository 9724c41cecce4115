"""The tests run against the installed package, and keep their lookup tables out of the user's."""

import os
import tempfile

HOME = tempfile.TemporaryDirectory()
os.environ["WIGGLEROOM_HOME"] = HOME.name


def pytest_unconfigure():
    HOME.cleanup()
