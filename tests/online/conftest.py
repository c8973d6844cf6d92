import pytest

from tests.online.world import a_world


@pytest.fixture
def world(tmp_path):
    with a_world(tmp_path) as world:
        yield world


@pytest.fixture
def pair(world):
    """Two of Ada's devices, in step, one move into a game."""
    one, other = world.device("Ada"), world.device("Ada")
    one.move()
    world.sync(one, other)
    return one, other
