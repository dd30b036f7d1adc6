from functools import partial

import pytest

from tests import support


@pytest.fixture(params=["proportional", "mob", "individual"])
def run(request):
    """Fights under each system in turn."""
    return partial(support.run, system=request.param)
