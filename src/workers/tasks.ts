import { packResult } from '../world/packing.js';

const features = async () => (await import('../features/list.js')).FEATURES;

/**
 * All that the pool can do. Inputs and results cross between processes, so they are plain data. A task's code is loaded
 * when it is asked for, so that neither the bot nor another task pays for it. Like `cli.ts`, this is where a program
 * begins, so it may load from any layer.
 */
const TASKS = {
  picture: async () => (await import('../pictures/render.js')).render,
  world: async () => (await import('../world/stored.js')).packStored,
  verdict: async () => (await import('../world/verdict.js')).verdictOnPath,
  upload: async () => (await import('../world/verdict.js')).verdictOnUpload,
  change: async () => (await import('../world/add-ons/change.js')).verdictOnChange,
  removal: async () => (await import('../world/add-ons/change.js')).verdictOnChange,
  download: async () => (await import('../world/yaml/one-file.js')).asOneFile,
  export: async () => (await import('../features/privacy/export.js')).exporterOf(await features()),
  reading: async () => (await import('../features/admin/readings.js')).readOnPool,
  backup: async () => (await import('../db/daily-backups.js')).backUpDaily,
  expiry: async () => (await import('../db/safety-copies.js')).dropExpiredCopies,
  erasures: async () => (await import('../db/erasures.js')).finishErasures,
  descent: async () => (await import('../world/simulation/descent.js')).simulateDescent,
  vows: async () => (await import('../world/simulation/descent.js')).simulateVows,
  deep: async () => (await import('../world/simulation/deep.js')).simulateDeep,
  sieges: async () => (await import('../world/simulation/sieges.js')).simulateSieges,
  sorties: async () => (await import('../world/simulation/sorties.js')).studyFronts,
} satisfies Record<string, () => Promise<(input: never) => unknown>>;

export type TaskName = keyof typeof TASKS;
type Work<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type Input<Name extends TaskName> = Parameters<Work<Name>>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<Work<Name>>>;

export interface Order {
  readonly name: TaskName;
  readonly input: unknown;
}

export type Answer = { readonly result: unknown } | { readonly error: unknown };

process.on('message', async ({ name, input }: Order) => {
  try {
    process.send?.({ result: packResult(await (await TASKS[name]())(input as never)) } satisfies Answer);
  } catch (error) {
    process.send?.({ error } satisfies Answer);
  }
});
