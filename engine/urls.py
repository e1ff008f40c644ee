"""The check on every web address in the settings."""

from urllib.parse import urlsplit


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        # Reading the port is what refuses one that is not a number, or is out of range.
        has_a_server = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # `urlsplit` overlooks tabs and line breaks, and the HTTP clients do not.
    return parts.scheme in ("http", "https") and has_a_server and url.isprintable()
