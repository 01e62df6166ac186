"""Fighting: the champion strikes, the monster replies, and the champion stays or flees."""

from underhall.games.crypt.actions import ATTACK, BLAST
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.events import (
    Blasted,
    ChampionStruck,
    FightBegan,
    Fled,
    Grew,
    MonsterStruck,
    Moved,
    Score,
    Shuffled,
    Slain,
)
from underhall.games.crypt.questions import BlastFirst
from underhall.games.crypt.rules import health, movement
from underhall.games.crypt.rules.bout import blasted, bout, damage, unplayed
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, Fight
from underhall.games.crypt.world import Play, World


def enter(play: Play, survey: Survey, at: Cell) -> None:
    """Stepping onto a monster's tile commits the champion to one round."""
    world, champion = play.world, survey.champion
    if not movement.walk(play, survey, survey.fights[at]):
        return
    card, monster = world.box.champions[champion.id], world.box.tiles[survey.tiles[at].card].monster
    play.state.fight = fight = Fight(monster, world.box.monsters[monster].health, champion.at)
    champion.at = at
    play.record(Moved(champion.id, (at,)), rule="crypt.fight")
    if card.slays == monster:
        _slay(play, champion, fight, rule="crypt.powers")
        return
    play.record(FightBegan(bout(world, champion, fight)), rule="crypt.fight")
    if champion.blasts and play.ask(champion.id, BlastFirst(), [BLAST, ATTACK]) == BLAST:
        champion.blasts -= 1
        fight.health = blasted(world, bout(world, champion, fight)).monster_health
        play.record(Blasted(bout(world, champion, fight), card.blast_damage), rule="crypt.powers")
    if fight.health:
        fight_round(play, champion, fight)
    else:
        _slay(play, champion, fight, rule="crypt.powers")


def fight_round(play: Play, champion: Champion, fight: Fight) -> None:
    world, box = play.world, play.world.box
    if len(fight.champion_cards) == len(box.champion_cards):
        fight.champion_cards = fight.monster_cards = ()
        play.record(Shuffled(bout(world, champion, fight)), rule="crypt.shuffle")
    now = bout(world, champion, fight)
    fight.rounds += 1

    deck = unplayed(box.champion_cards, fight.champion_cards)
    card = play.draw(deck, by=champion.id, rule="crypt.attack")
    attack = now.attack + now.first_blow
    fight.champion_cards += (card,)
    fight.health = max(0, fight.health - damage(attack, card))
    blow = ChampionStruck(bout(world, champion, fight), card, attack, damage(attack, card))
    play.record(blow, rule="crypt.attack")

    if fight.health or now.last_gasp:
        deck = unplayed(box.monster_cards, fight.monster_cards)
        card = play.draw(deck, by=champion.id, rule="crypt.retaliation")
        fight.monster_cards += (card,)
        harm = damage(now.monster_attack, card, now.defence)
        health.lose(champion, harm)
        reply = MonsterStruck(bout(world, champion, fight), card, harm)
        play.record(reply, rule="crypt.retaliation")
    if not fight.health:
        _slay(play, champion, fight, rule="crypt.fight")


def flee(play: Play, champion: Champion, fight: Fight) -> None:
    """The monster's wounds are forgotten with the fight."""
    champion.at, play.state.fight = fight.came_from, None
    play.record(Fled(champion.id, fight.monster, champion.at), rule="crypt.flee")


def next_to_grow(world: World, champion: Champion) -> Score:
    return "attack" if world.growth(champion) % 2 == 0 else "defence"


def _slay(play: Play, champion: Champion, fight: Fight, *, rule: str) -> None:
    world = play.world
    play.state.tile_at(champion.at).monster = False
    play.state.fight = None
    grown, score = world.growth(champion), next_to_grow(world, champion)
    champion.kills += 1
    play.record(Slain(champion.id, fight.monster), rule=rule)
    if world.chaos and champion.health:
        health.heal(play, champion, world.box.modes.chaos_healing, rule="crypt.chaos")
        if world.growth(champion) > grown:
            play.record(Grew(champion.id, score), rule="crypt.chaos")
