/** A queue whose tasks run in order, a few at a time. */
export class Lane {
  private unfinished = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly width: number,
    /** Running and waiting together. */
    readonly most: number,
  ) {}

  get isFull(): boolean {
    return this.unfinished >= this.most;
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.unfinished++ >= this.width) await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await task();
    } finally {
      this.unfinished--;
      this.waiting.shift()?.();
    }
  }
}
