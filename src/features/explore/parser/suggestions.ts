import { isSlipFor } from '../../../engine/names.js';
import { everyAction } from '../../../engine/places/actions.js';
import type { Context } from '../../../game/context.js';
import { translator } from '../../../i18n/catalogue.js';
import { isStory } from '../../../screens/view.js';
import { STOCK_VERBS } from '../../../world/words.js';

/** The world's own verbs, but for those that only a secret answers to. */
function ownWords({ t, world }: Context): string[] {
  const open = new Set(everyAction(world).flatMap(({ verb, secret }) => (secret ? [] : verb)));
  return [...world.verbs.values()].flatMap(({ id, name, synonyms }) =>
    open.has(id) ? [t.text(name), ...synonyms] : [],
  );
}

/** Only a terminal takes a command's name as a sentence, and a story has no use for the RPG's. */
function commandWords({ isTerminal, world, services }: Context): string[] {
  const commands = isTerminal && !isStory(world) ? [...services.commands.values()] : [];
  return commands.flatMap(({ name, hidden }) => (hidden ? [] : name.split(' ', 1)));
}

/** The verb that an unknown word is likely to be a slip for, if there is one. */
export function verbMeant(context: Context, typed: string): string | undefined {
  const t = translator(context.t.language);
  const stock = STOCK_VERBS.flatMap((verb) => t(`words-${verb}`).split(', '));
  return [...ownWords(context), ...commandWords(context), ...stock].find((word) => isSlipFor(word, typed));
}
