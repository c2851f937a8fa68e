import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { jobFileIn, type RenderJob } from '../catalog/prepared.ts';
import { createAstroRoot } from './astro-root.ts';
import { moveInto } from './output.ts';
import { runTask } from './tasks.ts';

/** The folders in which a server has pages of its own, each under its id. */
export const SERVER_SECTIONS = ['servers', 'tools'];

/** One run of Astro, in a root of its own. Its pages end up in the job's `out`. */
export async function render(job: RenderJob, content: string, root: string, signal: AbortSignal): Promise<void> {
  createAstroRoot(root, content);
  writeFileSync(jobFileIn(root), JSON.stringify(job));
  await runTask({ kind: 'pages', root }, { signal });
  // A run without the overview still renders the fixed pages, but empty; those are left behind.
  if (job.overview) moveInto(path.join(root, 'dist'), job.out);
  rmSync(root, { recursive: true, force: true });
}
