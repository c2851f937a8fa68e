import { RecordError, type Fault } from '../model/errors.ts';
import type { ServerRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import { listServerIds, readServer, requireServer } from '../store/servers.ts';
import { readSettings } from '../store/settings.ts';
import { collectFaults } from '../store/validate.ts';
import { assessServer } from './assess.ts';
import type { AssessedServer } from './assessed.ts';
import { dismissalFaults } from './dismissals.ts';

export { readSettings };

export function openServer(content: string, id: string, today: string): AssessedServer {
  return assessServer(openRecord(content, id), today);
}

/** For an id that a user typed: an unknown one gets a suggestion. */
export function openRecord(content: string, id: string): ServerRecord {
  readSettings(content);
  requireServer(content, id);
  return readRecord(content, id);
}

function readRecord(content: string, id: string): ServerRecord {
  const record = readServer(content, id);
  const faults = dismissalFaults(record);
  if (faults.length > 0) throw new RecordError(faults);
  return record;
}

/**
 * Hands over the records one at a time, so that memory stays flat at any size.
 * After the last one it throws a RecordError with every fault met on the way, those of `site.yaml` included.
 */
export function* eachRecord(content: string): Generator<ServerRecord> {
  const faults: Fault[] = [];
  collectFaults<Settings>(faults, () => readSettings(content));
  for (const id of listServerIds(content)) {
    const record = collectFaults(faults, () => readRecord(content, id));
    if (record) yield record;
  }
  if (faults.length > 0) throw new RecordError(faults);
}

export function countServers(content: string): number {
  return listServerIds(content).length;
}

/** Throws a RecordError with every fault in the folder. */
export function requireValidCatalogue(content: string): void {
  const records = eachRecord(content);
  while (!records.next().done);
}
