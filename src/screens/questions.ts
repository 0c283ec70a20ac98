import type { Translator } from '../i18n/catalogue.js';
import { COLOUR } from './controls.js';
import type { Call, CommandName, Control, Form, Screen } from './screen.js';

/** The call is what goes ahead, and `back` is where Cancel leads. */
type Warning = Call & { readonly text: string; readonly back: CommandName; readonly emoji?: string };

/** Asks before something is lost, or cannot be taken back. */
export function confirmationScreen(t: Translator, { text, command, args, back, emoji = '🗑️' }: Warning): Screen {
  const confirm: Control = { command, args, label: t('button-confirm'), style: 'danger', emoji };
  const cancel = { command: back, label: t('button-cancel'), emoji: '✖️' };
  return { text, colour: COLOUR.fight, rows: [[cancel, confirm]], private: true };
}

/** A form whose answers fill in a control's other options. The control's label is its title. */
export function formScreen(submit: Control, ...questions: Form['questions']): Screen {
  return { form: { title: submit.label, questions, control: submit } };
}
