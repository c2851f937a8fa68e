import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { jobFileIn, type RenderJob } from '../catalog/prepared.ts';
import { createAstroRoot } from './astro-root.ts';
import { countPages } from './batches.ts';
import { moveInto } from './output.ts';
import type { PreparedServer } from './prepare.ts';
import { runTask } from './tasks.ts';

/** The folders in which a server has pages of its own, each under its id. */
export const SERVER_SECTIONS = ['servers', 'tools'];
const POLL_MS = 1000;

export interface Rendering {
  job: Omit<RenderJob, 'serverIds'>;
  servers: PreparedServer[];
  content: string;
  root: string;
  staging: string;
  signal: AbortSignal;
  /** Told how many of the servers' pages exist so far. */
  onProgress: (pages: number) => void;
}

/** One run of Astro. Its pages end up in `staging`. */
export async function render({ job, servers, content, root, staging, signal, onProgress }: Rendering): Promise<void> {
  createAstroRoot(root, content);
  writeFileSync(
    jobFileIn(root),
    JSON.stringify({ ...job, serverIds: servers.map(({ id }) => id) } satisfies RenderJob),
  );
  const dist = path.join(root, 'dist');

  const poll = setInterval(() => onProgress(pagesBegun(dist, servers)), POLL_MS);
  await runTask({ kind: 'pages', root }, { signal }).finally(() => clearInterval(poll));
  onProgress(countPages(servers));

  // A run without the overview still renders the fixed pages, but empty; those are left behind.
  const kept = job.overview
    ? ['']
    : servers.flatMap(({ id }) => SERVER_SECTIONS.map((section) => path.join(section, id)));
  for (const name of kept) {
    if (existsSync(path.join(dist, name))) moveInto(path.join(dist, name), path.join(staging, name));
  }
  rmSync(root, { recursive: true, force: true });
}

function pagesBegun(dist: string, servers: PreparedServer[]): number {
  const tools = path.join(dist, 'tools');
  const begun = new Set(existsSync(tools) ? readdirSync(tools) : []);
  return countPages(servers.filter(({ id }) => begun.has(id)));
}
