import { heroIn, monsterIn } from '../../src/engine/battle/fighter.js';
import { fightRound, provoke, raiseGuard } from '../../src/engine/fights/fight.js';
import { newGame } from '../../src/engine/game-state.js';
import { gain } from '../../src/engine/goods/goods.js';
import { creatureOf } from '../../src/engine/hero/player.js';
import { asOf } from '../../src/engine/hero/recovery.js';
import { go } from '../../src/engine/places/explore.js';
import { play } from '../../src/engine/play.js';
import { Refusal } from '../../src/engine/refusal.js';
import { ground } from '../proving-ground.js';

/** One hero played straight on the engine. */
export class Solo {
  now = 0;
  seed = 1;
  events = [];
  state;

  constructor(
    race = 'knight',
    readonly world = ground,
  ) {
    this.state = newGame(world, 'Ann', race, world.start.gold);
  }

  do(move, ...args) {
    ({ state: this.state, events: this.events } = play(this, this.state, (turn) => move(turn, ...args)));
    return this;
  }

  /** The cause for which a move is refused. */
  refused(move, ...args) {
    try {
      play(this, this.state, (turn) => move(turn, ...args));
    } catch (error) {
      if (error instanceof Refusal) return error.code;
      throw error;
    }
    return undefined;
  }

  holding(items) {
    return this.do(gain, { gold: 0, items });
  }

  /** Armed, rested, and among the monsters. */
  afield() {
    this.now += 5000;
    return this.do(raiseGuard).do(go, 'field');
  }

  /** Strikes, starting a fight with the monster if there is none. */
  attack(monster?, spell?) {
    return this.do(strikeAt, monster, spell);
  }

  kill(monster) {
    this.now += 5000;
    do this.do(this.state.player.armed ? strikeAt : raiseGuard, monster);
    while (this.state.fight);
    return this;
  }

  get player() {
    return this.state.player;
  }

  get creature() {
    return creatureOf(this.world, asOf(this.world, this.state, this.now).player);
  }

  get hero() {
    return heroIn(this.state.fight.battle);
  }

  get monster() {
    return monsterIn(this.state.fight.battle);
  }

  get fought() {
    return this.events.find(({ type }) => type === 'fought');
  }

  logged(type) {
    return this.fought.log.filter((event) => event.type === type);
  }
}

export function strikeAt(turn, monster, spell?) {
  if (!turn.state.fight) provoke(turn, monster);
  fightRound(turn, { kind: 'attack', spell });
}
