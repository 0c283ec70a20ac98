import { keepsakes } from '../../engine/descent/bones.js';
import { isUseless } from '../../engine/descent/deals.js';
import { BONES, type Rank } from '../../engine/descent/dungeon.js';
import { dealsBehind, guardianAhead, isRank } from '../../engine/descent/rooms.js';
import { choicesIn } from '../../engine/descent/run.js';
import type { Skirmish } from '../../engine/descent/state.js';
import { type Deal, type Door, descentOf, ruleOf, type Stall } from '../../engine/descent/state.js';
import { stratumAt } from '../../engine/descent/strata.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import type { Choosing } from '../../screens/battle/controls.js';
import { battleScreen } from '../../screens/battle/screen.js';
import { COLOUR, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import {
  battleViewOf,
  choiceControl,
  DOOR_EMOJI,
  dealBrief,
  dealHeading,
  dealText,
  heroText,
  quirkText,
  type RunView,
  ruleText,
  runFooter,
  stratumText,
  takenText,
} from './wording.js';

export function doorName({ t, world }: Wording, { kind, id = '' }: Door): string {
  if (kind === 'rest' || kind === 'pedlar') return t(`door-${kind}`);
  return t.text((kind === 'event' ? find(world.events, id) : find(world.encounters, id)).name);
}

function prizeText({ t, world, run }: RunView, rank: Rank, quirk = ''): string {
  if (run.floor !== undefined || run.trail.length + 1 === run.rooms) return '';
  const { gain, offers } = descentOf(world).prizes[rank];
  const obols = (gain?.obols ?? 0) + (world.quirks.get(quirk)?.afterFight?.obols ?? 0);
  const signs = offers.flatMap((offer) =>
    (['relic', 'spell', 'skill', 'item'] as const)
      .filter((kind) => offer[kind])
      .map((kind) => only(t(`door-gift-${kind}`), offer.relic && offer.relic > 1 && 'I'.repeat(offer.relic)).join(' ')),
  );
  return only(signs.length > 0 && t('door-prize', { signs: signs.join(', ') }), obols > 0 && `👛 +${obols}`).join(
    ' · ',
  );
}

function doorEmoji({ kind, id }: Door): string {
  return id === BONES ? '🦴' : DOOR_EMOJI[kind];
}

function dealsOnShow({ world, run }: RunView, kind: Stall['kind'], deals: readonly Deal[]): Deal[] {
  return deals.filter((offer) => kind !== 'pedlar' || !isUseless(world, run.hero, offer));
}

function bonesText(view: RunView): string {
  const { t, world, run } = view;
  const gifts = run.bones ? keepsakes(world, run.bones, run.hero) : [];
  const signs = gifts.map((gift) => dealBrief(view, run.hero, gift)).join(', ');
  return lines(t('door-bones'), signs ? t('door-prize', { signs }) : prizeText(view, 'elite'));
}

function doorText(view: RunView, door: Door): string {
  const { t, world, run } = view;
  const { kind, id = '', stray, quirk } = door;
  const name = `${doorEmoji(door)} ${bold(doorName(view, door))}`;
  if (!isRank(kind)) {
    const briefs = dealsOnShow(view, kind, dealsBehind(view, run, door)).map((offer) =>
      dealBrief(view, run.hero, offer),
    );
    return lines(`${name} · ${t(`door-${kind}-promise`)}`, ...briefs.map((brief) => brief && `• ${brief}`));
  }
  return lines(
    `${name} · ${t(`door-${kind}`)}`,
    t.text(find(world.encounters, id).description),
    stray && t('door-stray', { name: find(world.monsters, stray).name }),
    quirkText(view, quirk),
    id === BONES ? bonesText(view) : prizeText(view, kind, quirk),
  );
}

/** A stratum's story is told on coming into it, and its rule at every door. */
function placeText(view: RunView): string {
  const { t, world, run } = view;
  const room = run.trail.length;
  const stratum = stratumAt(world, run, room);
  const isNew = room === 0 || stratum !== stratumAt(world, run, room - 1);
  return lines(stratumText(view, stratum), isNew && stratum && faint(t.text(stratum.text)));
}

function doorsScreen(view: RunView, doors: readonly Door[]): Screen {
  const { t, world, run } = view;
  const ahead = guardianAhead(view, run);
  const isFar = ahead && ahead.room > run.trail.length;
  return {
    title: `🕯️ ${t(doors.length > 1 ? 'descent-doors-title' : 'descent-door-title')}`,
    text: paragraphs(
      run.trail.length === 0 && ruleText(view, ruleOf(world, run)),
      takenText(view),
      placeText(view),
      lines(
        heroText(view),
        isFar &&
          faint(`👑 ${t('descent-ahead', { room: ahead.room + 1, name: find(world.encounters, ahead.id).name })}`),
      ),
      ...doors.map((door) => doorText(view, door)),
    ),
    footer: runFooter(view),
    colour: COLOUR.plain,
    rows: [
      doors.map((door, index) => choiceControl(view, index, doorEmoji(door), doorName(view, door))),
      [nav(t, 'descent study', { run: view.id })],
    ],
  };
}

/** Spoils, a camp, a pedlar or an event: a few deals, each with its whole price. */
function stallScreen(view: RunView, { kind, id, deals: all }: Stall): Screen {
  const { t, world, run } = view;
  const deals = dealsOnShow(view, kind, all);
  const choices = choicesIn(world, run);
  const isSpoils = kind === 'spoils';
  const offers = deals.map((offer) => {
    const { emoji, name } = dealHeading(view, run.hero, offer);
    const index = choices.findIndex((choice) => choice.kind === 'deal' && choice.deal === offer);
    return choiceControl(view, index, emoji, name);
  });
  return {
    title: isSpoils ? `🎁 ${t('descent-spoils-title')}` : `${DOOR_EMOJI[kind]} ${doorName(view, { kind, id })}`,
    text: paragraphs(
      lines(isSpoils && id === BONES && t('descent-rested'), takenText(view), heroText(view)),
      kind === 'event' ? t.text(find(world.events, id ?? '').text) : t(`descent-${kind}-text`),
      ...deals.map((offer) => dealText(view, run.hero, offer)),
    ),
    footer: runFooter(view, run.trail.length + Number(!isSpoils)),
    colour: isSpoils ? COLOUR.victory : COLOUR.goods,
    rows: [
      offers,
      [nav(t, 'descent study', { run: view.id }), choiceControl(view, choices.length - 1, '🚶', t('button-walk-on'))],
    ],
  };
}

function skirmishScreen(view: RunView, fight: Skirmish, aim?: string): Screen {
  const { t, world, run, id } = view;
  const { round } = fight.battle;
  const { name, description, rank } = find(world.encounters, fight.encounter);
  const choosing: Choosing = {
    call: (order) => ({ command: 'descent act', args: { run: id, order } }),
    pouch: run.hero.pouch,
    aim,
    isUnadvised: true,
    last: [nav(t, 'descent study', { run: id })],
  };
  const before = lines(takenText(view), ...(round === 1 ? [t.text(description), quirkText(view, fight.quirk)] : []));
  return {
    ...battleScreen(battleViewOf(view, fight), choosing, { before }),
    title: `${doorEmoji({ kind: rank, id: fight.encounter })} ${t('descent-fight-title', { name, round })}`,
    footer: runFooter(view),
  };
}

/** Wherever a run stands, unless it is over. */
export function stageScreen(view: RunView, aim?: string): Screen | undefined {
  const { stage } = view.run;
  if (stage.kind === 'over') return undefined;
  if (stage.kind === 'fight') return skirmishScreen(view, stage, aim);
  return stage.kind === 'doors' ? doorsScreen(view, stage.doors) : stallScreen(view, stage);
}
