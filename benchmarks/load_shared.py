"""Crownhead's command line, with a server that wants its token although it is on loopback."""

from unittest.mock import patch

from app.cli.main import main

if __name__ == "__main__":
    with patch("app.api.server.is_loopback", return_value=False):
        main()
