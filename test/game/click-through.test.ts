import { expect, it } from 'vitest';
import { possibleActions } from '../../src/engine/places/actions.js';
import { choose } from '../../src/engine/places/verbs.js';
import { play } from '../../src/engine/play.js';
import { diceFor } from '../../src/engine/rolls.js';
import { readOrder } from '../../src/screens/battle/orders.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Server } from '../players.js';

const world = bundledWorld('arcanum');
const heals = (id) => world.items.get(id).effects[0]?.kind === 'heal';

/** Presses what the screen highlights, as a player in a hurry would. Only for a puzzle's answer does it look further. */
class Clicker {
  dice = diceFor(3, 'clicks', 0);
  shopped = new Set();
  known = new Set();
  controls = [];

  find(command, fits = () => true) {
    return this.controls.find(
      (control) => control.command === command && !control.disabled && fits(control.args ?? {}),
    );
  }

  styled(style) {
    return this.controls.find(
      (control) => control.style === style && !control.disabled && control.command !== 'quest abandon',
    );
  }

  next({ controls }, { state, sheet }) {
    // Relics are no part of the campaign.
    this.controls = controls.filter(({ command }) => !command.startsWith('relic'));
    if (state.fight) return this.fight(sheet);
    const errand = `${state.location}/${sheet.rewardedQuests.length}`;
    return (
      this.styled('success') ??
      this.shop(sheet, errand) ??
      this.solve(state) ??
      this.styled('primary') ??
      this.styled('danger') ??
      this.wander()
    );
  }

  fight({ health, healthLeft }) {
    const answer = this.styled('primary');
    const order = (fits) => this.find('fight act', (args) => fits(readOrder(args.order)));
    const isPlain = ({ kind, spell }) => kind === 'attack' && !spell;
    if (!isPlain(readOrder(answer.args.order))) return answer;
    const remedy = healthLeft < health * 0.4 && order(({ kind, item }) => kind === 'heal' || (item && heals(item)));
    return remedy || (this.dice.between(1, 3) === 1 && order(({ spell }) => spell)) || answer;
  }

  shop({ inventory, gold }, errand) {
    const isAtCounter = this.find('buy') && this.find('inventory');
    if (!isAtCounter && (!this.find('shop') || this.shopped.has(errand))) return undefined;
    this.shopped.add(errand);
    if (!isAtCounter) return this.find('shop');
    const potions = Object.entries(inventory).reduce((sum, [id, count]) => sum + heals(id) * count, 0);
    const deal =
      this.find('sell', ({ item }) => !['potion', 'charm', 'trophy'].includes(world.items.get(item).kind)) ??
      this.styled('primary') ??
      this.find('buy', ({ item }) => potions < 3 && heals(item) && world.items.get(item).price <= gold);
    if (deal) this.shopped.delete(errand);
    return deal ?? this.find('look');
  }

  /** The first of a run of actions here that leads to something new, or else a look at the thing that it needs. */
  solve(state) {
    const marks = ({ progress, player }) => [...progress.flags, ...Object.keys(player.inventory)].sort();
    for (const mark of marks(state)) this.known.add(mark);
    const runs = new Map([[marks(state).join(), { now: state }]]);
    for (const { now, first } of runs.values()) {
      for (const [index, action] of possibleActions(world, now).entries()) {
        const { objects, effects, topic } = action;
        if (topic || effects.gold < -now.player.gold) continue;
        const next = play({ world, now: 0, seed: 0 }, now, (turn) => choose(turn, action)).state;
        const start = first ?? { index, objects };
        if (marks(next).some((mark) => !this.known.has(mark))) {
          return (
            this.find('act', ({ action }) => action === start.index) ??
            this.find('look', ({ at }) => start.objects.includes(at))
          );
        }
        if (next.location === state.location && !runs.has(marks(next).join()))
          runs.set(marks(next).join(), { now: next, first: start });
      }
    }
    return undefined;
  }

  wander() {
    const probes = this.controls.filter(({ command, args }) => ['act', 'take'].includes(command) || args?.at);
    return this.find('take') ?? (probes.length > 0 ? this.dice.pick(probes) : this.find('look'));
  }
}

/** Plays the campaign at two seconds a click, healing first wherever a fight would have to wait. */
function clickThrough(race: string, seed: number) {
  const server = new Server();
  const ann = server.join('Ann');
  const clicker = new Clicker();
  const clicks = [];
  let screen = ann.click(ann.try('look'), race);
  server.db.$client.exec(`update heroes set seed = ${seed}`);
  while (clicks.length < 3000 && !screen.text.includes('Every quest is done')) {
    server.wait(2000);
    const wanted = clicker.next(screen, ann);
    const isTooSoon = wanted.command === 'attack' && !wanted.args?.heal && !ann.state.fight && ann.state.wholeAt;
    const control = isTooSoon ? clicker.find('heal') : wanted;
    if (!control) continue;
    const reply = ann.click(screen, control.label);
    clicks.push(control.command);
    if (!reply.refusal) screen = reply;
  }
  expect(screen.text).toContain('Every quest is done');
  server.expectBalanced();
  return clicks;
}

const CLICKS_IN_0_1_0 = 790;

it('lets Arcanum be finished by clicking alone, in a fifth fewer clicks than 0.1.0 took', () => {
  expect(clickThrough('Human Paladin', 1).length).toBeLessThan(CLICKS_IN_0_1_0 * 0.8);
});
