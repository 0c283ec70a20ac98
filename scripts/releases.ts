/** Every released version, with its last migration. Hosts hold what these wrote, so no script rewrites it. */
export const RELEASES: ReadonlyMap<string, string> = new Map([['0.1.0', '0000_init']]);
