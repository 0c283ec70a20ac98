interface Task {
  /** How long it may take, its time in the queue included. A thread that is still at it then is replaced. */
  readonly deadlineMs: number;
  /** Runs on the thread, so that neither the bot nor another task pays for loading the code. */
  load(): Promise<(input: never) => unknown>;
}

/** All that the pool can do. Inputs and results cross between threads, so they are plain data. */
export const TASKS = {
  picture: { deadlineMs: 20_000, load: async () => (await import('../pictures/render.js')).render },
  verdict: { deadlineMs: 20_000, load: async () => (await import('../world/verdict.js')).verdictOn },
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;
type Work<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]['load']>>;
export type Input<Name extends TaskName> = Parameters<Work<Name>>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<Work<Name>>>;

/** What a thread of the pool does with each message. */
export default async function perform({ name, input }: { name: TaskName; input: never }): Promise<unknown> {
  return (await TASKS[name].load())(input);
}
