"""How Telegram says no."""


class ApiError(Exception):
    """A refusal that a correct bot can meet."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class ViolationError(ApiError):
    """A refusal that only a bug can cause. It fails the test, whatever the bot does next."""

    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


def bad_request(description, **parameters):
    return ApiError(400, f"Bad Request: {description}", **parameters)


def forbidden(description):
    return ApiError(403, f"Forbidden: {description}")


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
