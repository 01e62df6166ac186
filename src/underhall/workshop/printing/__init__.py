"""The parts of a printed sheet. `workshop.sheet` puts them on a page."""
