import pytest
from hypothesis import HealthCheck, settings

from app import create_app
from tests.helpers import KAERU, serving

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app({"TESTING": True}).test_client(use_cookies=False)


@pytest.fixture(scope="session")
def address():
    with serving(*KAERU) as server:
        yield server.address
