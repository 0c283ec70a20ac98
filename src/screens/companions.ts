import type { Kennel } from '../db/companions.js';
import { hasCue } from '../engine/battle/allies.js';
import { isHostile } from '../engine/battle/assault.js';
import type { Companion, Trick } from '../engine/companions/companion.js';
import { companionsAt } from '../engine/companions/taming.js';
import { raisedFlag } from '../engine/places/conversations.js';
import { find } from '../engine/world.js';
import { bold, faint } from '../i18n/markup.js';
import { control } from './controls.js';
import { circumstanceText, methodText } from './descriptions.js';
import { type Control, lines, only } from './screen.js';
import type { HeroWording, View, Wording } from './view.js';

/** The name that its owner gave it, or else its own. */
export function companionName({ t }: Wording, { id, name }: Companion, names: Kennel['names'] = {}): string {
  return (Object.hasOwn(names, id) && names[id]) || t.text(name);
}

/** What a trick waits for, and what it does. */
export function trickText(wording: Wording, { strength }: Companion, trick: Trick): string {
  const { t } = wording;
  const deeds = t.either(trick.do.map((it) => t(`cue-${it}`)));
  const cue = only(deeds && t('cue', { deeds }), circumstanceText(wording, trick.if)).join(', ');
  const does = only(
    trick.covers && t('trick-covers'),
    trick.echo && t('trick-echo'),
    trick.sweep && isHostile(trick) && t('method-sweep'),
    trick.strikes === 1 && t('skill-spell-blow'),
    methodText(wording, trick),
  ).join(', ');
  const facts = t.text(trick.description) || only(does, strength !== 100 && `(⚔️ ${strength}%)`).join(' ');
  return only(cue && `${cue}:`, facts).join(' ');
}

/** How a companion fights, worded from its data alone. */
export function routineText(wording: Wording, companion: Companion): string {
  const { t } = wording;
  const { tricks } = companion;
  let round = 0;
  const beats = tricks.map((trick) => {
    round += trick.rest + 1;
    const when =
      tricks.length === 1
        ? t(trick.if && round > 1 ? 'trick-at-most' : 'trick-every', { rounds: round })
        : t('round', { round });
    return `${when}${hasCue(trick) ? ',' : ':'} ${trickText(wording, companion, trick)}.`;
  });
  return only(...beats, tricks.length > 1 && t('trick-again')).join(' ');
}

/** The hint, once the hero has asked for it, and until then whom to ask. */
export function hintText({ t, world, state }: HeroWording, { id, hint }: Companion): string {
  const { name } = find(world.people, hint.from);
  if (state.progress.flags.includes(raisedFlag(hint.from, [id]))) return t('speech', { name, text: hint.say });
  const home = [...world.places.values()].find(({ people }) => people.some((person) => person.id === hint.from));
  return t('companion-ask', { name, place: home?.name ?? '?' });
}

/** The companions here that the player has yet to tame. */
export function wildAt({ world, state, kennel }: View): Companion[] {
  return companionsAt(world, state).filter(({ id }) => !kennel.tamed.includes(id));
}

export function approachControl({ t }: Wording, { id, name, emoji }: Companion): Control {
  return { ...control('companion approach', t('button-approach', { name }), { companion: id }), emoji };
}

/** What the companion at the hero's side has to say about this place. */
export function remarkText(view: View): string | undefined {
  const { t, world, state, kennel } = view;
  const companion = world.companions.get(kennel.called ?? '');
  const remark = companion && Object.hasOwn(companion.remarks, state.location) && companion.remarks[state.location];
  return remark
    ? `${companion.emoji} ${bold(companionName(view, companion, kennel.names))} · ${faint(t.text(remark))}`
    : undefined;
}

export function trustText({ t }: Wording, { taming }: Companion, trust: number): string {
  return t('companion-trust', { hearts: '🧡'.repeat(trust) + '🤍'.repeat(Math.max(0, taming.length - trust)) });
}

export function tamedText(wording: Wording, companion: Companion): string {
  return lines(
    companion.tamed && wording.t.text(companion.tamed),
    `${companion.emoji} ${routineText(wording, companion)}`,
  );
}
