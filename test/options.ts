import { OFFERED } from '../src/features/list.js';
import { visibleOptions } from '../src/game/command.js';

/** Every option of every command that can be typed, so that a new one is found by itself. */
export const EVERY_OPTION = OFFERED.flatMap((definition) =>
  visibleOptions(definition).map(([name, option]) => ({ definition, name, option })),
);

/** A likely value for an option, by its type. `given` has those that a caller must supply: a person, a file, a channel. */
export function likelyValue(option, suggested: { value: string | number }[], given) {
  const byType = { text: 'word', integer: Math.max(1, option.least ?? 1), boolean: true, ...given };
  return suggested[0]?.value ?? byType[option.type];
}
