import { type Bargain, type Descent, type DoorKind, RANKS, type Rule } from '../../engine/descent/dungeon.js';
import { deckOf, FLOOR } from '../../engine/descent/rooms.js';
import type { World } from '../../engine/world.js';
import { excerpt, type Finding, type Path } from '../fault.js';

function isStocked(world: World, descent: Descent, kind: DoorKind): boolean {
  return (kind === 'rest' || kind === 'pedlar' ? descent[kind] : deckOf(world, kind)).length > 0;
}

type Located = readonly [Path, Bargain | undefined];

function bargainsIn(world: World, descent: Descent): Located[] {
  const listed = (path: Path, bargains: readonly Bargain[]): Located[] =>
    bargains.map((bargain, index) => [[...path, index], bargain]);
  return [
    ...listed(['descent', 'rest'], descent.rest),
    ...listed(['descent', 'pedlar'], descent.pedlar),
    ...RANKS.flatMap((rank): Located[] => [
      [['descent', 'prizes', rank, 'gain'], descent.prizes[rank].gain],
      ...listed(['descent', 'prizes', rank, 'offers'], descent.prizes[rank].offers),
    ]),
    ...[...world.events.values()].flatMap(({ id, choices }) => listed(['events', id, 'choices'], choices)),
    ...(['omens', 'floors', 'vows', 'strata', 'quirks'] as const).flatMap((section) =>
      [...world[section].values()].flatMap((rule): Located[] => [
        [[section, rule.id, 'start'], (rule as Partial<Rule>).start],
        [[section, rule.id, 'afterFight'], rule.afterFight],
      ]),
    ),
  ];
}

function checkBargain(world: World, descent: Descent, [path, bargain]: Located): Finding[] {
  if (!bargain) return [];
  const at = (key: string, code: string, facts = {}): Finding => ({ path: [...path, key], code, facts });
  const findings: Finding[] = [];
  if (bargain.relic && world.relics.size === 0) findings.push(at('relic', 'fault-empty-deck', { deck: 'relics' }));
  if (bargain.skill && world.skills.size === 0) findings.push(at('skill', 'fault-empty-deck', { deck: 'skills' }));
  if (bargain.companion && world.companions.size === 0)
    findings.push(at('companion', 'fault-empty-deck', { deck: 'companions' }));
  if (bargain.spell && descent.spells.length === 0)
    findings.push(at('spell', 'fault-empty-deck', { deck: 'descent.spells' }));
  if (bargain.item && world.items.get(bargain.item)?.effects.length === 0)
    findings.push(at('item', 'fault-idle-item', { id: excerpt(bargain.item) }));
  if (bargain.fight && path[0] !== 'events') findings.push(at('fight', 'fault-stray-fight'));
  const sides = (['win', 'lose'] as const).map((side): Located => [[...path, 'gamble', side], bargain.gamble?.[side]]);
  return [...findings, ...sides.flatMap((side) => checkBargain(world, descent, side))];
}

/** Doors with nothing behind them, and bargains that could not be kept. */
export function checkDescent(world: World): Finding[] {
  const { descent } = world;
  if (!descent) return [];
  const empty = (path: Path, layout: Descent['rooms']): Finding[] =>
    [...new Set(layout.flat())]
      .filter((kind) => !isStocked(world, descent, kind))
      .map((kind) => ({ path, code: 'fault-empty-door', facts: { kind } }));
  return [
    ...empty(['descent', 'rooms'], descent.rooms),
    ...empty(['descent', 'deep'], descent.deep ? FLOOR : []),
    ...bargainsIn(world, descent).flatMap((located) => checkBargain(world, descent, located)),
  ];
}
