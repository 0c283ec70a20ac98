/** The part of a logger that the game needs. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (facts: object, message: string) => void>;

/**
 * What is safe to log about an error. Libraries attach request URLs with tokens, bodies and query parameters,
 * so only the name, the code, the first line and the stack frames are kept, less anything that a player typed.
 */
export function describeError(error: unknown, secrets: readonly unknown[] = []): object {
  if (!(error instanceof Error)) return { type: typeof error };
  let message = error.message.split('\n')[0]?.replace(/[\w.-]{50,}/g, '[hidden]') ?? '';
  for (const secret of secrets)
    if (typeof secret === 'string' && secret.length > 3) message = message.replaceAll(secret, '[hidden]');
  const frames = error.stack?.split('\n').filter((frame) => /^\s+at .*:\d+:\d+\)?$/.test(frame));
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message,
    stack: frames?.map((frame) => frame.trim()),
  };
}
