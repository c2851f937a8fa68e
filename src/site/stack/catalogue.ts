import { shardOf, type LookupShard } from '../../catalog/stack/lookup.ts';
import type { FindIds } from '../../catalog/stack/match.ts';
import type { Member, Selection, StackRecord } from '../../catalog/stack/member.ts';
import { address } from '../../model/addresses.ts';
import { href } from '../data/href.ts';

const requests = new Map<string, Promise<unknown>>();

/** Each file is fetched once. A failure is forgotten, so that the next change tries again. */
function load<T>(path: string): Promise<T> {
  const request =
    requests.get(path) ??
    fetch(href(path))
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(response.statusText))))
      .catch(() => {
        requests.delete(path);
        throw new Error('The catalogue could not be loaded. Check your connection, or reload the page.');
      });
  requests.set(path, request);
  return request as Promise<T>;
}

/** A shard's name holds their number, so a page from an older build fails instead of looking in the wrong one. */
export function finderIn(shards: number): FindIds {
  return async (key) => {
    const rows = await load<LookupShard>(`/stack/lookup/${shardOf(key, shards) + 1}-of-${shards}.json`);
    return rows.find(([known]) => known === key)?.[1] ?? [];
  };
}

export async function withRecord(selection: Selection): Promise<Member> {
  if (selection.id === undefined) return selection;
  const path = address.serverJson(encodeURIComponent(selection.id));
  return { ...selection, record: await load<StackRecord>(path).catch(() => undefined) };
}
