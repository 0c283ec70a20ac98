import { find, type World } from '../world.js';
import { allyActs } from './allies.js';
import { assail, assist, isHostile, isRedundant, plainAssault } from './assault.js';
import { engarde } from './creature.js';
import { type Clash, enemiesOf, type Fighter, isLeader, isStanding, monsterOf, protectorOf } from './fighter.js';
import type { Move } from './powers.js';
import { attackWith, parry, trigger } from './triggers.js';
import { followUp, isOver, takeTurn } from './turns.js';

/** Monsters go round the enemy's leaders in turn, so that in a raid everyone is tested. */
function chooseTarget({ battle }: Clash, monster: Fighter, round: number): Fighter | undefined {
  const leaders = enemiesOf(battle, monster).filter(isLeader);
  return leaders[(round + monster.key) % leaders.length];
}

function victimsOf(clash: Clash, monster: Fighter, move: Move): Fighter[] {
  const enemies = enemiesOf(clash.battle, monster);
  if (move.answer === 'hold') return enemies.filter(({ key }) => monster.announced?.strikers.includes(key));
  if (move.to === 'everyone') return clash.battle.fighters.filter((other) => other !== monster && isStanding(other));
  if (move.sweep) return enemies;
  const target =
    enemies.find(({ key }) => key === monster.announced?.target) ?? chooseTarget(clash, monster, clash.battle.round);
  return target ? [target] : [];
}

function unleash(clash: Clash, monster: Fighter, move: Move): void {
  const victims = victimsOf(clash, monster, move);
  delete monster.announced;
  clash.log.push({ type: victims.length > 0 ? 'move' : 'fizzled', who: monster.key, move: move.id });
  if (victims.length === 0) return;
  for (const victim of victims) {
    if (!isStanding(monster)) return;
    const parried = isHostile(move) && move.answer === 'guard' && victim.braced === true && victim.armed;
    assail(clash, monster, victim, move, { parried });
    if (parried) parry(clash, victim, monster);
  }
  const helped = move.to === 'allies' ? clash.battle.fighters.filter(({ side }) => side === monster.side) : [monster];
  for (const ally of helped) assist(clash, monster, move.effects, ally);
  if (move.isSpell) trigger(clash, monster, 'cast', victims[0]);
}

export function announce(clash: Clash, monster: Fighter): void {
  if (monster.foe === undefined || monster.announced || !isStanding(monster)) return;
  const { pattern: opening, phases } = monsterOf(clash.world, monster.foe);
  const pattern = (monster.phase > 0 && phases[monster.phase - 1]?.pattern) || opening;
  const id = pattern[monster.step++ % pattern.length];
  const target = chooseTarget(clash, monster, clash.battle.round + 1);
  if (!id || !target || isRedundant(clash.battle, monster, find(clash.world.moves, id))) return;
  monster.announced = { move: id, target: target.key, strikers: [] };
  if (isOver(clash.battle)) return;
  const start = clash.log.length;
  for (const enemy of enemiesOf(clash.battle, monster)) trigger(clash, enemy, 'announce', monster);
  followUp(clash, start);
}

export function isShy(world: World, { foe }: Fighter): boolean {
  return typeof foe === 'string' && find(world.monsters, foe).shy;
}

function isWatched({ battle }: Clash, { key }: Fighter): boolean {
  return battle.fighters.some(({ last, lastTarget }) => lastTarget === key && (last === 'plain' || last === 'cast'));
}

function act(clash: Clash, monster: Fighter): void {
  if (isShy(clash.world, monster) && isWatched(clash, monster)) {
    clash.log.push({ type: 'froze', who: monster.key });
    return;
  }
  if (!monster.armed) {
    // Only the armed attack, so a broken guard costs the turn and delays what was announced.
    engarde(monster);
    if (monster.announced) monster.announced.strikers = [];
    clash.log.push({ type: 'guard', who: monster.key });
    return;
  }
  if (monster.role === 'ally') {
    allyActs(clash, monster);
    return;
  }
  if (monster.announced) {
    unleash(clash, monster, find(clash.world.moves, monster.announced.move));
    return;
  }
  const target = chooseTarget(clash, monster, clash.battle.round);
  if (target) attackWith(clash, monster, [protectorOf(clash, target) ?? target], plainAssault(1), 'plain');
}

/** A monster, an ally or a servant takes its turn, and comes to its next move. */
export function monsterActs(clash: Clash, monster: Fighter): void {
  takeTurn(clash, monster, () => act(clash, monster));
  if (monster.role !== 'ally') announce(clash, monster);
}
