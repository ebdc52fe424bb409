"""The one way in: every front end runs a person's action through `Gateway.run`."""

from bot.gateway.admission import Denied
from bot.gateway.gateway import Caller, Gateway

__all__ = ["Caller", "Denied", "Gateway"]
