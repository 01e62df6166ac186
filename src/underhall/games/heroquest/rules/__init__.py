"""The base game, a file to a topic. `docs/rules/heroquest.md` states each rule that it cites."""
