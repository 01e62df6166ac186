"""The workshop with no server round it."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests import made_up
from tests.server.test_sharing import BOX, cellar
from underhall.engine import words
from underhall.tables.workshop.messages import NewWork, Revision
from underhall.tables.workshop.service import Workshop
from underhall.workshop.library import Library


class SlowLibrary(Library):
    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.saving, self.go_on = threading.Event(), threading.Event()

    def save(self, *arguments):
        self.saving.set()
        assert self.go_on.wait(20)
        return super().save(*arguments)


def test_the_list_does_not_wait_for_a_slow_save_and_another_change_does(tmp_path):
    shelf = SlowLibrary(tmp_path)
    workshop = Workshop(shelf, threading.Lock)
    draft = workshop.read(workshop.create(NewWork("dnd")).id)
    with ThreadPoolExecutor() as pool:
        save = pool.submit(workshop.save, draft.id, Revision(draft.revision, cellar()))
        assert shelf.saving.wait(20)
        pool.submit(workshop.delete, draft.id)
        assert [work.title for work in workshop.works()] == ["A new quest"]
        shelf.go_on.set()
    assert (save.result().text, workshop.works()) == (cellar(), [])


def test_the_list_is_in_each_readers_language_whoever_read_it_first(tmp_path, made_up_language):
    shelf = Library(tmp_path)
    shelf.add("box-dnd", BOX)
    (shelf.folder / "huge.toml").write_bytes(b"#" * (2 << 20))
    workshop = Workshop(shelf)
    with words.speaking(made_up_language):
        foreign = workshop.works()
    english = workshop.works()
    assert english == Workshop(shelf).works()
    assert "larger than the limit" in english[1].summary
    assert made_up.foreign("larger than the limit") in foreign[1].summary
    assert english[0].heroes[0].name == "Regdar"
    assert (shelf.folder / ".index.json").read_bytes().isascii()
