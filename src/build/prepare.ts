import { setImmediate } from 'node:timers/promises';
import { assessServer } from '../catalog/assess.ts';
import { eachRecord } from '../catalog/open.ts';
import {
  assessedFile,
  changesFile,
  summariesFile,
  type ServerChanges,
  type ServerEntry,
  type Totals,
} from '../catalog/prepared.ts';
import { summarize } from '../catalog/summary.ts';
import type { AssessedServer } from '../catalog/assessed.ts';
import type { ServerRecord } from '../model/record.ts';
import { growFile, jsonLine, writeFile } from './files.ts';

export interface Preparation {
  content: string;
  data: string;
  today: string;
  signal: AbortSignal;
  /** Whether the pages of this server will be rendered here. */
  renders: (id: string) => boolean;
  /** Whether the overview pages will. They need every server assessed. */
  overview: boolean;
  onRecord?: (record: ServerRecord) => void;
  onAssessed?: (server: AssessedServer) => void;
}

export interface Prepared {
  totals: Totals;
  /** Those whose pages are to be rendered. */
  servers: ServerEntry[];
}

/** One pass over the content folder: validates every record, and writes what the renderer will read. */
export async function prepare({
  content,
  data,
  today,
  signal,
  renders,
  overview,
  onRecord,
  onAssessed,
}: Preparation): Promise<Prepared> {
  const totals = { servers: 0, tools: 0 };
  const servers: ServerEntry[] = [];
  const summaries = growFile(summariesFile(data));
  const histories = growFile(changesFile(data));
  try {
    for (const record of eachRecord(content)) {
      // Lets Ctrl-C be heard.
      await setImmediate();
      signal.throwIfAborted();
      const { id, facts, list } = record;
      totals.servers += 1;
      totals.tools += list?.tools.length ?? 0;
      onRecord?.(record);
      if (!overview && !renders(id)) continue;

      const server = assessServer(record, today);
      onAssessed?.(server);
      summaries.append(jsonLine(summarize(server)));
      if (server.changes.length > 0)
        histories.append(jsonLine({ id, name: facts.name, changes: server.changes } satisfies ServerChanges));
      if (!renders(id)) continue;
      writeFile(assessedFile(data, id), JSON.stringify(server));
      const tools = server.tools.map(({ slug, verdict: { category, risk } }) => ({ slug, category, risk }));
      servers.push({ id, status: server.status, tools });
    }
  } finally {
    summaries.close();
    histories.close();
  }
  return { totals, servers };
}
