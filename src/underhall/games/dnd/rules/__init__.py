"""The rules, a file to a topic. `docs/rules/dnd.md` states each under the id that it cites."""
