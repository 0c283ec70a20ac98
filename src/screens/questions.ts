import type { Translator } from '../i18n/catalogue.js';
import { COLOUR, control } from './controls.js';
import type { Control, ControlArgs, Form, Screen } from './screen.js';

interface Deletion {
  readonly text: string;
  /** What goes ahead. */
  readonly command: string;
  readonly args: ControlArgs;
  /** The command that Cancel leads to. */
  readonly back: string;
}

/** Asks before something is deleted for good. */
export function confirmationScreen(t: Translator, { text, command, args, back }: Deletion): Screen {
  const confirm = { ...control(command, t('button-confirm'), args, 'danger'), emoji: '🗑️' };
  const cancel = { command: back, label: t('button-cancel'), emoji: '✖️' };
  return { text, colour: COLOUR.fight, rows: [[cancel, confirm]], private: true };
}

/** A form whose answers fill in a control's other options. The control's label is its title. */
export function formScreen(submit: Control, ...questions: Form['questions']): Screen {
  return { form: { title: submit.label, questions, control: submit } };
}
