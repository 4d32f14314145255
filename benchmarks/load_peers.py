"""The servers that `benchmarks.load` compares with: python -m benchmarks.load_peers [FOLDER].

Without a folder it serves empty routes; with one, the py-draughts that is installed there.
"""

import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI


def empty_routes() -> FastAPI:
    app = FastAPI()

    @app.post("/async")
    async def on_the_loop() -> None:
        pass

    @app.post("/plain")
    def in_a_thread() -> None:
        pass

    return app


def py_draughts(folder: str) -> FastAPI:
    # Last, so that it runs on the same FastAPI as Crownhead does.
    sys.path.append(folder)
    from draughts import AmericanBoard
    from draughts.server.server import Server

    app: FastAPI = Server(AmericanBoard()).APP
    return app


def main() -> None:
    app = py_draughts(sys.argv[1]) if sys.argv[1:] else empty_routes()
    with socket.create_server(("127.0.0.1", 0)) as listener, suppress(KeyboardInterrupt):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])


if __name__ == "__main__":
    main()
