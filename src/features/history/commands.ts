import type { Entry } from '../../db/ledger.js';
import { SAVES_KEPT, type Save, savesOf, stateIn, storeSave } from '../../db/saves.js';
import { entryAt, pastSteps, readSnapshot, type Snapshot } from '../../db/snapshots.js';
import type { Arrival } from '../../engine/goods/transfer.js';
import { type Facts, Refusal, refuse } from '../../engine/refusal.js';
import { UnknownId } from '../../engine/world.js';
import { command } from '../../game/command.js';
import { type Context, NAME_LENGTH } from '../../game/context.js';
import { type Candidate, hidden, line, thing, yesNo } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { presentScreen } from '../../game/present.js';
import { ensureUndoOn } from '../../game/refusals/switches.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { summarise } from '../../screens/narration.js';
import { formScreen } from '../../screens/questions.js';
import { lines, only, type Screen, withLastRow } from '../../screens/screen.js';
import type { View } from '../../screens/view.js';
import { age, entryText, rewardList } from '../../screens/wording.js';

function sealFacts(context: Context, { reason, partnerId, at }: Entry): Facts {
  const partner = context.partnerName(partnerId);
  return { transfer: only(context.t(`reason-${reason}`), partner && `(${partner})`).join(' '), when: time(at) };
}

/** A step in a few words. One that is too damaged to read is still known by its reason. */
export function describeStep(context: Context, step: number): string {
  const { t, db, hero } = context;
  try {
    const snapshot = readSnapshot(db, hero, step);
    return snapshot ? summarise(viewOf(context, snapshot), snapshot.reason, snapshot.events) : '';
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof UnknownId)) throw error;
    return t(`reason-${entryAt(db, hero, step)?.reason}`);
  }
}

/** The hero's game as it was at a step. */
export function viewOf(context: Context, { state, at, step }: Snapshot): View {
  const { t, world, isTerminal, today } = context;
  return { t, world, isTerminal, today, state, step, now: at, canUndo: false, kennel: context.view.kennel };
}

function restoredScreen(context: Context, news: string, arrived: Required<Arrival>): Screen {
  const { t, db, hero } = context;
  const kept = rewardList(context, arrived, arrived.experience);
  const screen = presentScreen(context);
  const canRedo = entryAt(db, hero, hero.step + 1) !== undefined;
  const buttons = only(context.view.canUndo && nav(t, 'undo'), canRedo && nav(t, 'redo'));
  return {
    ...screen,
    note: lines(news, kept.length > 0 && t('came-along', { goods: kept.join(', ') })),
    rows: withLastRow(screen, buttons),
  };
}

const undo = command({
  name: 'undo',
  emoji: '↩️',
  kind: 'move',
  options: {},
  run(context): Screen {
    const { t, db, hero } = context;
    ensureUndoOn(context);
    const seal = hero.step > 0 && hero.step <= hero.sealedStep ? entryAt(db, hero, hero.sealedStep) : undefined;
    if (seal) refuse('undo-sealed', sealFacts(context, seal));
    const isKept = hero.step > hero.sealedStep && pastSteps(db, hero).includes(hero.step - 1);
    const past = (isKept && readSnapshot(db, hero, hero.step - 1)) || refuse('nothing-to-undo');
    const move = describeStep(context, hero.step);
    return restoredScreen(context, t('undone', { move }), context.custody.rewind(hero, 'undo', past));
  },
});

const redo = command({
  name: 'redo',
  emoji: '↪️',
  kind: 'move',
  options: {},
  run(context): Screen {
    const { t, db, hero } = context;
    ensureUndoOn(context);
    const future = readSnapshot(db, hero, hero.step + 1) ?? refuse('nothing-to-redo');
    const arrived = context.custody.rewind(hero, 'redo', future);
    return restoredScreen(context, t('redone', { move: describeStep(context, hero.step) }), arrived);
  },
});

function describeSave(
  { t, world, now }: Context,
  { name, level, location, at, sealedBy }: Save,
): [heading: string, details: string] {
  const place = t.text(world.places.get(location)?.name ?? location);
  return [`${sealedBy ? '🔒 ' : ''}${name}`, [t('level', { level }), place, age(t, now - at)].join(' · ')];
}

function saveCandidates(context: Context): Candidate[] {
  return savesOf(context.db, context.hero)
    .reverse()
    .map((save) => ({ id: save.name, names: [save.name], label: () => describeSave(context, save).join(' · ') }));
}

const storedSave = thing({ here: saveCandidates, missing: 'no-such-save' });

const save = command({
  name: 'save',
  kind: 'act',
  options: { name: { ...line(NAME_LENGTH), suggest: storedSave.suggest } },
  run(context, { name }): Screen {
    const { t, db, hero, now } = context;
    ensureUndoOn(context);
    const replaced = storeSave(db, hero, name, context.state, now);
    return {
      ...savesScreen(context),
      note: only(t('saved', { name }), replaced && t('save-replaced', { name: replaced.name })).join(' '),
    };
  },
});

const unsealedSave = suggestingOnly(storedSave, ({ db, hero }: Context) => {
  const saves = savesOf(db, hero);
  return (id) => saves.some(({ name, sealedBy }) => name === id && sealedBy === null);
});

const load = command({
  name: 'load',
  emoji: '💾',
  kind: 'move',
  options: { name: unsealedSave },
  run(context, { name }): Screen {
    const { t, db, hero } = context;
    ensureUndoOn(context);
    const stored = savesOf(db, hero).find((candidate) => candidate.name === name) ?? refuse('no-such-save', { name });
    const { sealedBy: reason, sealedAt, partnerId } = stored;
    if (reason !== null)
      refuse('save-sealed', { name, ...sealFacts(context, { reason, partnerId, at: sealedAt ?? stored.at }) });
    const arrived = context.custody.load(hero, { ...stored, state: stateIn(stored, hero) });
    return restoredScreen(context, t('loaded', { name }), arrived);
  },
});

function savesScreen(context: Context): Screen {
  const { t, db, hero } = context;
  const saves = savesOf(db, hero).reverse();
  const options = saves
    .filter(({ sealedBy }) => !sealedBy)
    .map((stored) => ({
      ...control('load', stored.name, { name: stored.name }),
      detail: describeSave(context, stored)[1],
    }));
  return {
    title: `💾 ${t('saves-title', { count: saves.length, most: SAVES_KEPT })}`,
    text: lines(...saves.map((stored) => entryText(context, ...describeSave(context, stored)))) || t('saves-none'),
    colour: COLOUR.history,
    rows: [
      { placeholder: t('menu-load'), options },
      [{ ...nav(t, 'saves', { ask: true }), label: t('button-save') }, ...navRow(t, 'look')],
    ],
  };
}

const saves = command({
  name: 'saves',
  emoji: '💾',
  kind: 'view',
  hidden: true,
  options: { ask: hidden(yesNo) },
  run(context, { ask }): Screen {
    const { t } = context;
    if (!ask) return savesScreen(context);
    return formScreen(control('save', t('button-save')), {
      label: t('option-save-name'),
      option: 'name',
      most: NAME_LENGTH,
    });
  },
});

export const historyCommands = [undo, redo, save, load, saves];
