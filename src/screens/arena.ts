import { monsterOf } from '../engine/battle/fighter.js';
import { monstersMet, QUEUE_LIMIT } from '../engine/fights/arena.js';
import { raceOf } from '../engine/hero/player.js';
import { secondsToWait } from '../engine/hero/recovery.js';
import { find, type Monster } from '../engine/world.js';
import { bold } from '../i18n/markup.js';
import { COLOUR, control, nav } from './controls.js';
import { lines, only, paragraphs, type Row, type Screen } from './screen.js';
import type { View, Wording } from './view.js';
import { vitals } from './wording.js';

/** A monster's level, kind, stats and special moves on one line. */
export function monsterFacts({ t, world }: Wording, monster: Monster): string {
  const { level, kind, health, offence, defence, pattern } = monster;
  const moves = [...new Set(only(...pattern))].slice(0, 2).map((id) => t.text(find(world.moves, id).name));
  const kindName = world.kinds.get(kind)?.name;
  return only(
    t('level', { level }),
    kindName && t.text(kindName),
    `❤️ ${health} ⚔️ ${offence} 🛡️ ${defence}`,
    moves.join(', '),
  ).join(' · ');
}

/** Between fights, a hurt hero chooses between magic and the wait. */
export function arenaRows({ t, world, state, now }: View): Row[] {
  const { arena } = state.progress;
  const seconds = secondsToWait(state, now);
  const [next] = arena;
  const hasRoom = arena.length < QUEUE_LIMIT;
  return [
    only(
      seconds > 0 && raceOf(world, state.player)?.healing && nav(t, 'heal', undefined, 'success'),
      seconds > 0 && control('rest', t('button-wait', { seconds })),
      next && !state.player.armed && nav(t, 'engarde', undefined, 'primary'),
      next &&
        control('arena start', t('button-arena-start', { monster: monsterOf(world, next).name }), undefined, 'danger'),
    ),
    only(
      hasRoom && world.arena && { ...nav(t, 'arena random'), emoji: '🎲' },
      next && nav(t, 'arena clear'),
      nav(t, 'look'),
    ),
  ];
}

export function arenaScreen(view: View, news = ''): Screen {
  const { t, world, state } = view;
  const queue = state.progress.arena.map((foe, index) => {
    const monster = monsterOf(world, foe);
    return `${index + 1}. ${bold(t.text(monster.name))} · ${monsterFacts(view, monster)}`;
  });
  const met = queue.length < QUEUE_LIMIT ? monstersMet(world, state).slice(-25) : [];
  const options = met.map(({ id, name, level }) => ({
    ...control('arena add', t.text(name), { monster: id }),
    detail: t('level', { level }),
  }));
  return {
    title: `🏟️ ${t('arena-title', { count: queue.length, limit: QUEUE_LIMIT })}`,
    text: paragraphs(news, lines(...queue) || t('arena-empty')),
    footer: vitals(view, state),
    colour: COLOUR.fight,
    rows: [...arenaRows(view), { placeholder: t('menu-arena'), options }],
  };
}
