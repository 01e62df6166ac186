"""One session at the terminal, from the story to the ending or to `quit`."""

from itertools import dropwhile

from underhall.engine.errors import BadFile
from underhall.engine.rules import DM
from underhall.engine.scene import Choice, Line, View
from underhall.engine.words import _
from underhall.terminal import layout, prompt, prose, styled
from underhall.terminal.commands import QUITS, Context
from underhall.terminal.lookup import Lookup
from underhall.terminal.menu import Menu
from underhall.terminal.saving import SaveFile
from underhall.terminal.screen import Screen
from underhall.terminal.seating import Seating

_RECAP_LINES = 8
_ROWS_BESIDE_THE_MAP = 20


class Session:
    def __init__(
        self, seating: Seating, save_file: SaveFile, screen: Screen, messages: Screen
    ) -> None:
        self._seating, self._save_file, self._game = seating, save_file, seating.game
        self._screen, self._messages = screen, messages
        self._uncovered: str | None = None
        """The seat whose secrets are on the screen."""
        self._story_told: tuple[str, bool] | None = None
        self._save_error = ""
        self._recap: list[Line] = []
        """The last lines of a game that is resumed, until they have been shown."""

    def run(self) -> bool:
        """Play until the game ends or the person stops. Says whether the game is saved."""
        try:
            self._play()
        except (EOFError, KeyboardInterrupt):
            self._screen.show("")
        finally:
            self._cover()
            saved = self._save()
            if not saved:
                self._save_file.path = None  # so that a new file is tried, in the data folder
                saved = self._save()
        return saved

    def _play(self) -> None:
        game, seating, screen = self._game, self._seating, self._screen
        if game.notice:
            self._messages.show(game.notice)
        self._tell_story(game.view(seating.onlooker))
        latest = game.log(seating.onlooker)[-_RECAP_LINES:]
        self._recap = list(dropwhile(lambda line: line.style == "sequel", latest))
        if seating.people and game.decision:
            screen.show(
                styled.dim(
                    _(
                        "Type a number or a place. Type {help} for more, or {quit} to stop.",
                        help="help",
                        quit="quit",
                    )
                )
            )
        while game.decision is not None:
            if not seating.play_unasked():
                self._save()
                if not self._ask(game.decision.seat):
                    return
            elif not seating.people:
                screen.show(*prose.log([*self._recap, *seating.take_news(None)]))
                self._recap = []
        self._cover()
        view = game.view(seating.onlooker)
        self._draw(Lookup(view), None, seating.take_news(seating.onlooker))
        if view.ending:
            screen.show("", prose.ending(view.ending, screen.width))

    def _ask(self, seat: str) -> bool:
        """False if the person wants to stop."""
        screen, view = self._screen, self._game.view(seat)
        assert view.prompt is not None
        if self._uncovered != seat:
            self._cover()
            if self._seating.has_secrets(seat, view) and not self._uncover(seat, view):
                return False
        lookup = Lookup(view)
        menu = Menu(lookup, view.prompt.choices)
        self._draw(lookup, menu, self._seating.take_news(seat, private=self._uncovered is not None))
        screen.show(*prompt.question(view.prompt, screen.width))
        reader = self._uncovered or self._seating.onlooker
        answer = prompt.ask(Context(screen, self._seating, self._save_file, reader, lookup, menu))
        if isinstance(answer, Choice):
            self._seating.choose(answer.option, answer.follow_up)
        return answer != "quit"

    def _draw(self, lookup: Lookup, menu: Menu | None, news: list[Line]) -> None:
        """The news goes under the board, next to the question, unless it leads up to a story."""
        screen, view = self._screen, lookup.view
        told, self._recap = list(prose.log([*self._recap, *news])), []
        if self._story_told != _story_key(view):
            screen.show(*told, "")
            self._tell_story(view)
            told = []
        room = screen.height - _ROWS_BESIDE_THE_MAP
        screen.show(*layout.scene(lookup, menu.marks if menu else {}, screen.width, room))
        if told:
            screen.show("", *told)

    def _tell_story(self, view: View) -> None:
        self._story_told = _story_key(view)
        if view.campaign and view.campaign.interlude:
            ending = prose.ending(view.campaign.interlude, self._screen.width)
            self._screen.show(ending, prose.chapters(view.campaign))
        else:
            self._screen.show(prose.story(view, self._screen.width))

    def _uncover(self, seat: str, view: View) -> bool:
        """Has the others look away. False if the person wants to stop."""
        told, self._recap = [*self._recap, *self._seating.take_news(None)], []
        self._screen.show(*prose.log(told))
        if self._story_told != _story_key(view):  # everyone's to read, so it comes first
            self._tell_story(self._game.view(None))
        if seat == DM:
            heading = _("Only for the dungeon master")
        else:
            names = {sheet.seat: sheet.card.name for sheet in view.sheets}
            heading = _("Only for {hero}", hero=names.get(seat, seat))
        self._screen.show(
            "", styled.heading(heading), _("Everyone else, look away. Then press Enter.")
        )
        if self._screen.read().lower() in QUITS:
            return False
        self._uncovered = seat
        return True

    def _cover(self) -> None:
        if self._uncovered is not None:
            self._uncovered = None
            self._screen.clear()
            self._screen.show("", styled.heading(_("Everyone may look again")))

    def _save(self) -> bool:
        try:
            self._save_file.save()
        except BadFile as error:
            if str(error) != self._save_error:  # once is enough
                self._messages.show(
                    _(
                        "{error}. Play goes on; {save} FILE writes somewhere else.",
                        error=error,
                        save="save",
                    )
                )
            self._save_error = str(error)
            return False
        self._save_error = ""
        return True


def _story_key(view: View) -> tuple[str, bool]:
    """Changes when there is a new story to tell."""
    return view.title, bool(view.campaign and view.campaign.interlude)
