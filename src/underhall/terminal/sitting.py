"""One sitting at the terminal, from the story to the ending or to `quit`."""

from itertools import dropwhile

from underhall.engine.errors import BadFile
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Line, View
from underhall.terminal import asking, ink, stage, tales
from underhall.terminal.atlas import Atlas
from underhall.terminal.commands import QUITS, Asked
from underhall.terminal.keeping import Keeper
from underhall.terminal.menu import Menu
from underhall.terminal.screen import Screen
from underhall.terminal.seating import Seating

_RECAP_LINES = 8
_ROWS_BESIDE_THE_MAP = 20


class Sitting:
    def __init__(self, seating: Seating, keeper: Keeper, screen: Screen, messages: Screen) -> None:
        self._seating, self._keeper, self._game = seating, keeper, seating.game
        self._screen, self._messages = screen, messages
        self._uncovered: str | None = None
        """The seat whose secrets are on the screen."""
        self._told: tuple[str, bool] | None = None
        self._trouble = ""
        self._recap: list[Line] = []

    def run(self) -> bool:
        """Play until the game ends or the person stops. Says whether the game is safely kept."""
        try:
            self._play()
        except (EOFError, KeyboardInterrupt):
            self._screen.show("")
        finally:
            self._cover()
            kept = self._keep() or self._keep_elsewhere()
        return kept

    def _play(self) -> None:
        game, seating, screen = self._game, self._seating, self._screen
        if game.notice:
            self._messages.show(game.notice)
        self._tell_tale(game.view(seating.onlooker))
        latest = game.log(seating.onlooker)[-_RECAP_LINES:]
        self._recap = list(dropwhile(lambda line: line.style == "sequel", latest))
        if seating.people and game.decision:
            screen.show(ink.dim("Type a number or a place. Type help for more, or quit to stop."))
        while game.decision is not None:
            if not seating.play_unasked():
                self._keep()
                if not self._ask(game.decision.seat):
                    return
            elif not seating.people:
                screen.show(*tales.log([*self._recap, *seating.news(None)]))
                self._recap = []
        self._cover()
        view = game.view(seating.onlooker)
        self._draw(Atlas(view), None, seating.news(seating.onlooker))
        if view.ending:
            screen.show("", tales.ending(view.ending, screen.width))

    def _ask(self, seat: str) -> bool:
        """False if the person wants to stop."""
        screen, view = self._screen, self._game.view(seat)
        assert view.prompt is not None
        if self._uncovered != seat:
            self._cover()
            if self._seating.has_secrets(seat, view) and not self._uncover(seat, view):
                return False
        atlas = Atlas(view)
        menu = Menu(atlas, view.prompt.choices)
        self._draw(atlas, menu, self._seating.news(seat, private=self._uncovered is not None))
        screen.show(*asking.question(view.prompt, screen.width))
        reader = self._uncovered or self._seating.onlooker
        answer = asking.ask(Asked(screen, self._seating, self._keeper, reader, atlas, menu))
        if isinstance(answer, Choice):
            self._seating.choose(answer.option, answer.follow_up)
        return answer != "quit"

    def _draw(self, atlas: Atlas, menu: Menu | None, news: list[Line]) -> None:
        """The news goes under the board, next to the question, unless it leads up to a tale."""
        screen, view = self._screen, atlas.view
        told, self._recap = list(tales.log([*self._recap, *news])), []
        if self._told != _page(view):
            screen.show(*told, "")
            self._tell_tale(view)
            told = []
        room = screen.height - _ROWS_BESIDE_THE_MAP
        screen.show(*stage.scene(atlas, menu.marks if menu else {}, screen.width, room))
        if told:
            screen.show("", *told)

    def _tell_tale(self, view: View) -> None:
        self._told = _page(view)
        if view.campaign and view.campaign.interlude:
            ending = tales.ending(view.campaign.interlude, self._screen.width)
            self._screen.show(ending, tales.trail(view.campaign))
        else:
            self._screen.show(tales.story(view, self._screen.width))

    def _uncover(self, seat: str, view: View) -> bool:
        names = {sheet.seat: sheet.card.name for sheet in view.sheets} | {DM: "the dungeon master"}
        told, self._recap = [*self._recap, *self._seating.news(None)], []
        self._screen.show(*tales.log(told))
        if self._told != _page(view):  # everyone's to read, so it comes before the cover
            self._tell_tale(self._game.view(None))
        self._screen.show(
            "",
            ink.heading(f"Only for {names.get(seat, seat)}"),
            "Everyone else, look away. Then press Enter.",
        )
        if self._screen.read().lower() in QUITS:
            return False
        self._uncovered = seat
        return True

    def _cover(self) -> None:
        if self._uncovered is not None:
            self._uncovered = None
            self._screen.wipe()
            self._screen.show("", ink.heading("Everyone may look again"))

    def _keep(self) -> bool:
        try:
            self._keeper.keep()
        except BadFile as error:
            if str(error) != self._trouble:  # once is enough
                self._messages.show(f"{error}. Play goes on; save FILE writes somewhere else.")
            self._trouble = str(error)
            return False
        self._trouble = ""
        return True

    def _keep_elsewhere(self) -> bool:
        self._keeper.path = None
        return self._keep()


def _page(view: View) -> tuple[str, bool]:
    """Changes when there is a new tale to tell."""
    return view.title, bool(view.campaign and view.campaign.interlude)
