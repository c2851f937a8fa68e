import type { PreparedServer } from './prepare.ts';

/** Each run of Astro costs seconds to start, and memory in step with its pages. */
export const PAGES_PER_BATCH = 25_000;

/** As few batches as the limit allows, of about equal size. A server is never split. */
export function planBatches(servers: PreparedServer[], limit = PAGES_PER_BATCH): PreparedServer[][] {
  const total = countPages(servers);
  const size = total / Math.ceil(total / limit);
  const batches: PreparedServer[][] = [];
  let planned = 0;
  for (const server of servers) {
    (batches[Math.floor(planned / size)] ??= []).push(server);
    planned += server.pages;
  }
  return batches.filter(Boolean);
}

export function countPages(servers: PreparedServer[]): number {
  return servers.reduce((sum, { pages }) => sum + pages, 0);
}
