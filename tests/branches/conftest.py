from tests.lab.conftest import brief_ratings  # noqa: F401
