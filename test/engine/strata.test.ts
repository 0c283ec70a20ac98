import { describe, expect, it } from 'vitest';
import { keepsakes, withBones } from '../../src/engine/descent/bones.js';
import { BONES } from '../../src/engine/descent/dungeon.js';
import { withForms } from '../../src/engine/descent/forms.js';
import { deal, deckOf, doorsTo } from '../../src/engine/descent/rooms.js';
import { routOf } from '../../src/engine/descent/rout.js';
import { beginDescent, choose, startingHero } from '../../src/engine/descent/run.js';
import { beginSkirmish } from '../../src/engine/descent/skirmish.js';
import { newStratum, strataInPlay, stratumAt } from '../../src/engine/descent/strata.js';
import { upTo } from '../../src/engine/numbers.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { simulatedDay } from '../../src/world/simulation/descent.js';

const world = bundledWorld('arcanum');
const site = { world, seed: 1 };
const ids = (things) => things.map(({ id }) => id);

describe('strata', () => {
  it('share out every group, guardian and event', () => {
    const strata = [...world.strata.values()];
    expect(strata.flatMap(({ encounters }) => encounters).sort()).toEqual([...world.encounters.keys()].sort());
    expect(strata.flatMap(({ events }) => events).sort()).toEqual([...world.events.keys()].sort());
  });

  it('are six at a time, of which one changes each week', () => {
    for (const week of upTo(24)) {
      const [before, now] = [week - 1, week].map((it) => ids(strataInPlay(world, it)));
      expect(new Set(now).size).toBe(6);
      expect(now.filter((id) => !before.includes(id))).toEqual([newStratum(world, week).id]);
    }
  });

  it('deal only their own cast, three to a run, with a quirk for each elite', () => {
    for (const day of upTo(30)) {
      const { site: today, start } = simulatedDay(world, 1, day, 'elf');
      expect(new Set(start.strata).size).toBe(3);
      for (const room of world.descent.rooms.keys()) {
        const { encounters, events } = stratumAt(world, start, room);
        for (const { id, kind, quirk } of doorsTo(today, start, room).filter(({ id }) => id && id !== BONES)) {
          expect([...encounters, ...events]).toContain(id);
          expect(world.quirks.has(quirk)).toBe(kind === 'elite');
        }
      }
    }
  });

  it('all take in a group that none of them lists', () => {
    const guest = { ...world.encounters.get('belfry'), id: 'guest' };
    const larger = { ...world, encounters: new Map(world.encounters).set('guest', guest) };
    for (const stratum of world.strata.values()) expect(deckOf(larger, guest.rank, stratum)).toContain('guest');
  });
});

it('deals every relic and skill that has a form, and leaves the story’s own alone', () => {
  const offers = [{ ...world.descent.prizes.fight.offers[0], skill: true }];
  const formed = withForms(world);
  const dealt = upTo(150).flatMap((seed) =>
    [...world.races.keys()]
      .flatMap((race) => deal({ world: formed, seed }, race, 0, offers))
      .flatMap(({ relic, skill }) => [relic, skill]),
  );
  expect(Object.keys(world.descent.forms).filter((id) => !dealt.includes(id))).toEqual([]);
  const shield = (of) => of.items.get('door-bar').traits[0].effects[0].amount.percent;
  expect(shield(formed)).toBeLessThan(shield(world));
  expect(shield(world)).toBe(13);
});

it('gives a shade what it carried, and offers that to whoever lacks it', () => {
  const bones = { race: 'elf', items: ['stem-of-a-rose'], skills: [], spellbook: ['low-beam'], phrase: 0 };
  const haunted = withBones(world, bones);
  const { battle } = beginSkirmish(haunted, beginDescent({ world: haunted, seed: 1 }, { bones }, 'orc'), BONES);
  const shade = haunted.monsters.get(battle.fighters[1].foe);
  expect(haunted.moves.get(shade.pattern[0]).name).toBe(world.spells.get('low-beam').name);
  expect(shade.traits.map(({ source }) => source)).toEqual([{ item: 'stem-of-a-rose' }]);
  const hero = startingHero(world, 'orc');
  const offered = (to) => keepsakes(world, bones, to).map(({ relic, spell }) => relic ?? spell);
  expect(offered(hero)).toEqual(['stem-of-a-rose', 'low-beam']);
  expect(offered({ ...hero, sheet: { ...hero.sheet, items: bones.items } })).toEqual(['low-beam']);
});

describe('a rout', () => {
  const pair = { ...world.encounters.get('belfry'), monsters: ['ankle-biter', 'lost-pilgrim'] };
  const small = { ...world, encounters: new Map([...world.encounters, ['belfry', pair]]) };

  function afterKill(offence) {
    const run = beginDescent(site, {}, 'human');
    const stage = beginSkirmish(small, run, 'belfry');
    expect(routOf(small, stage.battle)).toBeUndefined();
    stage.battle.fighters[1].healthLeft = 1;
    Object.assign(stage.battle.fighters[2], { offence, health: 150, healthLeft: 150 });
    return choose({ world: small, seed: 1 }, { ...run, stage }, { kind: 'attack', target: 1 });
  }

  it('ends a fight whose last monster is harmless, and not one that can still hurt', () => {
    expect(afterKill(1)).toMatchObject({ isRout: true, stage: { kind: 'spoils' } });
    expect(afterKill(1).rounds).toBeGreaterThanOrEqual(1 + Math.ceil(150 / 48));
    expect(afterKill(30).stage.kind).toBe('fight');
  });
});
