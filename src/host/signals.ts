import { isatty } from 'node:tty';

/** On its way out Node resets the terminal, and aborts if that has gone. So once all is closed, the signal ends it instead. */
function endByHangUp(): void {
  process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
}

/**
 * Settles when the process is asked to end, also by a terminal that closes. Later signals are ignored: under npm one
 * Ctrl+C arrives twice, and the second would otherwise kill the process halfway through its stop.
 */
export function stopSignal(): Promise<void> {
  const terminals = [0, 1, 2].filter(isatty);
  process.once('exit', () => terminals.every(isatty) || endByHangUp());
  return new Promise((resolve) => {
    for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => resolve());
  });
}
