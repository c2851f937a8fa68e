import path from 'node:path';
import type { AssessedServer } from '../../catalog/assessed.ts';
import type { Totals } from '../../catalog/prepared.ts';
import { address } from '../../model/addresses.ts';
import type { ApiIndex } from '../../model/api.ts';
import type { Settings } from '../../model/settings.ts';
import { growFile, jsonLine, writeFile } from '../files.ts';
import { apiIndexEntry, apiJsonSchema, apiServer } from './api.ts';
import { gradeBadge } from './badge.ts';
import { bulkLine, CSV_HEADER, csvRows } from './bulk.ts';
import { llmsText } from './llms.ts';

export interface Exports {
  add(server: AssessedServer): void;
  finish(totals: Totals): void;
}

/** The site's files for programs, written as the servers pass by. */
export function startExports(site: string, settings: Settings): Exports {
  const write = (place: string, text: string): void => writeFile(path.join(site, place), text);
  const definitions = growFile(path.join(site, 'api/servers.jsonl'));
  const verdicts = growFile(path.join(site, 'api/tools.csv'), CSV_HEADER);
  const servers: ApiIndex['servers'] = [];
  return {
    add(server) {
      const json = apiServer(server, settings.base);
      write(address.serverJson(server.id), jsonLine(json));
      write(address.badge(server.id), gradeBadge(server.grade?.letter));
      definitions.append(jsonLine(bulkLine(server)));
      verdicts.append(csvRows(json, settings.url ?? ''));
      servers.push(apiIndexEntry(server, settings.base));
    },
    finish(counts) {
      definitions.close();
      verdicts.close();
      write('api/index.json', jsonLine({ title: settings.title, counts, servers } satisfies ApiIndex));
      write('api/schema.json', `${JSON.stringify(apiJsonSchema(), null, 2)}\n`);
      write('llms.txt', llmsText(settings, counts));
    },
  };
}
