"""Compiled templates, kept in __pycache__ as Python keeps compiled modules.

Compiling the report's templates takes longer than loading and fighting a small battle.
"""

import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

_HERE = Path(__file__).parent


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    def __init__(self, escape: str) -> None:
        # Jinja notices a changed template, but not a change in the escaping that it applies as it compiles.
        sources = b"".join((_HERE / name).read_bytes() for name in ("pages.py", "text.py"))
        version = f"{sys.implementation.cache_tag}-{jinja2.__version__}-{sha256(sources).hexdigest()[:8]}"
        super().__init__(str(_HERE / "__pycache__"), f"%s-{escape}-{version}.jinja")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # an installation may be read-only
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
