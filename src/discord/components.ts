import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { COMMANDS } from '../features/list.js';
import type { ButtonOrigin } from '../game/request.js';
import { type Control, type Form, isMenu, MENU_LENGTH, type Menu, type Row } from '../screens/screen.js';
import { encodeControl, encodeOrigin, ID_LENGTH } from './custom-id.js';
import { labelOf, plain } from './markdown.js';

type MessageRow = APIActionRowComponent<APIComponentInMessageActionRow>;

const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;
const MOST = { rows: 5, buttons: 5, options: MENU_LENGTH };

function emojiOf({ command, emoji = COMMANDS.get(command)?.emoji }: Control): { name: string } | undefined {
  return emoji ? { name: emoji } : undefined;
}

function button(control: Control, prefix: string): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: control.style ? STYLES[control.style] : ButtonStyle.Secondary,
    custom_id: `${prefix}|${encodeControl(control)}`,
    label: labelOf(control.label, 80),
    emoji: emojiOf(control),
    disabled: control.disabled || undefined,
  };
}

function menu({ placeholder, options }: Menu, id: string): APIComponentInMessageActionRow[] {
  const byValue = new Map<string, APISelectMenuOption>();
  for (const control of options) {
    const value = encodeControl(control);
    if (control.disabled || value.length > ID_LENGTH || byValue.has(value)) continue;
    byValue.set(value, {
      value,
      label: labelOf(control.label, 100),
      description: control.detail ? plain(control.detail, 100) : undefined,
      emoji: emojiOf(control),
    });
  }
  const entries = [...byValue.values()].slice(0, MOST.options);
  return entries.length > 0
    ? [{ type: ComponentType.StringSelect, custom_id: id, placeholder: plain(placeholder, 150), options: entries }]
    : [];
}

/** Empty rows are left out, and so is a control whose arguments are too long for an id. */
export function componentsOf(rows: readonly Row[], origin: ButtonOrigin): MessageRow[] {
  let serial = 0;
  const prefix = (): string => encodeOrigin(serial++, origin);
  const result: MessageRow[] = [];
  for (const row of rows) {
    const components = isMenu(row)
      ? menu(row, prefix())
      : row.map((control) => button(control, prefix())).filter(({ custom_id }) => custom_id.length <= ID_LENGTH);
    for (let first = 0; first < components.length; first += MOST.buttons) {
      result.push({ type: ComponentType.ActionRow, components: components.slice(first, first + MOST.buttons) });
    }
  }
  return result.slice(0, MOST.rows);
}

export function modalOf(
  { title, questions, control }: Form,
  origin: ButtonOrigin,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: `${encodeOrigin(0, origin)}|${encodeControl(control)}`,
    title: labelOf(title, 45),
    components: questions.map(({ label, option, most, preset, isOptional }) => ({
      type: ComponentType.Label,
      label: labelOf(label, 45),
      component: {
        type: ComponentType.TextInput,
        custom_id: option,
        style: most > 200 ? TextInputStyle.Paragraph : TextInputStyle.Short,
        max_length: most,
        required: !isOptional,
        value: preset,
      },
    })),
  };
}
