/**
 * Settles when the process is asked to end, also by a terminal that closes. Later signals are ignored: under npm one
 * Ctrl+C arrives twice, and the second would otherwise kill the process halfway through its stop.
 */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => resolve());
  });
}
