"""Telegram's side of a webhook, with a reverse proxy that deals updates to several instances."""

import contextlib
import itertools
import threading

import httpx

from tests.standin.server import PATIENCE


@contextlib.contextmanager
def forwarding(telegram, *ports):
    """Posts each update to the loopback ports in turn, until one of them answers 200."""
    finished = threading.Event()

    def forward(http):
        for port in itertools.cycle(ports):
            with telegram.changed:
                telegram.changed.wait_for(
                    lambda: finished.is_set() or (telegram.webhook and telegram.updates)
                )
            if finished.is_set():
                return
            headers = {"X-Telegram-Bot-Api-Secret-Token": telegram.webhook["secret_token"]}
            try:
                url = f"http://127.0.0.1:{port}/telegram"
                http.post(url, json=telegram.updates[0], headers=headers).raise_for_status()
            except httpx.HTTPError:
                finished.wait(0.01)
                continue
            with telegram.changed:
                telegram.updates.popleft()
                telegram.changed.notify_all()

    with httpx.Client(trust_env=False, timeout=PATIENCE) as http:
        thread = threading.Thread(target=forward, args=(http,))
        thread.start()
        try:
            yield
        finally:
            finished.set()
            with telegram.changed:
                telegram.changed.notify_all()
            thread.join()
