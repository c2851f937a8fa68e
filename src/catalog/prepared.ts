import path from 'node:path';
import type { Settings } from '../model/settings.ts';
import type { Category, ListStatus, Risk } from '../model/vocabulary.ts';
import type { AssessedChange } from './changes.ts';

/**
 * The hand-over from the catalogue to the page renderer. Servers are assessed once and written to a work folder,
 * where each run of Astro reads only those of its own batch.
 */
export interface RenderJob {
  settings: Settings;
  /** Of the whole catalogue, whatever the batch. */
  totals: Totals;
  /** The folder of prepared files. */
  data: string;
  /** The site's folder. Server and tool pages are written straight into it. */
  out: string;
  /** The servers whose own pages this run renders. */
  servers: ServerEntry[];
  /** Whether this run also renders the pages about the whole catalogue. */
  overview: boolean;
}

/** What the collections hold of a server and its tools. Pages read the rest from its assessed file. */
export interface ServerEntry {
  id: string;
  status: ListStatus;
  tools: { slug: string; category: Category; risk: Risk }[];
}

export interface Totals {
  servers: number;
  tools: number;
}

export interface ServerChanges {
  id: string;
  name: string;
  changes: AssessedChange[];
}

/** Holds the path of a RenderJob's JSON. */
export const JOB_VARIABLE = 'TOOLATLAS_JOB';

/** An AssessedServer. */
export const assessedFile = (data: string, id: string): string => path.join(data, 'servers', `${id}.json`);
/** A ServerSummary a line, in order of id. */
export const summariesFile = (data: string): string => path.join(data, 'summaries.jsonl');
/** A ServerChanges a line, in order of id. */
export const changesFile = (data: string): string => path.join(data, 'changes.jsonl');
/** A RenderJob, in the root of the Astro run that it is for. */
export const jobFileIn = (root: string): string => path.join(root, 'job.json');
