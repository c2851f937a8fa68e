import { readFileSync } from 'node:fs';
import type { Loader } from 'astro/loaders';
import type { AssessedServer } from '../../catalog/assessed.ts';
import { assessedFile, type RenderJob } from '../../catalog/prepared.ts';
import { jobFile } from './prepared.ts';

type Entries = (server: AssessedServer) => { id: string; data: Record<string, unknown> }[];

// Loaders outlive an edit in `dev`, so they read afresh instead of sharing the pages' cache.
const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, 'utf8')) as T;

/** Fills a collection from the servers of this batch. */
export function catalogLoader(name: string, entriesOf: Entries): Loader {
  return {
    name,
    async load({ store, parseData, watcher }) {
      const fill = async (): Promise<void> => {
        store.clear();
        if (!jobFile) return;
        const job = readJson<RenderJob>(jobFile);
        for (const serverId of job.serverIds) {
          for (const entry of entriesOf(readJson(assessedFile(job.data, serverId)))) {
            store.set({ id: entry.id, data: await parseData(entry) });
          }
        }
      };
      await fill();
      if (jobFile) watcher?.add(jobFile).on('change', (file) => file === jobFile && fill());
    },
  };
}
