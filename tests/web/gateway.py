"""A proxy in front of a test's own server, which fails as a restart or a dead network does."""

import socket
import threading
from contextlib import suppress

_UNAVAILABLE = b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Gateway:
    def __init__(self, port):
        self._server_port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._clients, self._silenced = [], set()
        self.streams = []
        """The clients who have opened a stream since the latest failure."""
        self.refusals_due = 0
        _start(self._accept)

    def restart(self, refusals):
        """Every connection is cut, and the next few streams are answered 503."""
        self.streams, self.refusals_due = [], refusals
        _hang_up(*self._clients)

    def fall_silent(self):
        """The open streams stay open, and carry nothing ever again."""
        self._silenced.update(self.streams)
        self.streams = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener, *self._clients)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                _start(self._ask, self._listener.accept()[0])

    def _ask(self, client):
        self._clients.append(client)
        with client, socket.create_connection(("127.0.0.1", self._server_port)) as server:
            answers = _start(self._answer, server, client)
            with suppress(OSError):
                while request := client.recv(1 << 16):
                    if request.startswith(b"GET /v1/feed/stream"):
                        if self.refusals_due:
                            self.refusals_due -= 1
                            client.sendall(_UNAVAILABLE)
                            break
                        self.streams.append(client)
                    server.sendall(request)
            _hang_up(server)
            answers.join()

    def _answer(self, server, client):
        with suppress(OSError):
            while answer := server.recv(1 << 16):
                if client not in self._silenced:
                    client.sendall(answer)
        if client not in self._silenced:
            _hang_up(client)


def _start(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
