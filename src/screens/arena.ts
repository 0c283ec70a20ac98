import { monsterOf } from '../engine/battle/fighter.js';
import { monstersMet, QUEUE_LIMIT } from '../engine/fights/arena.js';
import { secondsToWait } from '../engine/hero/recovery.js';
import { find, type Monster } from '../engine/world.js';
import { bold } from '../i18n/markup.js';
import { COLOUR, control, nav } from './controls.js';
import { lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from './screen.js';
import { canHealNow, type View, type Wording } from './view.js';
import { entryText, vitals } from './wording.js';

/** A monster's level, kind, stats and special moves. */
export function monsterFacts({ t, world, isTerminal }: Wording, monster: Monster): string {
  const { level, kind, health, offence, defence, pattern } = monster;
  const moves = [...new Set(only(...pattern))].slice(0, 2).map((id) => t.text(find(world.moves, id).name));
  const kindName = world.kinds.get(kind)?.name;
  return only(
    only(t('level', { level }), kindName && t.text(kindName)).join(' · '),
    `❤️ ${health} ⚔️ ${offence} 🛡️ ${defence}`,
    moves.join(', '),
  ).join(isTerminal ? ' · ' : '\n');
}

/** Between fights, a hurt hero chooses between magic and the wait. */
export function arenaRows(view: View): Row[] {
  const { t, world, state, now } = view;
  const heal = canHealNow(view) || undefined;
  const { arena } = state.progress;
  const seconds = secondsToWait(state, now);
  const [next] = arena;
  const hasRoom = arena.length < QUEUE_LIMIT;
  return [
    only(
      next && !state.player.armed && nav(t, 'engarde', undefined, 'primary'),
      next &&
        control(
          'arena start',
          t(heal ? 'button-heal-attack' : 'button-arena-start', { monster: monsterOf(world, next).name }),
          { heal },
          'danger',
        ),
      heal && nav(t, 'heal'),
      seconds > 0 && control('rest', t('button-wait', { seconds })),
    ),
    only(
      hasRoom && world.arena && { ...nav(t, 'arena random'), emoji: '🎲' },
      nav(t, 'look'),
      next && nav(t, 'arena clear'),
    ),
  ];
}

export function arenaScreen(view: View, news = ''): Screen {
  const { t, world, state } = view;
  const queue = state.progress.arena.map((foe, index) => {
    const monster = monsterOf(world, foe);
    const heading = `${index + 1}. ${bold(t.text(monster.name))}`;
    const isDetailed = index === 0 || view.isTerminal;
    return isDetailed
      ? entryText(view, heading, monsterFacts(view, monster))
      : `${heading} · ${t('level', { level: monster.level })}`;
  });
  const met = queue.length < QUEUE_LIMIT ? monstersMet(world, state).slice(-MENU_LENGTH) : [];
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
