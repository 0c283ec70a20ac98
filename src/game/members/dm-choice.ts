import type { PlayerRow } from '../../db/players.js';
import type { Translator } from '../../i18n/catalogue.js';
import { control, nav } from '../../screens/controls.js';
import type { Control, Screen } from '../../screens/screen.js';
import { only, withLastRow } from '../../screens/screen.js';
import type { Context } from '../context.js';
import type { ServerContext } from '../server-context.js';

export function acceptsDms(
  { server, services }: Pick<ServerContext, 'server' | 'services'>,
  player: PlayerRow,
): boolean {
  return player.dms ?? !(server.dmsOptIn || services.dmsOptIn);
}

/** Says how mail will reach a player who has just got a hero, with a button to have it the other way. */
export function withDmChoice({ t, player, server, services }: Context, screen: Screen): Screen {
  if (services.frontEnd === 'terminal') return screen;
  const isOn = acceptsDms({ server, services }, player);
  const toggle = control('settings', t(isOn ? 'button-dms-off' : 'button-dms-on'), { dms: !isOn });
  return {
    ...screen,
    note: only(screen.note, t(isOn ? 'dms-are-on' : 'dms-are-off')).join(' '),
    rows: withLastRow(screen, [toggle, nav(t, 'help')]),
  };
}

export function stopControl(t: Translator): Control {
  return { ...control('mail stop', t('button-stop-dms')), emoji: '🔕' };
}
