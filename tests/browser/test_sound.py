from playwright.sync_api import expect

import underhall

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
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [
  { name: "far", lang: "en-US", localService: false, default: true },
  { name: "near", lang: "en-GB", localService: true },
];
speechSynthesis.speak = ({ text, voice, volume }) => spoken.push([text, voice.name, volume]);
"""


def test_moves_are_heard_until_the_table_is_muted(sit):
    player = sit(speed="Fast")
    page, mute = player.page, player.button("Mute")
    page.add_init_script(COUNT_NOTES + "localStorage['underhall.volume.ambience'] = 0")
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


def test_the_narrator_reads_the_story_and_the_rooms_in_a_voice_of_this_device(sit):
    player = sit()
    page = player.page
    page.add_init_script(VOICES)
    player.goto("/table/" + player.post("/api/tables", {"game": "dnd", "seed": 1})["id"])
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken") == [[underhall.new_game("dnd").view().story, "near", 0.8]]

    player.press("Begin")
    player.visit("Settings")
    page.get_by_role("slider", name="Narrator").fill("40")
    player.inspect("volumes")
    player.press("Close")
    told = player.log.locator(".entry.story").count()
    player.play_until(lambda: player.log.locator(".entry.story").count() > told, most=20)
    words, _, volume = page.evaluate("spoken.at(-1)")
    expect(player.log).to_contain_text(words)
    assert volume == 0.4


def test_the_narrator_keeps_quiet_about_a_dungeon_masters_log(sit):
    player = sit()
    player.page.add_init_script(VOICES)
    player.open_table(party=["regdar"], seats={"regdar": "heuristic", "dm": "person"})
    player.play_until(lambda: player.page.locator(".piece.foe:not(.awaited)").count(), most=20)
    expect(player.log.locator(".entry.story").first).to_be_visible()
    assert len(player.page.evaluate("spoken")) == 1  # the story, which is everyone's


def test_the_ambience_has_a_volume_of_its_own(sit):
    player = sit()
    page = player.page
    page.add_init_script("""
        const { start, stop } = AudioBufferSourceNode.prototype;
        window.loops = 0;
        Object.assign(AudioBufferSourceNode.prototype, {
          start(...args) { window.loops += this.loop; return start.apply(this, args) },
          stop(...args) { window.loops -= this.loop; return stop.apply(this, args) },
        })""")
    player.open_table(game="crypt")
    player.visit("Settings")
    page.wait_for_function("() => loops === 1")
    page.get_by_role("slider", name="Ambience").fill("0")
    page.wait_for_function("() => loops === 0")
    page.get_by_role("slider", name="Ambience").fill("60")
    page.wait_for_function("() => loops === 1")
    player.press("Close")
    player.click(page.locator(".brand"))
    page.wait_for_function("() => loops === 0")


def test_a_roll_stays_unseen_until_its_player_throws_it(sit):
    player = sit()
    player.open_table(game="heroquest", party=["barbarian"], options={"preset": "eu"})
    player.wait()
    player.visit("Settings")
    player.page.get_by_label("Tap to throw the dice").check()
    player.press("Close")
    dice, before = player.prompt.locator(".die"), player.version
    player.press("End turn")
    expect(player.button("Throw the dice")).to_be_visible()
    expect(dice).to_have_count(0)
    player.page.keyboard.press("e")
    player.wait(after=before)
    expect(dice).to_have_count(2)
