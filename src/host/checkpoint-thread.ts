import { parentPort, workerData } from 'node:worker_threads';
import SQLite from 'better-sqlite3';
import { checkpointsOf } from '../db/checkpoints.js';

const EVERY_MS = 100;

const client = new SQLite(workerData, { fileMustExist: true });
// This is what makes a checkpoint reach the disk before the WAL is written over.
client.pragma('synchronous = FULL');
const timer = setInterval(checkpointsOf(client), EVERY_MS);

parentPort?.once('message', () => {
  clearInterval(timer);
  client.close();
});
parentPort?.postMessage('ready');
