const DISCORD_EPOCH = 1_420_070_400_000;
let serial = 0;

/** The real time, which neither a test's `clock` nor a faked `Date` moves. */
export function realTime(): number {
  return Math.floor(performance.timeOrigin + performance.now());
}

/** Ids follow the real time, because the bot tells an interaction's age by them. */
export function snowflake(time = realTime()): string {
  serial = (serial + 1) % 2 ** 22;
  return String((BigInt(time - DISCORD_EPOCH) << 22n) | BigInt(serial));
}

export function snowflakeOnShard(shard: number, shardCount: number): string {
  const earlier = Date.now() - shardCount;
  return snowflake(earlier - ((earlier - DISCORD_EPOCH) % shardCount) + shard);
}

/** Whatever has no guild belongs to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined || shardCount === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}
