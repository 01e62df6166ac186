import pytest

pytest.register_assert_rewrite(
    "tests.support", "tests.browser.player", "tests.games", "tests.server"
)
