import { canonicalJson } from '../model/digest.ts';
import type { Change, Listing, ToolList } from '../model/tool-list.ts';

/** How a new listing differs from the recorded one. Nothing for a first list, or when no definition changed. */
export function changeBetween(previous: ToolList | undefined, listing: Listing, date: string): Change | undefined {
  if (!previous || previous.status === 'not-captured') return undefined;
  const known = new Set(previous.tools.map(({ name }) => name));
  const present = new Map(listing.tools.map((tool) => [tool.name, tool]));
  const added = [...present.keys()].filter((name) => !known.has(name));
  const removed = previous.tools.filter(({ name }) => !present.has(name));
  const changed = previous.tools.filter(
    (tool) => present.has(tool.name) && canonicalJson(present.get(tool.name)) !== canonicalJson(tool),
  );
  if (added.length + removed.length + changed.length === 0) return undefined;
  const partial = previous.status === 'partial' || listing.status === 'partial' || undefined;
  return { date, version: listing.version, previousVersion: previous.version, partial, added, removed, changed };
}
