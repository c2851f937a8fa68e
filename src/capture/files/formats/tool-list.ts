import { readEntry, saysHowToLaunch } from '../../../model/client-config/entry.ts';
import { InputError } from '../../../model/errors.ts';
import type { Observed } from '../../../model/observed.ts';
import { isServerId } from '../../../model/slug.ts';
import { isObject, textOf } from '../../../model/tool.ts';
import { factsOf, fieldsOf, firstText } from '../facts.ts';
import { about, idFrom, NOT_CAPTURED, toolsOf } from '../found.ts';
import type { Context, Fields, Format, FoundServer, Tools } from '../found.ts';

/** One part of a saved conversation with a server: some of its tools, what it said of itself, or neither. */
export interface Page {
  entries?: unknown[];
  /** The object around the entries. */
  envelope?: Fields;
}

const SCHEMA_FIELDS = ['inputSchema', 'input_schema'];

export const NAMES_ONLY = 'The imported list gives only the names of the tools.';
const MORE_PAGES = 'The imported list ends with a cursor, so the server has more tools than these.';
const BROKEN = 'A part of the imported file could not be read.';

export function hasSchema(fields: Fields): boolean {
  return SCHEMA_FIELDS.some((field) => field in fields);
}

/** A server that comes with its own id or name: a line of JSON Lines, such as the site's /api/servers.jsonl. */
export const namedServer: Format = (document, context) => {
  const name = firstText(document.id, document.name);
  if (name === undefined || 'jsonrpc' in document || 'result' in document || 'mcpServers' in document) return undefined;
  const entries = entriesIn(document.tools);
  const isServer = document.tools === null || document.status === 'not-captured' || saysHowToLaunch(document);
  if (!entries && !isServer && !('id' in document && (document.package || document.repository))) return undefined;
  return [serverOf(document, entries, about(name, context))];
};

/** A map by name is taken only from a whole file, since one tool without a name can look like it. */
export function pageIn(value: unknown, isWholeFile: boolean): Page | undefined {
  if (!isObject(value)) return undefined;
  if ('jsonrpc' in value && isObject(value.error))
    throw new InputError(`This is an error reply (code ${Number(value.error.code)}), and lists no tools.`);
  const envelope = isObject(value.result) ? value.result : value;
  if (Array.isArray(envelope.tools)) return { entries: envelope.tools, envelope };
  const isMap = isWholeFile && isMapOfTools(envelope) && !isMapOfTools(fieldsOf(envelope.tools));
  if (isMap) return { entries: entriesIn(envelope) };
  if (isObject(envelope.tools)) return { entries: entriesIn(envelope.tools), envelope };
  if (isWholeFile) return undefined;
  if (isObject(envelope.serverInfo)) return { envelope: { initialize_result: envelope } };
  return 'jsonrpc' in value ? {} : undefined;
}

/** A list goes on for as long as its pages carry a cursor. */
export function joinPages(pages: Page[], isBroken: boolean, context: Context): FoundServer[] {
  const lists: Page[][] = [[]];
  for (const page of pages) {
    lists.at(-1)?.push(page);
    if (page.entries && !cursorOf(page.envelope)) lists.push([]);
  }
  return lists
    .filter((list) => list.some(({ entries }) => entries))
    .map((list) => {
      const last = list.findLast(({ entries }) => entries);
      const envelope = Object.fromEntries(list.flatMap((page) => Object.entries(page.envelope ?? {})));
      const stated = isBroken ? { status: 'partial', partialReason: BROKEN } : {};
      const document = {
        ...envelope,
        ...stated,
        id: undefined,
        next_cursor: undefined,
        nextCursor: cursorOf(last?.envelope),
      };
      return serverOf(
        document,
        list.flatMap(({ entries }) => entries ?? []),
        context,
      );
    });
}

function serverOf(document: Fields, entries: unknown[] | undefined, context: Context): FoundServer {
  const greeting = fieldsOf(document.initialize_result);
  const info = fieldsOf(greeting.serverInfo ?? document.serverInfo ?? document.server_info);
  const id = firstText(document.id);
  const ownName = firstText(document.name, info.name, id);
  const name = ownName ?? context.fallbackName;
  const written = [document.parameters, document].find(saysHowToLaunch);
  const entry = written && readEntry(name, written, context.report);
  const { description, repository, homepage, license, totalTools } = { ...info, ...document } as Fields;
  const tools = statedTools(document, entries, context);
  return {
    id: idFrom(id ?? name),
    hasOwnId: id !== undefined && isServerId(id),
    isUnnamed: ownName === undefined,
    facts: factsOf(
      {
        name: firstText(info.title) ?? name,
        description,
        package: document.package ?? entry?.package,
        repository: repository ?? info.repo_url,
        homepage: homepage ?? info.websiteUrl,
        license,
        launch: entry?.launch,
      },
      context,
    ),
    listing: {
      ...tools,
      totalTools:
        tools.status === 'partial' && Number.isSafeInteger(totalTools) && Number(totalTools) >= 0
          ? Number(totalTools)
          : undefined,
      source: {
        kind: 'import',
        format: id === undefined ? 'tool-list' : 'json-lines',
        credit: creditOf(document.source),
      },
      version: firstText(document.version, info.version, info.server_version),
      server: observedIn({ ...fieldsOf(document.server), ...document, ...greeting }, info),
    },
  };
}

function statedTools(document: Fields, entries: unknown[] | undefined, context: Context): Tools {
  if (!entries || (document.status === 'not-captured' && entries.length === 0)) return NOT_CAPTURED;
  const isNamesOnly = entries.length > 0 && entries.every((entry) => typeof entry === 'string');
  if (isNamesOnly)
    return toolsOf(
      entries.map((name) => ({ name })),
      context,
      NAMES_ONLY,
    );
  if (cursorOf(document)) return toolsOf(entries, context, MORE_PAGES);
  const tools = toolsOf(entries, context);
  if (document.status !== 'partial' && document.complete !== false) return tools;
  return { ...tools, status: 'partial', partialReason: firstText(document.partialReason) ?? tools.partialReason };
}

function observedIn({ instructions, protocolVersion, capabilities }: Fields, info: Fields): Observed | undefined {
  const observed: Observed = {
    name: firstText(info.name),
    version: firstText(info.version),
    instructions: textOf(instructions) || undefined,
    protocolVersion: firstText(protocolVersion),
    ...(isObject(capabilities) && {
      prompts: Boolean(capabilities.prompts),
      resources: Boolean(capabilities.resources),
    }),
  };
  return Object.values(observed).some((value) => value !== undefined) ? observed : undefined;
}

/** A name or a public address. Anything that could be a local path or hold a credential is not kept. */
function creditOf(source: unknown): string | undefined {
  const credit = firstText(source) ?? '';
  return /^(?:https?:\/\/[^\s@?#]+|[\p{L}\p{N}][^/\\:]*)$/u.test(credit) ? credit : undefined;
}

function cursorOf(envelope: Fields = {}): string | undefined {
  return firstText(envelope.nextCursor, envelope.next_cursor);
}

function entriesIn(tools: unknown): unknown[] | undefined {
  if (Array.isArray(tools)) return tools;
  if (!isObject(tools)) return undefined;
  return Object.entries(tools).map(([name, tool]) => {
    if (typeof tool === 'string') return { name, description: tool };
    return isObject(tool) ? { ...tool, name: textOf(tool.name) || name } : tool;
  });
}

function isMapOfTools(map: Fields): boolean {
  const values = Object.values(map);
  const tools = values.filter(
    (value) => isObject(value) && (hasSchema(value) || typeof value.description === 'string' || 'annotations' in value),
  );
  return tools.length > 0 && 2 * tools.length >= values.length;
}
