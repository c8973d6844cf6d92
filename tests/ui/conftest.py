import os

import pytest

from tests.support.drawing import drawing_less


@pytest.fixture(autouse=True)
def _drawing(request):
    """Only a test that is marked `pixels` may look at the window, as only it has it painted."""
    if request.node.get_closest_marker("pixels") or os.environ.get("SHOTS"):
        yield
    else:
        with drawing_less():
            yield
