"""Compiled templates, kept in Jinja's private folder among the user's temporary files.

Compiling the report's templates takes longer than loading and fighting a small battle. They are not kept
inside the package, where pip would leave them behind to shadow the next install.
"""

import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket


class _Forgiving(jinja2.FileSystemBytecodeCache):
    """A full disk or a damaged file only makes the report slower."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def compiled_templates(escape: str) -> jinja2.BytecodeCache | None:
    # Jinja notices a changed template, but not a change in the escaping that it applies as it compiles.
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("pages.py", "text.py"))
    version = f"{sys.implementation.cache_tag}-{jinja2.__version__}-{sha256(sources).hexdigest()[:8]}"
    try:
        return _Forgiving(pattern=f"battle-runner-%s-{escape}-{version}.cache")
    except (OSError, RuntimeError):  # there is no safe folder
        return None
