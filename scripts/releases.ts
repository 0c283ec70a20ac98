/** Every released version, with its last migration. Hosts hold what these wrote, so nothing may rewrite it. */
export const RELEASES: ReadonlyMap<string, string> = new Map([
  ['0.1.0', '0000_init'],
  ['0.2.0', '0001_v0_2_0'],
]);
