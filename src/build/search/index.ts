import type { ServerSummary } from '../../catalog/summary.ts';

export interface SearchInput {
  /** Every server, in order of id. Each call reads them from disk again. */
  summaries: () => AsyncIterable<ServerSummary>;
  totals: { servers: number; tools: number };
  /** The site's folder. */
  out: string;
  /** Told how many servers are indexed so far. */
  onProgress: (done: number) => void;
}

export async function buildSearch({ summaries, onProgress }: SearchInput): Promise<void> {
  let done = 0;
  for await (const summary of summaries()) if (summary.id) onProgress(++done);
}
