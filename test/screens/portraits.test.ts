import { expect, it } from 'vitest';
import { fontAdvice } from '../../src/host/font-advice.js';
import { translator } from '../../src/i18n/catalogue.js';
import { isIcon } from '../../src/pictures/icon-set.js';
import { portraitOf } from '../../src/screens/portraits.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { describeFault } from '../../src/world/fault.js';
import { loadSources } from '../../src/world/load.js';
import { scratch } from '../host/hosting.js';
import { Server } from '../players.js';

const t = translator();

it('warns of an unknown icon with the nearest names, and falls back on the kind and then the default', () => {
  const source = `
start: den
kinds: { beast: { icon: paw } }
places: { den: { monsters: [wolf, thing] } }
monsters:
  wolf: { icon: wolf-hed, kind: beast, health: 1, offence: 1 }
  thing: { health: 1, offence: 1 }
`;
  const { world, warnings } = loadSources([{ file: 'den.yml', bytes: Buffer.from(source) }], 'den');
  expect(warnings().map((fault) => describeFault(t, fault))).toEqual([
    expect.stringMatching(/^den.yml:6: Warning.*wolf-hed.*"wolf-head/),
  ]);
  const drawn = [...world.monsters.values()].map((monster) =>
    portraitOf({ t, world }, monster).subject.icons.find(isIcon),
  );
  expect(drawn).toEqual(['paw', 'monster-grasp']);
});

it("has only real icons for Arcanum's monsters and people", () => {
  const world = bundledWorld('arcanum');
  const faces = [...world.monsters.values(), ...world.people.values()].map((who) => portraitOf({ t, world }, who));
  expect(faces.flatMap(({ subject }) => subject.icons).filter((icon) => !isIcon(icon))).toEqual([]);
});

it('names the font that a hero’s name needs', async () => {
  const path = `${scratch()}/game.db`;
  const server = new Server({ path });
  server.hero('Ёж');
  expect(await fontAdvice(t, path)).toEqual([]);
  // Hardly any font has this Han character yet.
  server.hero('\u{31350}');
  expect(await fontAdvice(t, path)).toEqual([expect.stringContaining('fonts-noto-cjk')]);
  server.db.$client.close();
});
