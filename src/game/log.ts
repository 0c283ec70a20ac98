/** The part of a logger that the game needs. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (facts: object, message: string) => void>;

/** In the terminal only real faults are logged, and away from the game's own output. */
export const errorsOnly: Log = {
  debug: () => undefined,
  info: () => undefined,
  warn: () => undefined,
  error: (facts, message) => console.error(JSON.stringify({ message, ...facts })),
};

/**
 * What is safe to log about an error. Libraries attach request URLs with tokens, bodies and query parameters,
 * so only the name, the code, the first line and the stack frames are kept, less anything that a player typed.
 */
export function describeError(error: unknown, secrets: readonly unknown[] = []): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const cause = error.cause instanceof Error ? { ...describeError(error.cause, secrets), stack: undefined } : undefined;
  let message = error.message.split('\n')[0]?.replace(/[\w.-]{50,}/g, '[hidden]') ?? '';
  for (const secret of secrets)
    if (typeof secret === 'string' && secret.length > 3) message = message.replaceAll(secret, '[hidden]');
  const frames = error.stack?.split('\n').filter((frame) => /^\s+at .*:\d+:\d+\)?$/.test(frame));
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message,
    cause,
    stack: frames?.map((frame) => frame.trim()),
  };
}
