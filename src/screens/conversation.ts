import { read } from '../engine/places/conditions.js';
import { isChoiceOf, openQuestion, wasRaised } from '../engine/places/conversations.js';
import type { Action } from '../engine/places/geography.js';
import { merchantsAt, placeOf } from '../engine/places/surroundings.js';
import { offersOf, unpaidQuests } from '../engine/quests/quests.js';
import type { Person, Text } from '../engine/world.js';
import { faint } from '../i18n/markup.js';
import { actionControls } from './actions.js';
import { COLOUR, nav, questControl } from './controls.js';
import { asideScreen } from './place.js';
import { portraitOf } from './portraits.js';
import { type Control, MENU_LENGTH, only, paragraphs, type Screen } from './screen.js';
import { isClassic, told, type View } from './view.js';

const BUTTONS_IN_ROW = 5;

function questControls({ t, world, state }: View, person: Person): Control[] {
  const owed = unpaidQuests(world, state.player).filter(({ giver }) => giver === person.id);
  return [
    ...owed.map((quest) => questControl(t, 'reward', quest)),
    ...offersOf(world, state, [person]).map((quest) => questControl(t, 'begin', quest)),
  ];
}

/** A person's words, with what the hero can say next. Choices that wait come first; otherwise, what is new. */
export function conversationScreen(view: View, person: Person, words: string, topic?: Text): Screen {
  const { t, world, state } = view;
  const question = openQuestion(state, person);
  const topics = (test: (action: Action) => boolean): Control[] =>
    actionControls(view, (action) => action.topic !== undefined && action.objects[0] === person.id && test(action));
  const choices = topics((action) => question !== undefined && isChoiceOf(question, action));
  const isOpening = (action: Action): boolean => action.topic?.path.length === 1;
  const fresh = [...questControls(view, person), ...topics((action) => isOpening(action) && !wasRaised(state, action))];
  const heard = topics((action) => isOpening(action) && wasRaised(state, action));
  const buttons = (choices.length > 0 ? choices : fresh).slice(0, BUTTONS_IN_ROW);
  const others = [...choices, ...fresh, ...heard].filter((other) => !buttons.includes(other)).slice(0, MENU_LENGTH);
  const place = placeOf(world, state);
  const rows = [
    buttons,
    { placeholder: t('menu-ask') || t.text(person.name), options: others },
    only(merchantsAt(world, state).includes(person) && nav(t, 'shop'), {
      ...nav(t, 'look'),
      label: t.text(place.name),
    }),
  ];
  const colour = world.regions.get(place.region ?? '')?.colour ?? COLOUR.plain;
  if (isClassic(world)) return { text: words, rows, colour };
  const text = paragraphs(topic && faint(t.text(topic)), words);
  return { title: `💬 ${t.text(person.name)}`, text, rows, colour, portrait: portraitOf(view, person) };
}

/** What a person says on being spoken to. One who has asked a question asks it again. */
export function talkScreen(view: View, person: Person): Screen {
  const { t, world, state } = view;
  const prose = openQuestion(state, person)?.say ?? person.talk;
  const words = told(view, read(state, prose) ?? person.description) || t('silence');
  if (person.topics.length > 0) return conversationScreen(view, person, words);
  const first = questControls(view, person);
  if (isClassic(world)) return asideScreen(view, words, { first });
  return {
    ...asideScreen(view, t('speech', { name: person.name, text: words }), { first }),
    portrait: portraitOf(view, person),
  };
}
