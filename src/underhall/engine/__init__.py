"""The engine: it runs any game's rules and knows none of them."""
