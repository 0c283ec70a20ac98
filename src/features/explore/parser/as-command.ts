import { find } from '../../../engine/world.js';
import { visibleOptions } from '../../../game/command.js';
import type { Context } from '../../../game/context.js';
import { execute } from '../../../game/execute.js';
import type { Arguments } from '../../../game/request.js';
import type { Screen } from '../../../screens/screen.js';
import { phrase, type Words } from './meanings.js';

/** What a verb does with the rest of its sentence. */
export type Handler = (context: Context, words: Words) => Screen;

/** Leaves a verb to the command that does the same, with the words as its first option. */
export const asCommand =
  (name: string, args: Arguments = {}): Handler =>
  (context, words) => {
    const definition = find(context.services.commands, name);
    const [option] = visibleOptions(definition);
    return execute(context, definition, option && words.length > 0 ? { [option[0]]: phrase(context, words) } : args);
  };
