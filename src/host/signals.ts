import { closeSync } from 'node:fs';

/**
 * Settles when the process is asked to end, also by a terminal that closes. Later signals are ignored: under npm one
 * Ctrl+C arrives twice, and the second would otherwise kill the process halfway through its stop.
 */
export function stopSignal(): Promise<void> {
  // On its way out Node resets the terminal, and aborts if that has gone. It passes over what is closed.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].map((stream) => closeSync(stream))));
  return new Promise((resolve) => {
    for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => resolve());
  });
}
