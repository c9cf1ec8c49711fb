"""A TCP relay in front of a test's own PostgreSQL server, which can fail as a network does."""

import socket
import threading
from contextlib import suppress

_AN_APPEND = b'"last":true'
_APPENDED = b"SELECT 1\0"
_IDLE_AGAIN = b"Z\0\0\0\5I"


class Relay:
    def __init__(self, port):
        self._server_port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends = []
        self._to_lose = threading.Semaphore(0)
        self.replies_lost = 0
        self.flowing = threading.Event()
        """Clear it, and every byte is held back, with no error to say so."""
        self.flowing.set()
        _start(self._accept)

    def before(self, url):
        return url.replace(f":{self._server_port}/", f":{self.port}/")

    def cut(self):
        ends, self._ends = self._ends, []
        _hang_up(*ends)

    def lose_a_commit_reply(self):
        """The next append commits, and its sender sees only a broken connection."""
        self._to_lose.release()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()
        self.flowing.set()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                _start(self._link, self._listener.accept()[0])

    def _link(self, client):
        with suppress(OSError), client, socket.socket() as server:
            server.connect(("127.0.0.1", self._server_port))
            self._ends += [client, server]
            doomed = threading.Event()
            replies = _start(self._replies, server, client, doomed)
            for data in self._read(client):
                if _AN_APPEND in data and not doomed.is_set() and self._to_lose.acquire(False):
                    doomed.set()
                with suppress(OSError):
                    server.sendall(data)
            _hang_up(client, server)
            replies.join()

    def _replies(self, server, client, doomed):
        withheld = b""
        for data in self._read(server):
            if not doomed.is_set():
                with suppress(OSError):
                    client.sendall(data)
            elif (withheld := withheld + data).endswith(_IDLE_AGAIN):
                self.replies_lost += _APPENDED in withheld
                break
        if doomed.is_set() and _APPENDED not in withheld:
            self.lose_a_commit_reply()
        _hang_up(client, server)

    def _read(self, end):
        with suppress(OSError):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := end.recv(1 << 16):
                self.flowing.wait()
                yield data


def _start(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
