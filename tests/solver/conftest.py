import pytest

from tests.solver.cores import CORES, using


@pytest.fixture(params=CORES)
def core(request):
    with using(request.param):
        yield request.param
