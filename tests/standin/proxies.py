"""An HTTP proxy and a SOCKS5 proxy (RFC 1928 and 1929). Every request leads to loopback."""

import base64
import contextlib
import select
import socket
import socketserver
import threading
from urllib.parse import urlsplit


class Proxy(socketserver.ThreadingTCPServer):
    """`login` is "USER:PASSWORD". `hosts` are those that it was asked to connect to."""

    daemon_threads = True

    def __init__(self, scheme, login=None):
        super().__init__(("127.0.0.1", 0), {"http": _Http, "socks5": _Socks}[scheme])
        self.login, self.hosts = login, []
        self.address = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.StreamRequestHandler):
    rbufsize = 0

    def relay(self, host, port, *, confirmation=b"", opening=b""):
        self.server.hosts.append(host)
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
            self.request.sendall(confirmation)
            far.sendall(opening)
            other = {far: self.request, self.request: far}
            while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                other[ready].sendall(self.rewrite(data) if ready is self.request else data)

    def rewrite(self, data):
        return data


class _Http(_Relay):
    def handle(self):
        head = b""
        while not head.endswith(b"\r\n\r\n") and (line := self.rfile.readline()):
            head += line
        method, target, _ = head.decode().split(" ", 2)
        login = self.server.login
        if login and b"Basic " + base64.b64encode(login.encode()) not in head:
            self.wfile.write(b"HTTP/1.1 407 Who?\r\nContent-Length: 0\r\n\r\n")
            return
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        self.origin = f" http://{url.netloc}/".encode()
        if method == "CONNECT":
            self.relay(url.hostname, url.port, confirmation=b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            self.relay(url.hostname, url.port, opening=self.rewrite(head))

    def rewrite(self, data):
        return data.replace(self.origin, b" /", 1)


class _Socks(_Relay):
    def handle(self):
        if self.rfile.read(1) != b"\5" or not self._logs_in():
            return
        is_name = self.rfile.read(4)[3] == 3
        host = self._field().decode() if is_name else socket.inet_ntoa(self.rfile.read(4))
        self.relay(host, int.from_bytes(self.rfile.read(2)), confirmation=b"\5\0\0\1" + bytes(6))

    def _logs_in(self):
        method = 2 if self.server.login else 0
        offered = method in self._field()
        self.wfile.write(bytes([5, method if offered else 255]))
        if not (offered and self.server.login):
            return offered
        self.rfile.read(1)
        right = b":".join([self._field(), self._field()]).decode() == self.server.login
        self.wfile.write(bytes([1, not right]))
        return right

    def _field(self):
        return self.rfile.read(self.rfile.read(1)[0])
