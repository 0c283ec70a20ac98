import { allowedActions } from '../battle/choices.js';
import type { HeroSheet } from '../battle/fighter.js';
import { heroIn } from '../battle/fighter.js';
import { chooseAction, resultOf } from '../battle/round.js';
import { entrantOf, withCompanion } from '../battle/setup.js';
import { weekOfDay } from '../calendar.js';
import { ownStats, type Player, raceOf, statsOf } from '../hero/player.js';
import { sum } from '../numbers.js';
import { find, type Stats, type World } from '../world.js';
import { keepsakes, strangersBones } from './bones.js';
import { accept, canAfford, healthChange, learn, newestRelic, outcomesOf, withPotion } from './deals.js';
import { type Bargain, BONES, type Modifier } from './dungeon.js';
import { deal, dealsBehind, doorsTo, FLOOR, isRank } from './rooms.js';
import { routOf } from './rout.js';
import { asInBattle, beginSkirmish, modified, rulesFor } from './skirmish.js';
import {
  type Choice,
  type Deal,
  type Delver,
  type Door,
  descentOf,
  type Run,
  type Setting,
  type Site,
  type Skirmish,
  type Stall,
} from './state.js';
import { drawStrata, runRules } from './strata.js';

/** A run's hero may cast any spell that they come by. */
const ANY_SPELL = 1000;

export const MOST_POTIONS = 3;

function modifyHero(hero: Delver, modifier: Modifier): Delver {
  const stats = modified(hero, modifier);
  return { ...hero, ...stats, healthLeft: stats.health, traits: [...hero.traits, ...modifier.traits] };
}

function delver(sheet: HeroSheet, level: number, { health, offence, defence }: Stats): Delver {
  return { sheet, level, health, offence, defence, healthLeft: health, traits: [], spent: {}, pouch: {}, obols: 0 };
}

function begin(site: Site, place: Setting & Pick<Run, 'rooms'>, hero: Delver): Run {
  const rules = runRules(site.world, place);
  const run: Run = {
    ...place,
    hero: rules.map((rule) => rule.hero).reduce(modifyHero, hero),
    trail: [],
    rounds: 0,
    elites: 0,
    hasBeatenGuardian: false,
    stage: { kind: 'doors', doors: doorsTo(site, place, 0) },
    taken: [],
  };
  return grant(
    site,
    run,
    -1,
    rules.map(({ start }) => start),
  );
}

/** Everybody who picks the same race starts the same. */
export function startingHero(world: World, race: string | null): Delver {
  const start = race === null ? undefined : descentOf(world).heroes.get(race);
  const hero = delver({ race, skills: [], spellbook: [] }, ANY_SPELL, start ?? ownStats(world, { race, level: 1 }));
  return learn(world, { ...hero, traits: start?.traits ?? [] }, raceOf(world, { race })?.spells ?? []);
}

/** All that a day and a seed decide, with a stranger's bones. */
export function drawSetting(site: Site, day: number, rule: string | undefined): Setting {
  return { rule, strata: drawStrata(site.world, site.seed, weekOfDay(day)), bones: strangersBones(site) };
}

export function beginDescent(site: Site, setting: Setting, race: string | null): Run {
  return begin(site, { ...setting, rooms: descentOf(site.world).rooms.length }, startingHero(site.world, race));
}

/** A floor's seed is its number, so that it is the same for everybody. */
export function beginFloor(world: World, floor: number, player: Player, companion?: string): Run {
  const { sheet } = entrantOf(world, player);
  const rule = [...world.floors.keys()][(floor - 1) % world.floors.size];
  const [own, { deep }] = [delver(sheet, player.level, statsOf(world, player)), descentOf(world)];
  const hero = deep ? modifyHero(own, deep.hero) : own;
  return begin({ world, seed: floor }, { floor, rule, rooms: FLOOR.length }, withCompanion(hero, companion));
}

/** Everything that can be chosen now, always in the same order, so that a choice can be kept as its position. */
export function choicesIn(world: World, run: Run): Choice[] {
  const { stage, hero } = run;
  if (stage.kind === 'over') return [];
  if (stage.kind === 'doors') return stage.doors.map((door) => ({ kind: 'door', door }));
  if (stage.kind === 'fight') return allowedActions(world, stage.battle, heroIn(stage.battle), hero.pouch);
  const deals = stage.deals.filter((offer) => canAfford(hero, offer));
  return [...deals.map((offer): Choice => ({ kind: 'deal', deal: offer })), { kind: 'leave' }];
}

function take(world: World, run: Run, deals: readonly Deal[]): Run {
  let { hero } = run;
  const taken = [...run.taken];
  for (const next of deals.flatMap(outcomesOf)) {
    taken.push({ deal: next, health: healthChange(hero, next), forfeit: newestRelic(hero) });
    hero = accept(world, hero, next);
  }
  return { ...run, hero, taken };
}

/** What comes without being asked for. */
function grant(site: Site, run: Run, room: number, bargains: readonly (Bargain | undefined)[]): Run {
  const given = bargains.filter((bargain) => bargain !== undefined);
  return take(site.world, run, deal(site, run.hero.sheet.race, room, given));
}

function cleared(run: Run): Run {
  return { ...run, trail: [...run.trail, Math.ceil((100 * run.hero.healthLeft) / run.hero.health)] };
}

function walkOn(site: Site, run: Run): Run {
  const doors = run.trail.length < run.rooms ? doorsTo(site, run, run.trail.length) : [];
  return { ...run, stage: doors.length > 0 ? { kind: 'doors', doors } : { kind: 'over', outcome: 'cleared' } };
}

function win(site: Site, fought: Run, fight: Skirmish): Run {
  const { world } = site;
  const { encounter, battle } = fight;
  const { rank } = find(world.encounters, encounter);
  const room = fought.trail.length;
  const run: Run = {
    ...cleared(fought),
    rounds: fought.rounds + battle.round - 1,
    elites: fought.elites + Number(rank === 'elite'),
    hasBeatenGuardian: fought.hasBeatenGuardian || rank === 'guardian',
  };
  if (run.trail.length === run.rooms) return walkOn(site, run);
  const prize = run.floor === undefined ? descentOf(world).prizes[rank] : undefined;
  const afterwards = rulesFor(world, fought, fight).map(({ afterFight }) => afterFight);
  const paid = grant(site, run, room + run.rooms, [prize?.gain, ...afterwards]);
  const carried = encounter === BONES && run.bones ? keepsakes(world, run.bones, run.hero) : [];
  const deals = carried.length > 0 ? carried : deal(site, run.hero.sheet.race, room, prize?.offers ?? []);
  return deals.length > 0 ? { ...paid, stage: { kind: 'spoils', id: encounter, deals } } : walkOn(site, paid);
}

/** A fight may be over as soon as it has begun, and one that reaches the limit of rounds is lost. */
function afterRound(site: Site, before: Run, fight: Skirmish): Run {
  const { battle } = fight;
  const run: Run = { ...before, hero: asInBattle(before.hero, battle), stage: fight };
  const result = resultOf(battle);
  if (result === 0 && run.hero.healthLeft > 0) return win(site, run, fight);
  if (result !== undefined) return { ...run, stage: { kind: 'over', outcome: 'fallen', fight } };
  const rout = routOf(site.world, battle);
  if (!rout) return run;
  const hero = { ...run.hero, healthLeft: rout.healthLeft };
  return win(site, { ...run, hero, rounds: run.rounds + rout.rounds, isRout: true }, fight);
}

function enter(site: Site, run: Run, door: Door): Run {
  const { kind, id = '' } = door;
  if (isRank(kind)) return afterRound(site, run, beginSkirmish(site.world, run, id, door));
  return { ...run, stage: { kind, id, deals: dealsBehind(site, run, door) } };
}

/** A pedlar sells until the hero leaves. Anywhere else one choice is all. */
function closeStall(site: Site, before: Run, stall: Stall, chosen?: Deal): Run {
  const run = take(site.world, before, chosen ? [chosen] : []);
  const fight = run.taken.map((it) => it.deal.terms.fight).find(Boolean);
  if (stall.kind === 'spoils') return walkOn(site, run);
  if (fight) return afterRound(site, run, beginSkirmish(site.world, run, fight));
  const deals = stall.deals.filter((offer) => offer !== chosen);
  return stall.kind === 'pedlar' && chosen ? { ...run, stage: { ...stall, deals } } : walkOn(site, cleared(run));
}

/** Makes one of the choices that `choicesIn` gives. */
export function choose(site: Site, before: Run, choice: Choice): Run {
  const run = { ...before, taken: [], isRout: undefined };
  const { stage } = run;
  if (choice.kind === 'door') return enter(site, run, choice.door);
  if (choice.kind === 'deal' || choice.kind === 'leave')
    return 'deals' in stage ? closeStall(site, run, stage, choice.kind === 'deal' ? choice.deal : undefined) : before;
  if (stage.kind !== 'fight') return before;
  const fight = { ...stage, ...chooseAction(site.world, stage, 0, choice) };
  const hero = choice.kind === 'item' ? withPotion(run.hero, choice.item, -1) : run.hero;
  return afterRound(site, { ...run, hero }, fight);
}

export function giveUp(run: Run): Run {
  return { ...run, taken: [], isRout: undefined, stage: { kind: 'over', outcome: 'abandoned' } };
}

/** How many more potions may go along. They are packed before the first fight of a floor. */
export function roomInPouch({ floor, trail, stage, hero }: Run): number {
  const packed = sum(Object.values(hero.pouch));
  return floor !== undefined && trail.length === 0 && stage.kind === 'doors' ? MOST_POTIONS - packed : 0;
}

/** Ranks a run: by more rooms, then fewer rounds, then more health. A room that was not cleared counts for nothing. */
export function scoreOf({ trail, rounds }: Run): { depth: number; rounds: number; health: number } {
  return { depth: trail.length, rounds, health: trail.at(-1) ?? 0 };
}

export function isCleared({ stage }: Run): boolean {
  return stage.kind === 'over' && stage.outcome === 'cleared';
}

/** A run that was given up in its first room is on no board. */
export function isUnplayed({ stage, trail }: Run): boolean {
  return stage.kind === 'over' && stage.outcome === 'abandoned' && trail.length === 0;
}
