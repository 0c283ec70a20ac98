import { isBlank } from './reading.js';

const LOCK = /^(lock|locked|key|needs)$/;
const DIRECTION = /^((north|south)?-?(east|west)?|[nsew]|up|down|in|out|left|right|back)$/i;
const EFFECT = /^(set|clear|give|remove|gold|experience|teleport)$/;

/** The fault that explains an unknown key better than a list of the known ones would, if there is one. */
export function commonMistake(shape: string, key: string, value: unknown): string | undefined {
  if (isBlank(value)) {
    if (/^\d{3}$/.test(key)) return 'fault-thousands';
    return /^[\p{L}_-]+:\S+$/u.test(key) ? 'fault-no-space' : undefined;
  }
  if (shape === 'exit' && LOCK.test(key)) return 'fault-lock';
  if (shape === 'exit' && DIRECTION.test(key)) return 'fault-direction';
  return (shape === 'action' || shape === 'verb-action') && EFFECT.test(key) ? 'fault-loose-effect' : undefined;
}
