import { omenOn } from '../../engine/descent/dungeon.js';
import { beginDescent, choicesIn, isCleared, scoreOf } from '../../engine/descent/run.js';
import type { Choice, Run, Site } from '../../engine/descent/state.js';
import { diceFor } from '../../engine/rolls.js';
import type { World } from '../../engine/world.js';
import { answerer, attacker, type Policy, playRun } from './delvers.js';
import { planner } from './planner.js';

/** How often something was chosen, out of the times that it could have been. */
export interface Share {
  chosen: number;
  offered: number;
}

export interface Expedition {
  readonly world: World;
  readonly races: readonly (string | null)[];
  readonly seed: number;
}

interface DescentBalance {
  /** For each way of playing, the days cleared with each race. */
  readonly clears: Readonly<Record<'attacker' | 'answerer' | 'planner', readonly Share[]>>;
  /** The clicks of each run that the planner cleared, the choice of race among them. */
  readonly clicks: readonly number[];
  /** The planner's picks, by `race:…`, `door:…`, `offer:…` for a kind of offer, and `gift:…` for each single one. */
  readonly picks: ReadonlyMap<string, Share>;
}

function labelsOf({ stage }: Run, choice: Choice): string[] {
  if (choice.kind === 'door')
    return stage.kind === 'doors' && stage.doors.length > 1 ? [`door:${choice.door.kind}`] : [];
  if (choice.kind !== 'deal' || stage.kind !== 'spoils') return [];
  return (['relic', 'spell', 'skill'] as const).flatMap((kind) => {
    const id = choice.deal[kind];
    return id === undefined ? [] : [`offer:${kind}`, `gift:${id}`];
  });
}

export function simulatedDay(world: World, seed: number, day: number, race: string | null): { site: Site; start: Run } {
  const site = { world, seed: diceFor(seed, 'day', day).between(0, 2 ** 32 - 1) };
  return {
    site,
    start: beginDescent(
      site,
      omenOn(world, day, (turn) => seed + turn),
      race,
    ),
  };
}

/** Plays so many days with every race, in each of three ways. */
export function simulateDescent({ world, races, seed, days }: Expedition & { days: number }): DescentBalance {
  const fresh = (): Share[] => races.map(() => ({ chosen: 0, offered: days }));
  const clears = { attacker: fresh(), answerer: fresh(), planner: fresh() };
  const clicks: number[] = [];
  const picks = new Map<string, Share>();
  const count = (offered: readonly string[], chosen: readonly string[]): void => {
    for (const label of new Set(offered)) {
      const share = picks.get(label) ?? { chosen: 0, offered: 0 };
      picks.set(label, { chosen: share.chosen + Number(chosen.includes(label)), offered: share.offered + 1 });
    }
  };
  for (let day = 0; day < days; day++) {
    const results = races.map((race, index) => {
      const { site, start } = simulatedDay(world, seed, day, race);
      const play = (style: keyof typeof clears, policy: Policy): ReturnType<typeof playRun> => {
        const played = playRun(site, start, policy);
        const share = clears[style][index];
        if (share && isCleared(played.run)) share.chosen += 1;
        return played;
      };
      play('attacker', attacker);
      play('answerer', answerer);
      const { run, steps } = play('planner', planner());
      if (isCleared(run)) clicks.push(steps.length + 1);
      for (const step of steps.filter((it) => it.run.stage.kind !== 'fight')) {
        count(
          choicesIn(world, step.run).flatMap((choice) => labelsOf(step.run, choice)),
          labelsOf(step.run, step.choice),
        );
      }
      return { label: `race:${race ?? ''}`, ...scoreOf(run) };
    });
    const [best] = results.toSorted((a, b) => b.depth - a.depth || a.rounds - b.rounds || b.health - a.health);
    count(
      results.map(({ label }) => label),
      best ? [best.label] : [],
    );
  }
  return { clears, clicks, picks };
}
