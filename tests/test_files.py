import errno
import os
from pathlib import Path

import pytest

from runner import files
from runner.problems import UserError


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "a.md").write_bytes(b"old a")
    (tmp_path / "c.md").write_bytes(b"old c")
    return {tmp_path / name: "new" for name in ("a.md", "b.md", "c.md")}


def fail_on_call(monkeypatch, owner, name, number, error):
    real, calls = getattr(owner, name), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            raise error
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_writes_utf8_with_lf_and_makes_folders(tmp_path):
    files.write({tmp_path / "x" / "a.md": "é\n−\n", tmp_path / "x" / "b.csv": iter(["1\n", "2\n"])})
    assert contents(tmp_path / "x") == {"a.md": b"\xc3\xa9\n\xe2\x88\x92\n", "b.csv": b"1\n2\n"}


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failure_at_any_step_changes_nothing(tmp_path, earlier, monkeypatch, owner, step, number, code):
    fail_on_call(monkeypatch, owner, step, number, OSError(code, os.strerror(code)))
    with pytest.raises(UserError) as refusal:
        files.write(earlier)
    assert contents(tmp_path) == {"a.md": b"old a", "c.md": b"old c"}
    assert str(refusal.value).startswith(str(list(earlier)[number - 1]))
    assert os.strerror(code).lower() in str(refusal.value)


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_an_interruption_changes_nothing(tmp_path, earlier, monkeypatch, owner, step):
    fail_on_call(monkeypatch, owner, step, 3, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        files.write(earlier)
    assert contents(tmp_path) == {"a.md": b"old a", "c.md": b"old c"}


@pytest.mark.skipif(os.name == "nt", reason="POSIX permissions")
def test_a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own(tmp_path, earlier):
    (tmp_path / "a.md").chmod(0o600)
    files.write(earlier)
    (tmp_path / "plain").touch()
    assert (tmp_path / "b.md").stat().st_mode == (tmp_path / "plain").stat().st_mode
    assert (tmp_path / "a.md").stat().st_mode & 0o777 == 0o600


def test_a_folder_in_the_way_is_named(tmp_path, earlier):
    (tmp_path / "b.md").mkdir()
    with pytest.raises(UserError, match=r"b\.md: This is a folder"):
        files.write(earlier)
    assert (tmp_path / "a.md").read_text() == "old a"


def test_a_file_in_place_of_the_folder_is_named(tmp_path, earlier):
    with pytest.raises(UserError, match=r"a\.md: This is a file, not a folder"):
        files.write({tmp_path / "a.md" / "x.md": "new"})


def test_write_new_replaces_only_when_forced(tmp_path, earlier):
    with pytest.raises(UserError, match="--force"):
        files.write_new(tmp_path / "a.md", "new")
    assert (tmp_path / "a.md").read_text() == "old a"
    files.write_new(tmp_path / "a.md", "new", force=True)
    assert (tmp_path / "a.md").read_text() == "new"
