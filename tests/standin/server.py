"""The stand-in's HTTP side: decoding requests, injecting faults and keeping the record."""

import contextlib
import email.policy
import json
import math
import re
import sys
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

from tests.standin import spec
from tests.standin.chats import BOT
from tests.standin.errors import ApiError, ViolationError
from tests.standin.methods import BotApi

TOKEN = f"{BOT['id']}:stand-in-token-that-must-never-be-logged"
PATIENCE = 60
"""Seconds to wait for anything. Only a failing test waits that long."""

HANG = "hang"
"""A fault: say nothing until the fault is lifted, then drop the connection."""
DROP = "drop"
"""A fault: drop the connection at once."""

# Strings travel raw and everything else as JSON, so only its name tells a field's type.
_STRINGS = {
    "action",
    "callback_query_id",
    "caption",
    "description",
    "file_id",
    "inline_query_id",
    "language_code",
    "parse_mode",
    "secret_token",
    "short_description",
    "text",
    "url",
}


@dataclass(eq=False)
class Disruption:
    outcome: ApiError | str
    method: str | None
    chat_id: int | None
    times: float
    hits: int = 0

    def strikes(self, method, parameters):
        return (
            self.hits < self.times
            and self.method in (None, method)
            and self.chat_id in (None, parameters.get("chat_id"))
        )


@dataclass
class Call:
    method: str
    chat_id: int | None
    status: int
    at: float


class Server(BotApi):
    """Serves the Bot API at `url` for the length of a `with` block."""

    def __init__(self, *, privacy_mode=True, flood_limits=False):
        super().__init__(privacy_mode=privacy_mode, flood_limits=flood_limits)
        self.calls = []
        self.violations = []
        self._faults = []
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.standin = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._http.shutdown()
        self._http.server_close()
        assert not self.violations, self.violations

    @contextlib.contextmanager
    def failing(self, outcome, method=None, *, chat_id=None, times=math.inf):
        """Within the block, matching calls meet `outcome`: an ApiError, HANG or DROP."""
        fault = Disruption(outcome, method, chat_id, times)
        self._faults.append(fault)
        try:
            yield fault
        finally:
            with self.changed:
                self._faults.remove(fault)
                self.changed.notify_all()

    def wait_for(self, condition):
        """Blocks until a call by the bot makes `condition()` true, and returns its value."""
        with self.changed:
            value = self.changed.wait_for(lambda: self.violations or condition(), PATIENCE)
        assert not self.violations, self.violations
        assert value, "the bot never did what the test was waiting for"
        return value

    def call(self, method, parameters):
        """The HTTP status and body that answer a call."""
        with self.changed:
            try:
                self._suffer_faults(method, parameters)
                status, body = 200, {"ok": True, "result": self._run(method, parameters)}
            except ApiError as error:
                status, body = error.status, error.body
                if isinstance(error, ViolationError):
                    self.violations.append(f"{method}: {error}")
            self.calls.append(Call(method, parameters.get("chat_id"), status, time.monotonic()))
            self.changed.notify_all()
            return status, json.dumps(body).encode()

    def download(self, file_id):
        with self.changed:
            try:
                self._suffer_faults("download", {})
            except ApiError as error:
                return error.status, json.dumps(error.body).encode()
            return 200, self.files[file_id]

    def _run(self, method, parameters):
        # An upload that another field refers to has a name of the sender's choosing.
        attached = parameters.get("media", {}).get("media", "").removeprefix("attach://")
        fields = {name: value for name, value in parameters.items() if name != attached}
        spec.check_request(method, fields)
        if parameters.get("parse_mode", "HTML") != "HTML":
            raise ViolationError("all text is HTML")
        try:
            return getattr(self, re.sub("(?=[A-Z])", "_", method).lower())(**parameters)
        except (AttributeError, KeyError, TypeError) as error:
            raise ViolationError(f"a call that the stand-in doesn't know: {error!r}") from error

    def _suffer_faults(self, method, parameters):
        fault = next((f for f in self._faults if f.strikes(method, parameters)), None)
        if fault is None:
            return
        fault.hits += 1
        self.changed.notify_all()
        if fault.outcome == HANG:
            self.changed.wait_for(lambda: fault not in self._faults)
        raise fault.outcome if isinstance(fault.outcome, ApiError) else ConnectionAbortedError


class _Http(ThreadingHTTPServer):
    request_queue_size = 512

    def handle_error(self, request, client_address):
        # Connections are dropped on purpose, here by a fault and there by a kill.
        if not isinstance(sys.exception(), ConnectionError):
            self.standin.violations.append(repr(sys.exception()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError
        root, _, method = self.path.rpartition("/")
        if root == f"/bot{TOKEN}":
            parameters = _decode(self.headers.get("Content-Type", ""), body)
            self._answer(*self.server.standin.call(method, parameters))
        else:
            self._answer(401, json.dumps(ApiError(401, "Unauthorized").body).encode())

    def do_GET(self):
        root, _, file_id = unquote(self.path).rpartition("/")
        if root == f"/file/bot{TOKEN}/files":
            self._answer(*self.server.standin.download(file_id))
        else:
            self._answer(404, b"{}")

    def _answer(self, status, body):
        self.wfile.write(
            b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%b" % (status, len(body), body)
        )


def _decode(content_type, body):
    if content_type.startswith("multipart/"):
        head = f"Content-Type: {content_type}\r\n\r\n".encode()
        fields = {}
        for part in email.message_from_bytes(head + body, policy=email.policy.HTTP).iter_parts():
            content = part.get_payload(decode=True)
            name = part.get_param("name", header="Content-Disposition")
            fields[name] = content if part.get_filename() else content.decode()
    else:
        fields = dict(parse_qsl(body.decode(), keep_blank_values=True))
    return {
        name: value if name in _STRINGS or isinstance(value, bytes) else json.loads(value)
        for name, value in fields.items()
    }
