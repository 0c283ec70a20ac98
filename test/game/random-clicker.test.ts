import { describe, expect, it } from 'vitest';
import { modalOf } from '../../src/discord/components.js';
import { diceFor } from '../../src/engine/rolls.js';
import { COMMANDS } from '../../src/features/list.js';
import { LANGUAGES } from '../../src/i18n/catalogue.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { clickIds, Server } from '../players.js';
import { checkModal } from '../stand-in/index.js';

const world = bundledWorld('arcanum');

/** As long as a name may be, and twice as long once it is escaped. */
const LONG_NAMES = ['*_~`|'.repeat(7).slice(0, 32), 'Щ'.repeat(31).concat('\\'), `<@1>[${'🐉'.repeat(13)}]`];

/** What cannot be started by a click, typed now and then so that its buttons get pressed too. */
const TYPED = [
  (other) => ['trade open', { player: other }],
  (other) => ['duel', { player: other, stake: 5 }],
  (other) => ['nim start', { opponent: other, limit: 20, heap: 200 }],
  (other) => ['message', { player: other, text: '\\'.repeat(1000) }],
  (other) => ['give', { player: other, gold: 1 }],
  () => ['market sell', { item: 'healing-potion', price: 3 }],
  () => ['hero delete'],
  () => ['look'],
  () => ['look'],
];

describe.each(LANGUAGES)('a random clicker in %s', (language) => {
  it('meets no dead end, no error and no payload that Discord would refuse in 3,000 clicks', () => {
    const dice = diceFor(8, language, 0);
    const server = new Server();
    const players = LONG_NAMES.map((name) => Object.assign(server.join(name), { locale: language }));
    const screens = players.map((player) => [player.try('look')]);
    const pressed = new Set();
    let shared;
    for (let click = 0; click < 3000; click++) {
      const who = dice.between(0, 2);
      const player = players[who];
      const recent = screens[who];
      server.wait(dice.between(0, 8000));
      // Mostly the newest screen, but also an old one, or one that the whole channel shares.
      const source = dice.pick([
        recent[0],
        recent[0],
        recent[0],
        recent[0],
        recent[0],
        dice.pick(recent),
        shared ?? recent[0],
        shared ?? recent[0],
      ]);
      const { id } = dice.pick(clickIds(source.payload));
      const isTyped = dice.between(1, 30) === 1;
      // Changing the language would leave this one untested.
      if (/\|settings\|\w/.test(id)) continue;
      let reply = isTyped ? player.try(...dice.pick(TYPED)(players[(who + 1) % 3])) : player.press(id);
      if (reply.screen.form) {
        const modal = modalOf(reply.screen.form, reply);
        expect(checkModal(modal)).toEqual([]);
        reply = player.press(
          modal.custom_id,
          Object.fromEntries(
            reply.screen.form.questions.map(({ option }) => [option, dice.pick(['7', LONG_NAMES[0]])]),
          ),
        );
      }
      if (!isTyped && !reply.refusal) pressed.add(id.split('|')[3]);
      if (click % 100 === 0 && player.state)
        server.admin.try('admin grant', { player, item: dice.pick([...world.items.keys()]), gold: 50 });

      expect(reply.refusal).not.toBeOneOf(['unexpected', 'no-such-command', 'option-missing', 'world-changed']);
      expect(clickIds(reply.payload), `controls lost from ${reply.text}`).toHaveLength(
        reply.controls.filter(({ disabled }) => !disabled).length,
      );
      if (clickIds(reply.payload).length > 0) {
        recent.unshift(reply);
        recent.length = Math.min(recent.length, 6);
        if (reply.screen.shared) shared = reply;
      } else {
        // Only a private note, which leaves the screen before it in place, or the end of a shared game may have no buttons.
        expect(reply.screen.private || reply.screen.shared).toBe(true);
      }
      if (reply.screen.shared && dice.between(1, 4) === 1) recent.unshift(player.try('look'));
    }
    server.expectBalanced();
    expect([...pressed].every((name) => COMMANDS.has(name))).toBe(true);
    expect(pressed.size).toBeGreaterThan(45);
  });
});
