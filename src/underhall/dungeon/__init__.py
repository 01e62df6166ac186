"""What the games on a grid of squares share: geometry, sight and quest files."""
