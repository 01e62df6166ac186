"""Works the editor as an author does: by its tools, its labels and the words of its rules."""

import re
import tomllib


class Editor:
    def __init__(self, player, translate=str):
        """It is given labels in English."""
        self.player, self.page, self.translate = player, player.page, translate
        self.findings = self.page.locator(".findings")

    def at(self, x, y):
        """Where a point of the map, in squares, is on the screen."""
        return self.page.evaluate(
            """([x, y]) => new DOMPoint(x * 60, y * 60)
                .matrixTransform(document.querySelector('.canvas-frame svg').getScreenCTM())
                .toJSON()""",
            [x, y],
        )

    def use(self, tool, *squares, kind=None):
        """Clicks a square, or drags from one to another."""
        tools = self.page.get_by_label(self.translate("Tools"))
        self.player.click(tools.get_by_role("button", name=self.translate(tool)))
        if kind:
            self.player.click(self.page.locator(".kinds").get_by_role("button", name=kind))
        self.press_map(*squares)

    def press_map(self, *squares):
        for (x, y), action in zip((squares[0], squares[-1]), ("down", "up"), strict=True):
            point = self.at(x + 0.5, y + 0.5)
            self.page.mouse.move(point["x"], point["y"])
            getattr(self.page.mouse, action)()

    def field(self, label):
        return self.page.get_by_label(self.translate(label), exact=True)

    def tab(self, name):
        tabs = self.page.locator(".tabs")
        self.player.click(tabs.get_by_role("button", name=self.translate(name), exact=True))

    def add_rule(self, start="An empty rule"):
        self.player.press("Add a rule")
        self.player.press(start)

    def part(self, label):
        """A line of the rule that is open, such as "Then 2", or all of "Otherwise"."""
        return self.page.get_by_role("group", name=label, exact=True).last

    def add_part(self, button, verb, within=None):
        self.player.click((within or self.page).get_by_role("button", name=button).first)
        self.player.click(
            self.page.get_by_role("dialog").get_by_role("button", name=verb, exact=True)
        )

    def choose(self, label, name, within=None):
        """In a hole of a sentence. A list may say after the name where the thing is."""
        menu = (within or self.page).get_by_role("combobox", name=label, exact=True)
        option = menu.locator("option", has_text=re.compile(f"^{re.escape(name)}( ·|$)"))
        menu.select_option(option.first.get_attribute("value"))

    def options(self, line):
        self.player.click(self.part(line).get_by_role("button", name="Options").first)

    def saved(self):
        self.page.wait_for_selector(".workshop[data-saved=true]")
        work = re.search("work=([^&]+)", self.page.url)[1]
        return tomllib.loads(self.player.get(f"/api/work?work={work}")["text"])


def at_home(player, game, button):
    player.go_home()
    player.click(player.page.locator(f"[data-game={game}]").get_by_role("button", name=button))
