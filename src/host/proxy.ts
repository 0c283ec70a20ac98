import { createGlobalProxyAgent } from 'global-agent';
import { EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import { refuse } from '../engine/refusal.js';

/** global-agent takes only `http://` with nothing after the port, and undici throws at a stray `%` in a password. */
function isUsable(proxy: string): boolean {
  try {
    return /^http:\/\/[^/?#]+\/$/.test(decodeURI(new URL(proxy).href));
  } catch {
    return false;
  }
}

/** Sends all of the process's https and wss through `HTTPS_PROXY`. Its value may hold a password, and is never shown. */
export function useProxy(): void {
  const { env } = process;
  const proxy = env.https_proxy || env.HTTPS_PROXY;
  if (!proxy) return;
  if (!isUsable(proxy)) refuse('bad-proxy', { name: env.https_proxy ? 'https_proxy' : 'HTTPS_PROXY' });
  const noProxy = env.no_proxy || env.NO_PROXY || '';
  setGlobalDispatcher(new EnvHttpProxyAgent({ httpProxy: '', httpsProxy: proxy, noProxy }));
  // discord.js gives its gateway no agent, and `ws` passes over Node's default one. This wraps `https.request` itself.
  Object.assign(createGlobalProxyAgent(), { HTTPS_PROXY: proxy, NO_PROXY: noProxy });
}
