import { deserialize, serialize } from 'node:v8';
import { and, eq, gte, isNotNull, lt, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { isInWorld } from '../../db/queries.js';
import { serverDays } from '../../db/server-days.js';
import { bonesOf, withBones } from '../../engine/descent/bones.js';
import type { Rule } from '../../engine/descent/dungeon.js';
import { withForms } from '../../engine/descent/forms.js';
import { drawSetting } from '../../engine/descent/run.js';
import type { Setting, Site } from '../../engine/descent/state.js';
import { guardiansBefore } from '../../engine/descent/strata.js';
import { diceFor } from '../../engine/rolls.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { MANIFEST } from '../../game/manifest.js';
import { honouredName } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import type { ServerContext } from '../../game/server-context.js';
import { differenceFrom, withDifference } from '../../world/difference.js';
import { omenDrawn, seedOn } from './days.js';
import { findRun, type LiveRow, REPLAY_DAYS, type RunRow, standingsOn } from './store.js';
import { dungeons } from './tables.js';

export type Dungeon = typeof dungeons.$inferSelect;

/** So many of those who lay a member's bones to rest are told of by name. */
const RESTS_TOLD = 3;

function isDay({ server }: ServerContext, world: string, day: number) {
  return and(isInWorld(dungeons, server.id, world), eq(dungeons.day, day));
}

export function findDungeon(context: ServerContext, world: string, day: number): Dungeon | undefined {
  return context.db
    .select()
    .from(dungeons)
    .where(isDay(context, world, day))
    .get();
}

/** The world as it was when a day's dungeon began. */
export function worldOf(now: World, dungeon: Dungeon | undefined): World {
  return dungeon?.kept && dungeon.keptBy === MANIFEST.version ? withDifference(now, deserialize(dungeon.kept)) : now;
}

export function worldOn(context: ServerContext, world: World, day: number): World {
  return worldOf(world, findDungeon(context, world.id, day));
}

/** Whether a new version of its world would leave a run as it is. */
export function isShielded(context: ServerContext, { world, day, seed }: RunRow): boolean {
  return day >= context.today - 1 && findDungeon(context, world, day)?.seed === seed;
}

/** Whether a ranked run may come back as the next day's bones. */
export function leavesBones(world: World, { fellTo, depth }: Pick<RunRow, 'fellTo' | 'depth'>): boolean {
  return world.descent?.bones !== undefined && fellTo !== null && guardiansBefore(world, depth) > 0;
}

/** A day's dungeon as it began or, until somebody goes down, as it would. */
export function dungeonOn(context: ServerContext, world: World, day: number): Dungeon {
  const begun = findDungeon(context, world.id, day);
  // Another release cannot read what was kept, and its world may lack the omen.
  const rule = begun && worldOf(world, begun).omens.get(begun.setting.rule ?? '')?.id;
  if (begun) return { ...begun, setting: { ...begun.setting, rule } };
  const seed = seedOn(context, world, day);
  const drawn = drawSetting({ world, seed }, day, omenDrawn(context, world, day));
  const candidates = standingsOn(context, world, day - 1).filter((row) => leavesBones(world, row));
  const fallen = candidates.length > 0 ? diceFor(seed, 'bones', 0).pick(candidates) : undefined;
  const left = fallen && findRun(context.db, fallen.id);
  const setting = left?.run ? { ...drawn, bones: bonesOf(left.run.hero.sheet, left.phrase ?? left.id) } : drawn;
  const place = { serverId: context.server.id, world: world.id, day };
  return { ...place, seed, setting, bonesOf: left?.run ? left.playerId : null, rests: 0, kept: null, keptBy: null };
}

export function fixDungeon({ db }: ServerContext, dungeon: Dungeon): void {
  db.insert(dungeons).values(dungeon).onConflictDoNothing().run();
}

/** Shields the dungeons of today and yesterday from a new version of their world. It comes before that is stored. */
export function keepDungeons(context: ServerContext, next: World): void {
  const isOwn = isInWorld(dungeons, context.server.id, next.id);
  const yesterday = context.today - 1;
  const recent = context.db
    .select()
    .from(dungeons)
    .where(and(isOwn, gte(dungeons.day, yesterday)))
    .all();
  context.db
    .update(dungeons)
    .set({ kept: null })
    .where(and(isOwn, isNotNull(dungeons.kept)))
    .run();
  for (const dungeon of recent) {
    const kept = serialize(differenceFrom(next, worldOf(context.worldWithId(next.id), dungeon)));
    context.db
      .update(dungeons)
      .set({ kept, keptBy: MANIFEST.version })
      .where(isDay(context, next.id, dungeon.day))
      .run();
  }
}

/** A world as the hero of a run meets it. The bones' name is looked up each time, so that a ban or an erasure takes it. */
export function siteIn(context: Context, seed: number, { floor, bones }: Setting, dungeon?: Dungeon): Site {
  const { t } = context;
  if (floor !== undefined) return { world: context.world, seed };
  const world = withForms(worldOf(context.world, dungeon));
  const terms = world.descent?.bones;
  if (!bones || !terms) return { world, seed };
  const stranger = t.text(terms.strangers[seed % terms.strangers.length] ?? '');
  const name = honouredName(context, world.id, dungeon?.bonesOf ?? null) ?? stranger;
  const words = t.text(terms.phrases[bones.phrase % terms.phrases.length] ?? '');
  const names = {
    door: { en: t('descent-bones', { name }) },
    shade: { en: t('descent-shade', { name }) },
    phrase: { en: t('descent-last-words', { words }) },
  };
  return { world: withBones(world, bones, names), seed };
}

/** A missed day, a random practice and the Deep have seeds of their own, and are in no day's dungeon. */
export function siteOf(context: Context, { world, day, seed, run }: LiveRow): Site {
  const dungeon = run.floor === undefined ? findDungeon(context, world, day) : undefined;
  return siteIn(context, seed, run, dungeon?.seed === seed ? dungeon : undefined);
}

export function layToRest(context: Context, { world, day, playerId }: LiveRow): void {
  const dungeon = context.db
    .update(dungeons)
    .set({ rests: sql`${dungeons.rests} + 1` })
    .where(isDay(context, world, day))
    .returning({ owner: dungeons.bonesOf, rests: dungeons.rests })
    .get();
  if (dungeon?.owner && dungeon.owner !== playerId && dungeon.rests <= RESTS_TOLD)
    notify(context, { playerId: dungeon.owner, world }, 'bones-rested', { button: 'descent daily' });
}

export function trimDungeons(db: Database, now: number): void {
  for (const { today, hasServer } of serverDays(db, now))
    db.delete(dungeons)
      .where(and(hasServer(dungeons.serverId), lt(dungeons.day, today - REPLAY_DAYS - 1)))
      .run();
}

export function omenOf(context: ServerContext, world: World, day: number): Rule | undefined {
  const begun = findDungeon(context, world.id, day);
  return worldOf(world, begun).omens.get((begun ? begun.setting.rule : omenDrawn(context, world, day)) ?? '');
}
