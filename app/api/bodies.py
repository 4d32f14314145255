"""For layers that handle bodies outside the framework."""

from starlette.types import Message, Receive

JSON_HEADER = b"content-type", b"application/json"


def again(read: Message, receive: Receive) -> Receive:
    """Gives what was read, and then whatever follows it."""
    unread = [read]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
