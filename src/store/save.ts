import { existsSync } from 'node:fs';
import { canonicalJson } from '../model/digest.ts';
import { InputError } from '../model/errors.ts';
import type { ServerDraft } from '../model/record.ts';
import { serverSchema } from '../model/server.ts';
import { isServerId, SERVER_ID_RULE } from '../model/slug.ts';
import { compareText } from '../model/text.ts';
import type { Change, Listing, ToolList } from '../model/tool-list.ts';
import { LIST_STATUSES } from '../model/vocabulary.ts';
import { formatDocument } from './front-matter.ts';
import { changeBetween } from './history.ts';
import { serverFile, toolsFile } from './paths.ts';
import { readToolList, validateToolList } from './servers.ts';
import { writeText } from './text-file.ts';
import { validate } from './validate.ts';

export interface Saved {
  /** `kept`: the record already held a more complete list, which stays. */
  outcome: 'created' | 'updated' | 'unchanged' | 'kept';
  change?: Change;
}

/** Creates `server.md` if there is none and brings `tools.json` up to date. It never touches what people wrote. */
export function saveServer(content: string, { id, facts, listing }: ServerDraft, date: string): Saved {
  if (!isServerId(id)) throw new InputError(`"${id}" is not a usable id. Use ${SERVER_ID_RULE}.`);
  const previous = readToolList(content, id);
  const isWorse = previous !== undefined && shortfallOf(listing) > shortfallOf(previous);
  const stays = previous !== undefined && (isWorse || addsNothing(listing, previous));
  const kept = stays ? previous : listing;
  const source = { ...kept.source, fingerprint: kept.source.fingerprint ?? previous?.source.fingerprint };
  const next = { ...kept, source, registry: listing.registry ?? previous?.registry };
  const change = changeBetween(previous, next, date);
  const history = [...(previous?.history ?? []), ...(change ? [change] : [])];
  const list = validateToolList(toolsFile(content, id), { ...next, date: stays ? previous.date : date, history });

  const file = serverFile(content, id);
  if (!existsSync(file)) writeText(file, formatDocument({ data: validate(file, serverSchema, facts), body: '' }));
  const isSame = previous !== undefined && contentOf(previous) === contentOf(list);
  if (!isSame) writeText(toolsFile(content, id), `${JSON.stringify(list, null, 2)}\n`);

  if (isWorse) return { outcome: 'kept' };
  return { outcome: isSame ? 'unchanged' : previous ? 'updated' : 'created', change };
}

/** Among partial lists, one of bare names tells less than one with definitions. */
function shortfallOf({ status, tools }: Listing): number {
  const isBare = status === 'partial' && tools.every((tool) => Object.keys(tool).length === 1);
  return 2 * LIST_STATUSES.indexOf(status) + Number(isBare);
}

/** An import that only repeats a record must not replace what a capture observed. */
function addsNothing(listing: Listing, previous: ToolList): boolean {
  if (listing.source.kind !== 'import') return false;
  const said = ({ status, partialReason, totalTools, tools, version, server }: Listing): string =>
    contentOf({
      status,
      partialReason,
      totalTools,
      tools,
      source: previous.source,
      version: version ?? previous.version,
      server: { instructions: server?.instructions ?? previous.server?.instructions },
    });
  return said(listing) === said(previous);
}

/** What makes two lists the same: not the day, nor the order of tools or keys. */
function contentOf(list: Listing & Partial<ToolList>): string {
  return canonicalJson({
    ...list,
    date: undefined,
    history: undefined,
    tools: list.tools.toSorted((a, b) => compareText(a.name, b.name)),
  });
}
