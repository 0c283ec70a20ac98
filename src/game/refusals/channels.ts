import { refuse } from '../../engine/refusal.js';
import { channelLink } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';

/** Plays a command if its channel allows that. A button under the bot's own posts does, as long as nobody else sees it. */
export function inChannel(context: Context, definition: Command, play: () => Screen): Screen {
  const { request, server, services } = context;
  const { click, channels } = request;
  const isElsewhere = channels && server.channels.length > 0 && !channels.some((id) => server.channels.includes(id));
  if (!isElsewhere || definition.admin || definition.anywhere) return play();
  const isUnderPost = click && services.features.some((feature) => channels.includes(feature.postsIn?.(context) ?? ''));
  const screen = isUnderPost ? play() : undefined;
  if (!screen || screen.shared || screen.ping)
    refuse('wrong-channel', { channels: server.channels.map(channelLink).join(' ') });
  return { ...screen, private: true };
}
