import { clickIds } from '../players.js';

const WAYS_BACK = /^(Your (duel|raid|heap game|trade|run))/;
/** The first of a run's choices or of a heap's moves, and otherwise the plainest way on. */
const MOVES = [
  /descent (choose|act)|nim move/,
  /^Attack|fight act\|attack\/1$/,
  /^En garde|fight act\|guard/,
  /^(Confirm|Start) /,
];

/** Presses one of a screen's moves for whoever may. */
function pressOn(screen, players) {
  for (const move of MOVES) {
    const button = clickIds(screen.payload).find(({ id, label }) => move.test(`${label} ${id}`));
    for (const player of button ? players : []) {
      const reply = player.press(button.id);
      if (!reply.refusal) return reply;
    }
  }
  return undefined;
}

/** Plays every fight, run, match and trade that a database holds to its end, and tells where that leaves everybody. */
export function playedOut(server, players): string {
  const told = [];
  for (const player of players.filter(({ state }) => state)) {
    const look = player.try('look');
    const starts = look.labels
      .toSorted()
      .filter((label) => WAYS_BACK.test(label))
      .map((label) => [label, () => player.click(look, label)]);
    for (const [label, start] of [...starts, ...(player.state.fight ? [['Fight', () => look]] : [])]) {
      let presses = 0;
      for (let screen = pressOn(start(), players); screen; screen = pressOn(screen, players)) presses += 1;
      told.push(`${player.name}: ${label}, ${presses} presses`);
    }
  }
  const heroes = server.rows('select id, level, experience, gold, health_left, location from heroes order by id');
  const runs = server.rows('select kind, depth, rounds, health, finished from descents order by id');
  const records = players.map((player) => player.try('nim stats').screen.text.match(/\d+/g));
  return `${[...told, ...[...heroes, ...runs, ...records].map((row) => Object.values(row).join(' '))].join('\n')}\n`;
}
