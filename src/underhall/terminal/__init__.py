"""Any game in a terminal: its scene drawn with Rich, and its choices typed."""
