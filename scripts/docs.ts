// Remakes the command reference, and the README's transcript and pictures, from the real game.
import { readFileSync, writeFileSync } from 'node:fs';
import { find, type World } from '../src/engine/world.js';
import { worldMap } from '../src/features/explore/map.js';
import { heroCard } from '../src/features/hero/screens.js';
import { translator } from '../src/i18n/catalogue.js';
import { render } from '../src/pictures/render.js';
import { bundledWorld, DEFAULT_WORLD } from '../src/world/bundled.js';
import { simulate } from '../src/world/simulation/simulate.js';
import { commandReference, withTranscript } from './docs-text.js';

/** The pictures show a hero partway through, so that they give little of the story away. */
const QUESTS_DONE = 9;

writeFileSync('docs/commands.md', commandReference());
writeFileSync('README.md', await withTranscript(readFileSync('README.md', 'utf8')));

const world = bundledWorld(DEFAULT_WORLD) as World;
const early = simulate(world, 'human').state.player.rewardedQuests.slice(0, QUESTS_DONE);
const { state } = simulate({ ...world, quests: new Map(early.map((id) => [id, find(world.quests, id)])) }, 'human');
state.player.name = 'Ann';
const view = { t: translator(), world, state, now: 0, step: 0, canUndo: false, roomy: false };

for (const picture of [heroCard(view, state), worldMap(view)])
  writeFileSync(`docs/images/${picture.kind}.png`, render(picture));
