import { claimUse } from '../../db/claims.js';
import type { Hero } from '../../db/heroes.js';
import { addToNotice, post } from '../../db/mail.js';
import type { PlayerRow } from '../../db/players.js';
import type { Notice } from '../../db/schema/people.js';
import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import type { CommandName } from '../../screens/screen.js';
import { goodsText, someNames } from '../../screens/wording.js';
import type { ServerContext } from '../server-context.js';
import { acceptsDms } from './dm-choice.js';

/** Past this much news of one player's doings, the rest waits in the inbox. */
const DM_NOTICES = { most: 5, withinMs: 600_000 };

/** A hero, or a player with the world that the news is from. */
type Addressee = Pick<Hero, 'playerId' | 'world'>;

interface Details extends Omit<Notice, 'key' | 'world' | 'button'> {
  /**
   * - `dm`, the default, is the inbox and, for those who take them, a DM.
   * - `inbox` rings nobody's phone, and unread ones of a kind add up. By DM, one coin at a time would be a flood.
   * - `screen` is a line above the next screen that shows the player, and is not kept.
   */
  readonly reach?: 'dm' | 'inbox' | 'screen';
  readonly button?: CommandName;
}

export function reachesByDm(context: ServerContext, recipient: PlayerRow): boolean {
  return context.services.frontEnd === 'discord' && acceptsDms(context, recipient);
}

/** The one way to tell a player something. `senderId` is whose doing it was: by default, the acting player's. */
export function notify(
  context: ServerContext,
  { playerId, world }: Addressee,
  key: string,
  { reach = 'dm', ...details }: Details = {},
  senderId = reach === 'screen' ? null : context.actorId,
): void {
  const { db, now } = context;
  const recipient = context.playerWithId(playerId);
  const body = { ...details, key, world };
  if (reach === 'screen') context.notified.add(playerId);
  if (reach === 'inbox' && senderId !== null && addToNotice(db, senderId, playerId, body)) return;
  const mayRing = (): boolean => senderId === null || claimUse(db, senderId, `notice/${playerId}`, DM_NOTICES, now);
  const delivery = reach !== 'dm' ? reach : reachesByDm(context, recipient) && mayRing() ? 'waiting' : 'inbox';
  post(db, { senderId, recipient, body, delivery }, now);
}

/** `name` is the sender's. */
export function noticeText(t: Translator, notice: Notice, world: World | undefined, name = ''): string {
  const { key, gold = 0, items = {}, names = [], level = 0, amount = 0 } = notice;
  return t(`notice-${key}`, {
    name,
    goods: goodsText({ t, world }, { gold, items }),
    items: goodsText({ t, world }, { gold: 0, items }),
    gold,
    level,
    amount,
    names: someNames(t, [...new Set(names.map((each) => t.text(each)))]),
  });
}
