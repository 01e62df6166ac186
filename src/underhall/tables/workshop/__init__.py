"""The workshop, as the browser reaches it."""
