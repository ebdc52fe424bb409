import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest


@pytest.fixture
def site():
    """A web server on loopback, whose `status`, `body` and `hangs` a test may set."""
    state = SimpleNamespace(status=200, body=b"", hangs=False, requests=0)
    closing = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests += 1
            if state.hangs:
                closing.wait()
                return
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}/answers?key=secret"
        yield state
        closing.set()
        server.shutdown()
