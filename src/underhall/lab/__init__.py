"""Measuring games with bots."""
