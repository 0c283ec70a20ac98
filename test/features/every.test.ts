import { describe, expect, it } from 'vitest';
import { skillsOn } from '../../src/engine/hero/growth.js';
import { addToReliquary } from '../../src/features/reliquary/collection.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { twoHeroes } from '../players.js';

const arcanum = bundledWorld('arcanum');
const [places, quests, relics] = [arcanum.places, arcanum.quests, arcanum.relics].map((all) => [...all.keys()]);
const { path } = [...arcanum.skills.values()].find((skill) => skill.race === 'human' && skill.path);

const ANNEXE = `
id: annexe
extends: arcanum
places:
  hearthford: { exits: [{ to: annexe }] }
  annexe: { name: Annexe, look: Empty., exits: [{ to: hearthford }] }
quests:
  errand: { name: Errand, giver: odo, offer: Go., thanks: Good., goal: { reach: annexe } }
skills:
  knack: { name: Knack, race: human, path: ${path}, traits: { resist: 1% } }
families:
  odds: { name: Odds }
relics:
  button: { name: Button, family: odds, traits: { resist: 1% } }
achievements:
  all-and-annexe: { description: See the annexe too., count: places, least: ${places.length + 1} }
`;

async function withAnnexe() {
  const { server, ann } = twoHeroes();
  const upload = await server.admin.upload(ANNEXE, 'annexe.yml');
  expect(upload.refusal && upload.text).toBeUndefined();
  const has = (id) =>
    ann.do('achievements') && server.rows(`select 1 from achievements where achievement = '${id}'`).length > 0;
  function change(how) {
    const context = ann.context();
    context.custody.move(context.hero, 'action', ({ state }) => how(state));
  }
  return { ann, has, change };
}

describe('an achievement that asks for every one', () => {
  it('of the places takes no add-on’s in place of the world’s, and shows the true count', async () => {
    const { ann, has, change } = await withAnnexe();
    change(({ progress }) => Object.assign(progress, { visited: [...places.slice(1), 'annexe'] }));
    expect(has('been-everywhere')).toBe(false);
    expect(ann.do('achievements', { group: 'explore' }).text).toContain(`${places.length - 1}/${places.length}`);
    change(({ progress }) => Object.assign(progress, { visited: [...places] }));
    expect([has('been-everywhere'), has('all-and-annexe')]).toEqual([true, false]);
    change(({ progress }) => progress.visited.push('annexe'));
    expect(has('all-and-annexe')).toBe(true);
  });

  it('of the quests does the same', async () => {
    const { has, change } = await withAnnexe();
    for (const [done, isEarned] of [
      [[...quests.slice(1), 'errand'], false],
      [[...quests, 'errand'], true],
    ]) {
      change(({ player }) => Object.assign(player, { completedQuests: [...done], rewardedQuests: [...done] }));
      expect(has('no-loose-ends')).toBe(isEarned);
    }
  });

  it('of a path’s skills does the same', async () => {
    const { ann, has, change } = await withAnnexe();
    const skills = skillsOn(arcanum, { race: 'human' }, path).map(({ id }) => id);
    change(({ player }) => Object.assign(player, { level: 20, skills: skills.slice(0, -1) }));
    ann.do('skill learn', { skill: 'knack' });
    expect(has('end-of-the-path')).toBe(false);
    change(({ player }) => player.skills.push(skills.at(-1)));
    expect(has('end-of-the-path')).toBe(true);
  });

  it('of the relics’ families does the same', async () => {
    const { ann, has } = await withAnnexe();
    const enshrine = (item) => addToReliquary(ann.grant({ item }).context(), [item]);
    for (const item of ['button', ...relics.slice(1)]) enshrine(item);
    expect([has('the-full-set'), has('do-not-touch')]).toEqual([true, false]);
    enshrine(relics[0]);
    expect(has('do-not-touch')).toBe(true);
  });

  it('asks, in Arcanum, for exactly as many as there are', () => {
    const asked = ['been-everywhere', 'no-loose-ends', 'do-not-touch'].map((id) => arcanum.achievements.get(id).least);
    expect(asked).toEqual([places.length, quests.length, arcanum.families.size]);
  });
});
