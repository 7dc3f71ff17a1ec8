"""Devices that can meet, and a room of the Zoo that waits for one guest."""

import pytest

from tests.support.rooms import Friends


@pytest.fixture
def friends():
    return Friends()


@pytest.fixture
def host(friends):
    return friends.open("?game=zoo&guests=1&seed=1&pace=instant")
