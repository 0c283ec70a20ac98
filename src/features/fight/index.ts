import { readSnapshot } from '../../db/snapshots.js';
import { castableSpells } from '../../engine/battle/actions.js';
import { heroIn } from '../../engine/battle/fighter.js';
import { beginBattle, entrantOf } from '../../engine/battle/setup.js';
import { engage } from '../../engine/fights/arena.js';
import { fightAuto, fightRound, flee, healSelf, raiseGuard } from '../../engine/fights/fight.js';
import { raceOf, statsOf } from '../../engine/hero/player.js';
import { ensureHealer, healBeforeFight, recover, secondsToWait } from '../../engine/hero/recovery.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { kennelOf } from '../../game/members/kennels.js';
import { order } from '../../game/options/battle-actions.js';
import { optional, page, person, serial, thing, yesNo } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { candidate, candidates } from '../../game/options/things.js';
import { lastEvents, presentScreen, showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { arenaScreen } from '../../screens/arena.js';
import { logLines } from '../../screens/battle/log.js';
import { COLOUR, nav, navRow } from '../../screens/controls.js';
import { methodText } from '../../screens/descriptions.js';
import { fightScreen, foughtIn } from '../../screens/fight.js';
import { textPageOf } from '../../screens/pages.js';
import { asideScreen } from '../../screens/place.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { healthLine, vitals } from '../../screens/wording.js';
import { enemyCandidates, enemyKey } from './targets.js';

const engarde = command({
  name: 'engarde',
  emoji: '🛡️',
  kind: 'move',
  options: {},
  run: (context): Screen => showMove(context, 'engarde', raiseGuard),
});

const target = thing({
  here: enemyCandidates,
  elsewhere: (context) => candidates(context, context.world.monsters.values()),
  missing: 'target-absent',
});

const spell = thing({
  here: (context) =>
    context.state.player.spellbook.map((id) => {
      const known = find(context.world.spells, id);
      return candidate(context, known, () => methodText(context, known));
    }),
  elsewhere: (context) => candidates(context, context.world.spells.values()),
  missing: 'no-such-spell',
});

const castable = suggestingOnly(spell, ({ world, state }: Context) => {
  const battle = state.fight?.battle ?? beginBattle(world, [[entrantOf(world, state.player)], []]);
  const spells = castableSpells(world, battle, heroIn(battle));
  return (id) => spells.some((known) => known.id === id);
});

const attack = command({
  name: 'attack',
  emoji: '⚔️',
  kind: 'move',
  options: { target: optional(target), spell: optional(castable), auto: optional(yesNo), heal: optional(yesNo) },
  run: (context, values): Screen =>
    showMove(context, 'fight', (turn) => {
      if (values.heal) healBeforeFight(turn);
      const { battle } = turn.state.fight ?? engage(turn, values.target, kennelOf(context, context.hero).called);
      const action = { kind: 'attack', target: enemyKey(context, battle, values.target), spell: values.spell } as const;
      if (values.auto) fightAuto(turn, action);
      else fightRound(turn, action);
    }),
});

const act = command({
  name: 'fight act',
  kind: 'move',
  hidden: true,
  options: { order },
  run(context, { order: given }): Screen {
    if (!context.state.fight) refuse('not-in-fight');
    if (given.kind === 'aim') return fightScreen(context.view, lastEvents(context), given.means);
    return showMove(context, 'fight', (turn) => fightRound(turn, given));
  },
});

const heal = command({
  name: 'heal',
  emoji: '💚',
  kind: 'move',
  options: { player: optional(person) },
  run(context, { player }): Screen {
    if (!player || player.id === context.player.userId) return showMove(context, 'heal', healSelf);
    const { t, world, state } = context;
    ensureHealer(world, state.player);
    const patient = context.partner(player);
    const { name } = patient.state.player;
    if (state.fight) refuse('patient-absent', { name });
    if (patient.state.fight) refuse('partner-in-fight', { name });
    context.custody.tend(patient, recover);
    return { ...asideScreen(context.view, t('healed-other', { healer: state.player.name, name })), private: false };
  },
});

const run = command({
  name: 'flee',
  emoji: '🏃',
  kind: 'move',
  options: {},
  run: (context): Screen => showMove(context, 'flee', flee),
});

const rest = command({
  name: 'rest',
  emoji: '⏳',
  kind: 'view',
  options: {},
  run(context): Screen {
    const { t, world, state, now } = context;
    ensurePeace(state);
    if (state.wholeAt === null) {
      return state.progress.arena.length > 0
        ? arenaScreen(context.view, t('rested'))
        : asideScreen(context.view, t('rested'));
    }
    const canHeal = raceOf(world, state.player)?.healing;
    const health = healthLine({ ...statsOf(world, state.player), healthLeft: state.player.healthLeft });
    return {
      text: lines(health, t(canHeal ? 'resting-or-magic' : 'resting', { seconds: secondsToWait(state, now) })),
      footer: vitals(context, state),
      colour: COLOUR.plain,
      rows: [only(canHeal && nav(t, 'heal', undefined, 'success'), ...navRow(t, 'rest', 'look'))],
      wait: { until: state.wholeAt, control: nav(t, 'rest') },
    };
  },
});

const log = command({
  name: 'fight log',
  emoji: '📜',
  kind: 'view',
  hidden: true,
  options: { step: serial, page },
  run(context, values): Screen {
    const { t, db, world, hero } = context;
    const snapshot = readSnapshot(db, hero, values.step);
    const fought = foughtIn(snapshot?.events ?? []);
    const battle = (fought?.ended ?? snapshot?.state.fight)?.battle;
    if (!fought || !battle) refuse('log-gone');
    const who = { names: [hero.state.player.name], kennels: [kennelOf(context, hero)] };
    const entries = logLines({ t, world, battle, log: fought.log, ...who }).map((text) => ({
      text,
    }));
    const { shown, turners } = textPageOf(t, entries, 100, {
      command: 'fight log',
      args: { step: values.step },
      page: values.page,
    });
    return {
      title: `📜 ${t('button-fight-log')}`,
      text: lines(...shown.map(({ text }) => text)),
      colour: COLOUR.fight,
      rows: [[...turners, nav(t, 'look')]],
      private: true,
    };
  },
});

const commands = [engarde, attack, act, heal, run, rest, log];

export const fightFeature: Feature<typeof commands> = {
  topic: 'fight',
  commands,
  remedies: {
    'in-fight': (context) => presentScreen(context),
    unarmed: ({ t }) => ({ rows: [[nav(t, 'engarde', undefined, 'primary')]] }),
    recovering: (context) =>
      offer(...only(raceOf(context.world, context.state.player)?.healing && 'heal', 'rest'))(context),
    'spell-unlearnt': offer('spellbook'),
  },
};
