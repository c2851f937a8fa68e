import type { Launch } from '../../model/launch.ts';
import type { PolicySubject } from '../../model/verdict.ts';
import type { Capability, Category, ListStatus } from '../../model/vocabulary.ts';

export interface StackTool extends PolicySubject {
  category: Category;
  capabilities: Capability[];
  /** The path of its page, where there is a site. */
  url?: string;
}

/** What a stack needs of a catalogue record. A server's JSON in the API has this shape. */
export interface StackRecord {
  id: string;
  name: string;
  status: ListStatus;
  tools: StackTool[];
}

/** `package-name`: the record does not say which ecosystem its package is in. */
export type MatchedBy = 'package' | 'package-name' | 'url';

/** One server of a stack, before its tools are known. */
export interface Selection {
  /** What the reader's client calls it. Policies use this name; matching never does. */
  name: string;
  /** Of its record. Absent when the server was not recognised. */
  id?: string;
  /** The rest comes only with a config. */
  config?: {
    /** The package or URL that was looked up. */
    source?: string;
    launch?: Launch;
    matchedBy?: MatchedBy;
    /** The ids of every record that matches, the best first. */
    matches: string[];
  };
}

export interface Member extends Selection {
  /** Absent when the server was not recognised, or its record could not be had. */
  record?: StackRecord;
}

/** A tool, with the reader's name for its server. */
export interface PlacedTool {
  server: string;
  /** The id of the server's record. */
  id: string;
  tool: StackTool;
}

export function toolsOf(members: readonly Member[]): PlacedTool[] {
  return members.flatMap(
    ({ name, record }) => record?.tools.map((tool) => ({ server: name, id: record.id, tool })) ?? [],
  );
}

/** Whether the server may have tools that the catalogue does not list. */
export function hasUnlistedTools({ record }: Member): boolean {
  return record?.status !== 'complete';
}

/** Each member as a policy needs it. One that is not known has no tools, so it gets no permission. */
export function policyServersOf(
  members: readonly Member[],
): { name: string; status: ListStatus; tools: StackTool[]; launch?: Launch }[] {
  return members.map(({ name, record, config }) => ({
    name,
    status: record?.status ?? 'not-captured',
    tools: record?.tools ?? [],
    launch: config?.launch,
  }));
}
