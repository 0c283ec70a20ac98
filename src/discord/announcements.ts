import { crc32 } from 'node:zlib';
import { Routes } from 'discord.js';
import { findEvent } from '../db/events.js';
import { ensureServer } from '../db/players.js';
import { announcement } from '../features/events/screens.js';
import { newsChannelOf } from '../features/news/store.js';
import { isFinal, newsTranslator } from './news-posts.js';
import type { Errand } from './outbox.js';
import { payloadOf } from './payload.js';

/** Tells the news channel that an event has begun, or is over. */
export const announceEvent: Errand = async (rest, { services: { db, troubles } }, { serverId, key }) => {
  const [event, news] = [findEvent(db, serverId, key), newsChannelOf(db, serverId)];
  if (!event || news?.status !== 'on') return 'done';
  const body = payloadOf(announcement(newsTranslator(db, ensureServer(db, serverId), news), event), {
    owner: null,
    stamp: '',
  });
  const nonce = `${event.isRunning ? 'began' : 'ended'}-${crc32(`${serverId} ${key} ${event.startedAt}`)}`;
  try {
    await rest.post(Routes.channelMessages(news.channel), { body: { ...body, nonce, enforce_nonce: true } });
    troubles.end(`events ${serverId}`);
  } catch (error) {
    troubles.warn(`events ${serverId}`, 'An event was not announced', error, { server: serverId });
    if (!isFinal(error)) return 'retry';
  }
  return 'done';
};
