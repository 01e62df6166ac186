from playwright.sync_api import expect

COUNT_NOTES = """
window.notes = 0;
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const start = prototype.start;
  prototype.start = function (...args) {
    window.notes += this.context.state === "running";
    return start.apply(this, args);
  };
}
"""


def test_moves_are_heard_until_the_table_is_muted(sit):
    player = sit(speed="Fast")
    page, mute = player.page, player.button("Mute")
    page.add_init_script(COUNT_NOTES)
    player.open_table(game="crypt")
    player.play_until(lambda: page.evaluate("notes"), most=6)
    heard = page.evaluate("notes")
    assert heard

    page.keyboard.press("m")
    expect(mute).to_have_attribute("aria-pressed", "true")
    told = player.log.text_content().count("is laid")
    player.play_until(lambda: player.log.text_content().count("is laid") > told)
    assert page.evaluate("notes") == heard

    page.reload()
    expect(mute).to_have_attribute("aria-pressed", "true")
