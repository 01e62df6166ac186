"""What is stored changes only with a migration."""

import pytest

from tools import schemas

CURRENT = schemas.current()


@pytest.mark.parametrize("name", CURRENT)
def test_the_stored_types_are_as_pinned(name):
    assert not (advice := schemas.advice(name, CURRENT[name])), advice


@pytest.mark.parametrize("name", CURRENT)
def test_no_stored_type_drops_a_field_that_it_does_not_know(name):
    assert [line for line in CURRENT[name] if line.endswith(" lenient")] == []
