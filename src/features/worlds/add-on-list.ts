import { addOnHeadings } from '../../db/add-ons.js';
import { eventsOn } from '../../db/events.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Warning } from '../../game/feature.js';
import { page } from '../../game/options/options.js';
import { bold, clip, time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, type Menu, only, paragraphs, type Screen } from '../../screens/screen.js';
import { bundledDigest } from '../../world/bundled.js';
import { faultReport } from './findings.js';

const PAGE_SIZE = 10;

/** Tells each admin once, for each release, that an add-on keeps a world from its upgrade. The list goes on saying so. */
export function heldBackWarnings({ t, server, services }: Context): Warning[] {
  return services.library.holdingBack(server.id).map(({ world }) => ({
    id: `held-back:${world}:${bundledDigest(world).slice(0, 8)}`,
    text: t('add-ons-hold-back-hint', { id: world }),
  }));
}

export const addOnList = command({
  name: 'admin world add-ons',
  emoji: '🧩',
  kind: 'view',
  admin: true,
  options: { page },
  run({ t, db, server, services }, values): Screen {
    const stored = addOnHeadings(db, server.id);
    const events = eventsOn(db, server.id);
    const shelved = events.filter(({ id }) => !stored.some((addOn) => addOn.id === id));
    const all = [...stored, ...shelved];
    const stateOf = (id: string): string | undefined => {
      const [event, addOn] = [events.find((each) => each.id === id), stored.find((each) => each.id === id)];
      if (event?.isRunning) return t('add-on-running', { when: time(event.endsAt ?? 0) });
      if (addOn?.isKeepsakes === false) return undefined;
      return t(event ? 'add-on-shelved' : 'add-on-keepsakes');
    };
    const { shown, turners } = pageOf(t, all, PAGE_SIZE, { command: 'admin world add-ons', page: values.page });
    const entries = shown.map(({ id, name, description, world }) =>
      lines(
        only(`🧩 ${bold(t.text(name))}`, world, stateOf(id)).join(' · '),
        clip(t.text(description), 80) || (t.text(name) !== id && id),
      ),
    );
    const menu = (placeholder: string, name: 'admin world download' | 'admin world remove', emoji: string): Menu => ({
      placeholder,
      options: shown.map(({ id, name: label }) => ({
        ...control(name, t.text(label), { world: id }),
        emoji,
        detail: id,
      })),
    });
    const [behind] = services.library.holdingBack(server.id);
    const report = behind && faultReport(t, behind.faults);
    return {
      title: `🧩 ${t('button-admin-world-add-ons')}`,
      text: paragraphs(
        behind && t('add-ons-hold-back', { id: behind.world }),
        report?.text,
        all.length > 0 ? lines(...entries) : t('add-ons-none'),
      ),
      file: report?.file,
      colour: behind ? COLOUR.fight : COLOUR.plain,
      rows: [
        [
          { ...nav(t, 'admin world add', undefined, 'primary'), emoji: '➕' },
          nav(t, 'admin event start'),
          ...turners,
          nav(t, 'world list'),
        ],
        menu(t('menu-add-on-download'), 'admin world download', '📎'),
        menu(t('menu-add-on-remove'), 'admin world remove', '🗑️'),
      ],
      private: true,
    };
  },
});
