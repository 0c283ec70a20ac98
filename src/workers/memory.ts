import { setFlagsFromString } from 'node:v8';

/** V8 otherwise lets the old generation reach up to four times what is live before it collects. */
const TIGHT_HEAP = '--heap-growing-percent=30';

/**
 * Keeps this process's heap small, however it was started. The young generation stays at the few megabytes that it has
 * now, and would otherwise take 32 or more: its limit can be given only on Node's command line, but its growth can be
 * stopped at any time. So this must come before the bot's code is loaded.
 */
export function keepHeapSmall(): void {
  setFlagsFromString(TIGHT_HEAP);
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** The flags that do the same for a worker, and end it if it needs more than so many megabytes. */
export function smallHeap(megabytes: number): string[] {
  return [TIGHT_HEAP, '--max-semi-space-size=1', `--max-old-space-size=${megabytes}`];
}
