import pytest

from kaeru.web.serving.process import WorkerProcess


@pytest.fixture
def worker():
    process = WorkerProcess(max_job_seconds=2, in_background=False)
    yield process
    process.stop()
