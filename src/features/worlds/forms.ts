import { HAND_FACTOR, SLOT_FACTOR } from '../../engine/hero/player.js';
import { isCalled } from '../../engine/names.js';
import { refuse } from '../../engine/refusal.js';
import { find, type Named } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import {
  type Candidate,
  choice,
  hidden,
  line,
  optional,
  page,
  resolve,
  TYPED_LENGTH,
  toNumber,
} from '../../game/options/options.js';
import { candidates } from '../../game/options/things.js';
import type { Translator } from '../../i18n/catalogue.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { formScreen } from '../../screens/questions.js';
import { MENU_LENGTH, type Question, type Screen } from '../../screens/screen.js';
import { MOST } from '../../world/schema/values.js';
import {
  ADDITIONS,
  type Addition,
  additionFile,
  additionId,
  homesFor,
  LEAST,
  type Numbers,
  usualNumbers,
} from './additions.js';
import { takeAddOn } from './uploads.js';

const EMOJI: Readonly<Record<Addition, string>> = { monster: '👹', potion: '🧪', weapon: '🗡️', armour: '🧥' };
const LONGEST = { name: 60, description: 300, number: 7 };

function whatScreen({ t, world }: Context): Screen {
  return {
    title: `➕ ${t('addition-title', { world: world.name })}`,
    text: t('addition-what'),
    rows: [
      ADDITIONS.map((what) => ({ ...control('admin world add', t(`addition-${what}`), { what }), emoji: EMOJI[what] })),
      [nav(t, 'admin world add-ons')],
    ],
  };
}

function whereScreen({ t, world }: Context, what: Addition, wanted: number | undefined): Screen {
  const { section, homes } = homesFor(world, what);
  const { shown, turners } = pageOf(t, homes, MENU_LENGTH, {
    command: 'admin world add',
    args: { what },
    page: wanted,
  });
  const whereabouts = (id: string): Named | undefined =>
    section === 'people'
      ? [...world.places.values()].find(({ people }) => people.some((person) => person.id === id))
      : world.regions.get(find(world.places, id).region ?? '');
  const options = shown.map(({ id, name }) => ({
    ...control('admin world add', t.text(name), { what, where: id }),
    emoji: section === 'people' ? '🛒' : '📍',
    detail: t.text(whereabouts(id)?.name ?? {}),
  }));
  return {
    title: `${EMOJI[what]} ${t(`addition-${what}`)}`,
    text: t(`addition-in-${section}`),
    rows: [
      { placeholder: t('menu-which'), options },
      [...turners, { ...nav(t, 'admin world add'), label: t('button-cancel') }],
    ],
  };
}

const labelFor = (t: Translator, what: Addition, option: string): string =>
  t(`addition-asks-${option === 'power' ? what : option}`, { times: what === 'weapon' ? HAND_FACTOR : SLOT_FACTOR });

const what = choice('addition', ADDITIONS);

function homeCalled(context: Context, kind: Addition, typed: string): string {
  const here = (): Candidate[] => candidates(context, homesFor(context.world, kind).homes);
  return resolve(context, { here, missing: 'addition-no-home' }, typed);
}

const add = command({
  name: 'admin world add',
  kind: 'view',
  admin: true,
  options: { what: optional(what), where: hidden(line(TYPED_LENGTH)), page },
  run(context, { what: kind, where, page: wanted }): Screen {
    const { t, world } = context;
    if (!kind || !where) {
      return {
        ...(kind ? whereScreen(context, kind, wanted) : whatScreen(context)),
        colour: COLOUR.plain,
        private: true,
      };
    }
    const home = homeCalled(context, kind, where);
    const ask = (option: string, most: number): Question => ({ option, most, label: labelFor(t, kind, option) });
    const numbers = Object.entries(usualNumbers(world, kind, home));
    return formScreen(
      control('admin world fill', t(`addition-${kind}`), { what: kind, where: home }),
      ask('name', LONGEST.name),
      ...numbers.map(([option, usual]) => ({ ...ask(option, LONGEST.number), preset: String(usual) })),
      { ...ask('description', LONGEST.description), isOptional: true },
    );
  },
});

/** Read as text, so that a refusal can say which of the form's numbers is wrong. */
const number = optional(line(TYPED_LENGTH));

const fill = command({
  name: 'admin world fill',
  kind: 'act',
  admin: true,
  hidden: true,
  options: {
    what,
    where: line(TYPED_LENGTH),
    name: line(LONGEST.name),
    description: optional(line(LONGEST.description)),
    level: number,
    health: number,
    offence: number,
    price: number,
    power: number,
  },
  run(context, { what: kind, where, name, description, ...typed }): Screen {
    const { t, world } = context;
    const home = homeCalled(context, kind, where);
    const numbers = usualNumbers(world, kind, home);
    for (const option of Object.keys(numbers) as (keyof Numbers)[]) {
      const value = toNumber(typed[option] ?? '');
      const [least, most] = [LEAST[option], MOST];
      if (!(value >= least && value <= most))
        refuse('addition-bad-number', { field: labelFor(t, kind, option), least, most });
      numbers[option] = value;
    }
    const kin = candidates(context, (kind === 'monster' ? world.monsters : world.items).values());
    if (kin.some((other) => isCalled(other, name) && other.id !== additionId(world, kind, name)))
      refuse('addition-name-taken', { name });
    return takeAddOn(context, additionFile(world, kind, home, { name, description }, numbers), world.id);
  },
});

export const formCommands = [add, fill];
