"""The rules, a module to each topic."""
