"""The rules, a file to a topic. `docs/rules/crypt.md` states each under the id that it cites."""
