import pytest


@pytest.fixture
def here(ann, group):
    """Ann, in the group as one of its admins."""
    return group.admin(ann)
