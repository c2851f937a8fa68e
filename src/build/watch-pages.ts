import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { ServerEntry } from '../catalog/prepared.ts';
import { countPages } from './batches.ts';
import { SERVER_SECTIONS } from './render.ts';

const POLL_MS = 1000;

/** Tells how many of the servers' pages the workers have begun, until the function that it returns is called. */
export function watchPages(
  out: string,
  servers: ServerEntry[],
  onCount: (done: number, total: number) => void,
): () => void {
  // Made before any worker starts, so that none races another to make them.
  for (const section of SERVER_SECTIONS) mkdirSync(path.join(out, section), { recursive: true });
  const total = countPages(servers);
  const begun = (section: string): ServerEntry[] => {
    const ids = new Set(readdirSync(path.join(out, section)));
    return servers.filter(({ id }) => ids.has(id));
  };
  const count = (): void => {
    const withTools = begun('tools');
    onCount(begun('servers').length + countPages(withTools) - withTools.length, total);
  };
  count();
  const timer = setInterval(count, POLL_MS);
  return () => clearInterval(timer);
}
