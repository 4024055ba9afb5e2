"""Fixtures for every test that runs the command or reads public data."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Command:
    """Runs the built command in a scratch folder."""

    def __init__(self, path, folder):
        self.path = path
        self.folder = folder

    def __call__(self, *words, stdin="", env=None, **options):
        """The finished process, with its output as text. `stdin` is text or bytes."""
        done = subprocess.run(
            [self.path, *map(str, words)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            check=False,
            **{"cwd": self.folder, "timeout": 120, **options},
        )
        return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())

    def answer(self, *words, **options):
        """Standard output of a run that must succeed."""
        done = self(*words, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *words, **options):
        """Standard error of a run that must be refused."""
        done = self(*words, **options)
        assert (done.returncode, done.stdout) == (2, ""), done.stderr
        assert done.stderr.startswith("gridwave: ")
        return done.stderr


@pytest.fixture(scope="session")
def build():
    """The CMake build folder under test."""
    return Path(os.environ.get("GRIDWAVE_BUILD", ROOT / "build" / "dev")).resolve()


@pytest.fixture
def gridwave(build, tmp_path):
    return Command(build / "gridwave", tmp_path)


@pytest.fixture(scope="session")
def data():
    """The folder of public maps and judge data."""
    folder = Path(os.environ.get("GRIDWAVE_DATA", ROOT.parent / "shared" / "data")).resolve()
    if not folder.is_dir():
        pytest.skip("no public data; set GRIDWAVE_DATA")
    return folder
