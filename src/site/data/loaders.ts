import { readFileSync } from 'node:fs';
import type { Loader } from 'astro/loaders';
import type { RenderJob, ServerEntry } from '../../catalog/prepared.ts';
import { jobFile } from './prepared.ts';

type Entries = (server: ServerEntry) => { id: string; data: Record<string, unknown> }[];

/** Fills a collection from the servers of this batch. */
export function catalogLoader(name: string, entriesOf: Entries): Loader {
  return {
    name,
    async load({ store, parseData, watcher }) {
      const fill = async (): Promise<void> => {
        store.clear();
        if (!jobFile) return;
        // Loaders outlive an edit in `dev`, so they read afresh instead of sharing the pages' cache.
        const { servers } = JSON.parse(readFileSync(jobFile, 'utf8')) as RenderJob;
        for (const entry of servers.flatMap(entriesOf)) store.set({ id: entry.id, data: await parseData(entry) });
      };
      await fill();
      if (jobFile) watcher?.add(jobFile).on('change', (file) => file === jobFile && fill());
    },
  };
}
