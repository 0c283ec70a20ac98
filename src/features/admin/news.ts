import { refuse } from '../../engine/refusal.js';
import type { Context } from '../../game/context.js';
import { bold, channelLink } from '../../i18n/markup.js';
import { newsChannelOf, openNewsChannel, updateNewsChannel } from '../news/store.js';

/** Applies the two settings of the daily post. Choosing a channel turns it on. */
export function setNews({ db, server, player, request, today }: Context, channel?: string, isOn?: boolean): void {
  if (channel !== undefined) {
    if (request.unpostable?.includes(channel)) refuse('news-unpostable', { channel: channelLink(channel) });
    openNewsChannel(db, { serverId: server.id, channel, adminId: player.id }, today);
  }
  if (isOn && !newsChannelOf(db, server.id)) refuse('news-no-channel');
  if (isOn !== undefined) updateNewsChannel(db, server.id, { status: isOn ? 'on' : 'off' });
}

export function newsSetting({ t, db, server }: Context): string {
  const row = newsChannelOf(db, server.id);
  return t('server-news', { state: row?.status === 'on' ? channelLink(row.channel) : bold(t('switch-off')) });
}
