import { listNames, warning } from './notes.ts';
import type { ServerPlan } from './target.ts';
import type { PolicyNote } from './types.ts';

const USUAL_NAME_LIMIT = 64;

/** The name to assume for a server until the reader gives their own: one that every target takes as it is. */
export function defaultServerName(id: string): string {
  const name = id.replaceAll('_', '-');
  return /^[a-z]/.test(name) ? name : `server-${name}`;
}

/** The spelling of clients that keep to the characters which model APIs take. */
export function underscored(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}

/** A name as it is, unless it holds half of a surrogate pair, which no UTF-8 file can. */
export function verbatim(name: string): string | undefined {
  return /\p{Cs}/u.test(name) ? undefined : name;
}

/** A server's name as part of a file name, safe in a shell. */
export function fileStem(server: string): string {
  return underscored(server).replace(/^-/, '_');
}

/** For a client that does not say what it does with a name too long for model APIs. */
export function longNameNotes(servers: ServerPlan[], qualify: (tool: string, server: string) => string): PolicyNote[] {
  const long = servers
    .flatMap(({ name, rules }) => rules.map(({ tool }) => qualify(tool, name)))
    .filter((name) => name.length > USUAL_NAME_LIMIT);
  if (long.length === 0) return [];
  const advice = 'Check that the rule holds, or give the server a shorter name';
  return [
    warning(
      'long-name',
      `A client may shorten a name over ${USUAL_NAME_LIMIT} characters. ${advice}: ${listNames(long)}.`,
    ),
  ];
}
