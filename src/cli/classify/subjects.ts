import { existsSync } from 'node:fs';
import path from 'node:path';
import { STDIN } from '../../capture/files/bytes.ts';
import { readServers } from '../../capture/files/index.ts';
import { eachRecord, readSettings } from '../../catalog/open.ts';
import { InputError } from '../../model/errors.ts';
import { suggestion } from '../../model/nearest.ts';
import type { ServerRecord } from '../../model/record.ts';
import { isServerId } from '../../model/slug.ts';
import type { Listing } from '../../model/tool-list.ts';
import { serverFile, settingsFile } from '../../store/paths.ts';
import { isContentFolder } from '../../store/presence.ts';
import { hasServer, listServerIds, readServer } from '../../store/servers.ts';
import { warn } from '../output.ts';

/** A server to classify: from a file, or from a catalogue, where it has a record. */
export interface Subject {
  id: string;
  listing?: Listing;
  record?: ServerRecord;
}

/** A path that exists wins over a server's id. */
export async function* subjectsOf(input: string, content: string): AsyncGenerator<Subject> {
  if (input !== STDIN && !existsSync(input) && isServerId(input)) {
    if (!hasServer(content, input))
      throw new InputError(
        `There is no file, folder or server called "${input}".${suggestion(input, listServerIds(content))}`,
      );
    readSettings(content);
    yield recorded(readServer(content, input));
  } else if (holdsRecords(input)) {
    for (const record of eachRecord(input)) yield recorded(record);
  } else if (existsSync(path.join(input, 'server.md'))) {
    yield recorded(readServer(path.resolve(input, '..', '..'), path.basename(path.resolve(input))));
  } else {
    yield* filed(input);
  }
}

/** A `servers` folder alone would not show it, since Docker's catalogue has one too. */
function holdsRecords(folder: string): boolean {
  if (!isContentFolder(folder)) return false;
  return existsSync(settingsFile(folder)) || listServerIds(folder).some((id) => existsSync(serverFile(folder, id)));
}

function recorded(record: ServerRecord): Subject {
  return { id: record.id, listing: record.list, record };
}

async function* filed(input: string): AsyncGenerator<Subject> {
  const taken = new Set<string>();
  for await (const found of readServers(input, warn)) {
    let { id } = found;
    for (let count = 2; taken.has(id); count++) id = `${found.id}-${count}`;
    taken.add(id);
    yield { id, listing: found.listing };
  }
}
