import { compareText } from '../../model/text.ts';
import type { ListStatus } from '../../model/vocabulary.ts';
import { keysOf, type Origin } from './keys.ts';

export const MAX_MATCHES = 10;
const SERVERS_PER_SHARD = 500;

export interface Findable extends Origin {
  id: string;
  status: ListStatus;
  tools: { length: number };
}

/** The ids of the records under each key, the best first. */
export type Lookup = Map<string, string[]>;
export type LookupShard = [key: string, ids: string[]][];

/** Of several records, the one that knows most is the best: a complete list first, then the longest. */
export function buildLookup(servers: readonly Findable[]): Lookup {
  const lookup: Lookup = new Map();
  const ranked = servers.toSorted(
    (a, b) =>
      Number(b.status === 'complete') - Number(a.status === 'complete') ||
      b.tools.length - a.tools.length ||
      compareText(a.id, b.id),
  );
  for (const server of ranked) {
    for (const { key } of keysOf(server))
      lookup.set(key, [...(lookup.get(key) ?? []), server.id].slice(0, MAX_MATCHES));
  }
  return lookup;
}

export function shardCount(servers: number): number {
  return Math.max(1, Math.ceil(servers / SERVERS_PER_SHARD));
}

/** By FNV-1a. Hundreds of keys share a shard, so a request for one does not tell the host which was wanted. */
export function shardOf(key: string, count: number): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(key)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0) % count;
}

export function splitLookup(lookup: Lookup, count: number): LookupShard[] {
  const shards = Array.from({ length: count }, (): LookupShard => []);
  for (const row of lookup) shards[shardOf(row[0], count)]?.push(row);
  return shards;
}
