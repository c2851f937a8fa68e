import type { ToolList } from '../model/tool-list.ts';

export interface AssessedChange {
  date: string;
  version?: string;
}

/** Newest first. */
export function assessChanges(list: ToolList): AssessedChange[] {
  return list.history.map(({ date, version }) => ({ date, version })).reverse();
}
