from playwright.sync_api import expect


def test_a_party_is_made_plays_a_quest_and_goes_shopping(sit):
    player = sit(reduced_motion="reduce")
    page = player.page
    player.go_home(seed=14)
    player.click(page.locator('[data-game="heroquest"]').get_by_role("button", name="Set up"))
    page.get_by_label("Scenario").select_option("campaign")
    page.get_by_label("Rules").first.select_option("eu")
    expect(page.get_by_role("checkbox", name="Ranger Needs")).to_be_disabled()
    page.get_by_label("Rules").first.select_option("house")
    page.get_by_role("checkbox", name="Elf A sword").uncheck()
    page.get_by_role("checkbox", name="Ranger A bow").check()
    for hero in ("Dwarf", "Wizard", "Ranger"):
        page.get_by_label(f"Who plays {hero}").select_option("heuristic")
    player.inspect("party")
    player.press("Start")
    player.press("Begin")
    player.wait()
    expect(player.log).to_contain_text("is sworn against every")
    player.play_until(page.locator(".piece.foe").count)
    player.inspect("quest")
    player.play_until(page.locator(".interlude").count)

    expect(page.locator(".interlude")).to_contain_text("the heroes win")
    player.inspect("shop")
    before = player.version
    page.locator(".stall [data-card]").first.click()
    page.locator('dialog [data-option^="buy:"]').first.click()
    player.wait(after=before)
    expect(player.log).to_contain_text("buys")


def test_a_trap_is_rolled_for_a_real_board(sit, server):
    player = sit(phone=True, reduced_motion="reduce")
    player.page.goto(f"{server.url}/roll/heroquest/trap")
    for place in ("Roll", "Roll for corridor", "Roll for furniture"):
        player.press(place)
    expect(player.page.locator(".throws li")).to_have_count(3)
    player.inspect("roller")
