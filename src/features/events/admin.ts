import { addOnHeadings, findAddOn } from '../../db/add-ons.js';
import { eventsOn, findEvent } from '../../db/events.js';
import { schedule } from '../../db/queue.js';
import { refuse } from '../../engine/refusal.js';
import type { WorldHeading } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { hidden, integer, optional, page, thing, yesNo } from '../../game/options/options.js';
import { worldCandidates } from '../../game/options/things.js';
import { channelLink, clip, time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { confirmationScreen } from '../../screens/questions.js';
import { lines, MENU_LENGTH, paragraphs, type Screen } from '../../screens/screen.js';
import { newsChannelOf } from '../news/store.js';
import { planAddition, planRetirement } from '../worlds/add-ons.js';
import { changesText, costsText } from '../worlds/costs.js';
import { sealsThePast } from '../worlds/new-version.js';
import { exampleEvents } from './examples.js';
import { finishersText } from './finishers.js';
import { ANNOUNCEMENT_JOB, endEvent, startEvent } from './lifecycle.js';
import { announcement } from './screens.js';

const HOUR_MS = 3_600_000;
const MOST_HOURS = 90 * 24;
const MOST_NAMED = 30;
const USUAL_HOURS = [3, 24, 72, 168];

/** What can be run: the server's events, the examples, and any add-on that is in play. */
function runnable({ db, server }: Context): WorldHeading[] {
  const inPlay = addOnHeadings(db, server.id).filter(({ isKeepsakes }) => !isKeepsakes);
  const all = [...eventsOn(db, server.id), ...exampleEvents(), ...inPlay];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

function isPermanent({ db, server }: Context, id: string): boolean {
  return findAddOn(db, server.id, id)?.isKeepsakes === false && !findEvent(db, server.id, id)?.isRunning;
}

function choiceScreen(context: Context, id: string | undefined, wanted?: number): Screen {
  const { t } = context;
  const all = runnable(context);
  const chosen = all.find((each) => each.id === id);
  const { shown, turners } = pageOf(t, all, MENU_LENGTH, { command: 'admin event start', page: wanted });
  const events = shown.map((each) => ({
    ...control('admin event start', t.text(each.name), { 'add-on': each.id }),
    detail: isPermanent(context, each.id) ? t('event-permanent') : clip(t.text(each.description), 100),
  }));
  const lengths = USUAL_HOURS.map((hours) => {
    const label = hours < 24 ? t('event-hours', { count: hours }) : t('event-days', { count: hours / 24 });
    return control('admin event start', label, { 'add-on': id, hours });
  });
  return {
    title: `🎪 ${chosen ? t.text(chosen.name) : t('button-admin-event-start')}`,
    text: chosen ? paragraphs(t.text(chosen.description), t('event-how-long')) : t('event-which'),
    colour: COLOUR.plain,
    rows: [
      chosen ? lengths : { placeholder: t('menu-which'), options: events },
      [...(chosen ? [] : turners), nav(t, 'admin world add-ons')],
    ],
    private: true,
  };
}

/** What it would cost the players if an add-on ended now. */
function retirementText(context: Context, id: string): string | undefined {
  const addOn = findAddOn(context.db, context.server.id, id);
  const plan = addOn && planRetirement(context, addOn);
  return plan && !('faults' in plan) ? costsText(context, plan, plan.keepsakes && plan.own) : undefined;
}

const start = command({
  name: 'admin event start',
  emoji: '🎪',
  kind: 'act',
  admin: true,
  options: {
    'add-on': optional(
      thing({ here: (context) => worldCandidates(context, runnable(context)), missing: 'no-such-event' }),
    ),
    hours: optional(integer(1, MOST_HOURS)),
    confirm: hidden(yesNo),
    page,
  },
  run(context, { 'add-on': id, hours, confirm, page: wanted }): Screen {
    const { t, db, server, now } = context;
    if (id === undefined || hours === undefined) return choiceScreen(context, id, wanted);
    const [stored, known] = [findAddOn(db, server.id, id), findEvent(db, server.id, id)];
    const source = stored?.isKeepsakes === false ? stored : (known ?? exampleEvents().find((each) => each.id === id));
    if (!source) refuse('no-such-event', { name: id });
    const file = { id, file: source.file, bytes: source.bytes };
    const plan = planAddition(context, file, source.world);
    const { overridden, dropped } = plan.comparison;
    const isForGood = isPermanent(context, id);
    if (!confirm && (isForGood || sealsThePast(plan) || overridden.length + dropped.length > 0)) {
      const text = isForGood
        ? paragraphs(t('event-of-permanent', { name: source.name }), retirementText(context, id))
        : paragraphs(t('event-question', { name: source.name }), changesText(context, plan), costsText(context, plan));
      const args = { 'add-on': id, hours, confirm: true };
      return confirmationScreen(t, {
        text,
        command: 'admin event start',
        args,
        back: 'admin world add-ons',
        emoji: '🎪',
      });
    }
    const event = startEvent(context, plan, file, now + hours * HOUR_MS);
    const facts = { name: event.name, when: time(event.endsAt ?? now) };
    if (known?.isRunning) return { note: t('event-moved', facts), private: true };
    const news = newsChannelOf(db, server.id);
    if (context.isTerminal || news?.status !== 'on') return { ...announcement(t, event), fresh: true };
    schedule(db, { serverId: server.id, name: ANNOUNCEMENT_JOB, key: id });
    return { note: t('event-started', { ...facts, channel: channelLink(news.channel) }), private: true };
  },
});

const running = ({ db, server }: Context) => eventsOn(db, server.id).filter(({ isRunning }) => isRunning);

const end = command({
  name: 'admin event end',
  emoji: '🏁',
  kind: 'act',
  admin: true,
  options: {
    'add-on': optional(
      thing({ here: (context) => worldCandidates(context, running(context)), missing: 'event-not-running' }),
    ),
    confirm: hidden(yesNo),
  },
  run(context, { 'add-on': named, confirm }): Screen {
    const { t } = context;
    const all = running(context).filter((each) => each.id === (named ?? each.id));
    const [event, another] = all;
    if (!event) refuse('event-none-running');
    if (another) {
      const options = all.map(({ id, name }) => control('admin event end', t.text(name), { 'add-on': id }));
      return { text: t('event-which-ends'), rows: [{ placeholder: t('menu-which'), options }], private: true };
    }
    const { id, name } = event;
    if ((context.request.click || named === undefined) && !confirm) {
      const args = { 'add-on': id, confirm: true };
      const text = paragraphs(
        t('event-end-question', { name }),
        finishersText(context, t, event, MOST_NAMED),
        retirementText(context, id),
      );
      return confirmationScreen(t, {
        text,
        command: 'admin event end',
        args,
        back: 'admin world add-ons',
        emoji: '🏁',
      });
    }
    const costs = retirementText(context, id);
    const isRetired = endEvent(context, event) !== undefined;
    const finishers = finishersText(context, t, { ...event, isRunning: false }, MOST_NAMED);
    return {
      note: lines(t('event-ended', { name }), finishers, !isRetired && t('event-needed', { name })),
      text: costs,
      rows: [[nav(t, 'admin world add-ons')]],
      private: true,
    };
  },
});

export const eventCommands = [start, end];
