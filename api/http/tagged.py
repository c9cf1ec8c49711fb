"""An answer with its ETag, apart from any one request for it."""

import gzip
import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from fastapi import Request, Response

from api.http.middleware import GZIP_BYTES_MIN, GZIP_LEVEL


class Tagged(NamedTuple):
    body: bytes
    media_type: str
    tag: str
    """Of the bytes, so it is the same on every node, and moves exactly when they do."""
    headers: Mapping[str, str]
    gzipped: bytes = b""

    @classmethod
    def of(cls, body: bytes, media_type: str, headers: Mapping[str, str] | None = None) -> "Tagged":
        tag = f'"{hashlib.blake2b(body, digest_size=16).hexdigest()}"'
        # Weak, since gzip may change the bytes on the way.
        headers = {**(headers or {}), "ETag": f"W/{tag}", "Cache-Control": "no-cache"}
        return cls(body, media_type, tag, headers)

    def for_many(self) -> "Tagged":
        """Compressed once, where the middleware would do it for each reader."""
        if len(self.body) < GZIP_BYTES_MIN:
            return self
        return self._replace(gzipped=gzip.compress(self.body, GZIP_LEVEL, mtime=0))

    def to(self, request: Request) -> Response:
        """A 304 if the reader has it already."""
        held = request.headers.get("if-none-match", "")
        if self.tag in held or held == "*":
            return Response(status_code=304, headers=self.headers)
        if self.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            headers = {**self.headers, "Content-Encoding": "gzip"}
            return Response(self.gzipped, headers=headers, media_type=self.media_type)
        return Response(self.body, headers=self.headers, media_type=self.media_type)
