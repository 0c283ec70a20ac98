import { heroIn, monsterIn, monsterOf } from '../engine/battle/fighter.js';
import { tamingIn } from '../engine/companions/taming.js';
import type { GameEvent } from '../engine/events.js';
import { placeOf } from '../engine/places/surroundings.js';
import { find } from '../engine/world.js';
import { bold } from '../i18n/markup.js';
import { arenaRows } from './arena.js';
import type { Choosing } from './battle/controls.js';
import type { BattleView } from './battle/log.js';
import { fighterName, recap, worstHurt } from './battle/log.js';
import { battleScreen } from './battle/screen.js';
import { hintText, tamedText, trustText } from './companions.js';
import { COLOUR, control, nav } from './controls.js';
import { narrate } from './narration.js';
import { asideScreen } from './place.js';
import { portraitOf } from './portraits.js';
import { lines, only, type Screen, withLastRow } from './screen.js';
import type { View } from './view.js';

export type Fought = Extract<GameEvent, { type: 'fought' }>;

export function foughtIn(events: readonly GameEvent[]): Fought | undefined {
  return events.find((event) => event.type === 'fought');
}

/** A hero's own fight, from its first blow to its spoils. */
export function fightScreen(view: View, events: readonly GameEvent[], aim?: string): Screen {
  const { t, world, isTerminal, state, kennel } = view;
  const { log = [], ended } = foughtIn(events) ?? {};
  const battle = (ended ?? state.fight)?.battle;
  if (!battle) throw new Error('There is no fight to show');
  const shown: BattleView = { t, world, isTerminal, battle, log, names: [state.player.name], kennels: [kennel] };
  const taming = tamingIn(world, battle);
  const [hero, monster] = [heroIn(battle), monsterIn(battle)];
  const names = { hero: state.player.name, monster: fighterName(shown, monster) };
  const { text: round, isCut } = recap(shown);
  const wholeLog = only(isCut && { ...nav(t, 'fight log', { step: view.step }), spare: true });
  const portrait = portraitOf(view, monsterOf(world, monster.foe));
  const news = narrate(
    view,
    events.filter(({ type }) => type !== 'sent'),
  );

  if (!ended) {
    const usable = Object.entries(state.player.inventory).filter(([id]) => find(world.items, id).effects.length > 0);
    const auto = { ...control('attack', t('button-auto'), { auto: true }), emoji: '⏩', spare: true };
    const choosing: Choosing = {
      call: (order) => ({ command: 'fight act', args: { order } }),
      pouch: Object.fromEntries(usable),
      aim,
      isUnadvised: taming !== undefined,
      last: only(!taming && auto, ...wholeLog, nav(t, 'flee')),
    };
    const before = taming && battle.round === 1 ? t('companion-approach') : undefined;
    const after = lines(
      news,
      hero.offence <= monster.defence && t('fight-futile'),
      taming && lines(hintText(view, taming.companion), trustText(view, taming.companion, taming.trust)),
    );
    const title = `${taming?.companion.emoji ?? '⚔️'} ${t('fight-title', { round: battle.round, ...names })}`;
    return { ...battleScreen(shown, choosing, { before, round, after }), title, portrait };
  }

  const won = ended.outcome === 'tamed' ? taming?.companion : undefined;
  const welcome =
    won && (won.id === kennel.called ? nav(t, 'companion christen') : nav(t, 'companion call', { companion: won.id }));
  const after = asideScreen(view, '', { first: only(welcome) });
  const hasNext = ended.arena && ended.outcome === 'victory' && state.progress.arena.length > 0;
  const verdict = t(`fight-${ended.outcome}`, { place: placeOf(world, state).name, ...names });
  return {
    title: t(`fight-${ended.outcome}-title`, names),
    text: won ? round : battleScreen(shown, undefined, { round }).text,
    fields: [
      {
        name: t('field-outcome'),
        text: lines(bold(verdict), won && tamedText(view, won), ended.outcome === 'defeat' && worstHurt(shown), news),
      },
      ...(hasNext ? [] : (after.fields ?? [])),
    ],
    portrait,
    footer: after.footer,
    colour: won || ended.outcome === 'victory' ? COLOUR.victory : COLOUR.defeat,
    rows: withLastRow(hasNext ? { rows: arenaRows(view) } : after, wholeLog),
  };
}
