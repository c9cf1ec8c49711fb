"""Writing a backup's file, so that it appears whole or not at all."""

import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ledger.store.copying import OnProgress, copy
from ledger.store.database import Store, StoreError
from ledger.store.migrations import open_store


def write_backup(source: Store, path: Path, progress: OnProgress) -> int:
    if _has_log(path):
        raise StoreError(f"{path} is a store in use. Choose another name.")
    with TemporaryDirectory(dir=path.parent, prefix=".tuomari-") as folder:
        unfinished = Path(folder, "backup.db")
        with closing(open_store(str(unfinished))) as target:
            copied = copy(source, target, progress)
        # Closing moves the log into the file, and says nothing if there was no room for that.
        if _has_log(unfinished):
            raise StoreError(f"{path} could not be written whole. Is the disk full?")
        unfinished.replace(path)
    _sync_folder(path.parent)
    return copied


def _has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def _sync_folder(folder: Path) -> None:
    """Make the rename itself survive a power cut. Windows cannot open a folder for that."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_DIRECTORY)
        try:
            os.fsync(descriptor)
            if sys.platform == "darwin":
                import fcntl

                # There `fsync` stops at the drive's cache. Not every file system offers more.
                with suppress(OSError):
                    fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        finally:
            os.close(descriptor)
