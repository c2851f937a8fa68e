import type { Launch } from '../launch.ts';
import { redactLaunch } from '../redact.ts';
import { isSecretName } from '../secrets.ts';
import { clip } from '../text.ts';
import { isObject, textOf } from '../tool.ts';
import { splitCommand, splitWords } from './command-line.ts';
import { targetOf } from './target.ts';
import { toReferences } from './variables.ts';

export interface ConfigEntry {
  /** The name that the user gave it, which the client also uses in its rules. */
  name: string;
  /** Free of secrets. Absent when the config does not say, as for a Zed extension. */
  launch?: Launch;
  /** `npm:@playwright/mcp`, `pypi:mcp-server-git`, `oci:mcp/fetch`: without a version. */
  package?: string;
  /** Of a remote server, also one behind a bridge such as mcp-remote. Free of secrets. */
  url?: string;
  disabled: boolean;
}

type Fields = Record<string, unknown>;

const URL_FIELDS = ['httpUrl', 'serverUrl', 'url'];

/** Tells a server's entry from other objects, such as a tool that has a link to its docs. */
export function saysHowToLaunch(fields: unknown): fields is Fields {
  if (!isObject(fields) || 'inputSchema' in fields || 'input_schema' in fields) return false;
  if (!fields.command && !urlIn(fields)) return false;
  return !('description' in fields) || ['args', 'env', 'environment', 'headers'].some((field) => field in fields);
}

export function readEntry(name: string, fields: unknown, report: (problem: string) => void): ConfigEntry | undefined {
  const complain = (fault: string): undefined => void report(`The server "${clip(name, 80)}" ${fault}.`);
  if (!isObject(fields)) return complain('is not a set of fields, and was left out');
  const disabled = fields.disabled === true || fields.enabled === false;
  const url = urlIn(fields);
  if (/^wss?:/i.test(url)) return complain('uses WebSocket, which cannot be captured') ?? { name, disabled };
  if (fields.headersHelper || fields.http_headers_helper)
    complain('gets headers from a command, which is neither kept nor run');

  const written = url ? remoteLaunch(url, fields) : localLaunch(fields);
  if (!written) return complain('has no usable "command" or "url", so only its name is known') ?? { name, disabled };
  const { launch } = redactLaunch(written, name);
  const target =
    'url' in launch ? { url: launch.url } : targetOf([launch.type === 'stdio' ? launch.command : '', ...launch.args]);
  return { name, launch, ...target, disabled };
}

function urlIn(fields: Fields): string {
  return URL_FIELDS.map((field) => textOf(fields[field]).trim()).find(Boolean) ?? '';
}

function remoteLaunch(url: string, fields: Fields): Launch {
  const declared = textOf(fields.type ?? fields.transport).toLowerCase();
  const isSse = declared === 'sse' || (!declared.includes('http') && !fields.httpUrl && /\/sse\/?(\?|$)/.test(url));
  const headers = [
    ...[fields.headers, fields.http_headers].flatMap(pairsIn).map(([name, value]) => [name, toReferences(value)]),
    ...pairsIn(fields.env_http_headers).map(([name, variable]) => [name, `\${${variable}}`]),
  ];
  const tokenVariable = textOf(fields.bearer_token_env_var);
  if (tokenVariable) headers.push(['Authorization', `Bearer \${${tokenVariable}}`]);
  return { type: isSse ? 'sse' : 'http', url: toReferences(url), headers: Object.fromEntries(headers) };
}

function localLaunch(entry: Fields): Launch | undefined {
  // Zed's older form nests the program, its arguments and its variables.
  const fields = isObject(entry.command) ? { ...entry.command, command: entry.command.path } : entry;
  const { command: line, args: rest, env, environment, env_vars: forwarded, cwd }: Fields = fields;
  const words = [...wordsIn(line, splitCommand), ...wordsIn(rest, splitWords)];
  const start = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  const [command, ...args] = start < 0 ? [] : words.slice(start);
  if (!command) return undefined;

  const variables = [env, environment, words.slice(0, start), forwarded].flatMap(pairsIn);
  const secretNames = new Map(
    variables.filter(([name, value]) => value && isSecretName(name)).map(([name, value]) => [value, name]),
  );
  return {
    type: 'stdio',
    command: toReferences(command),
    args: args.map((arg) => (secretNames.has(arg) ? `\${${secretNames.get(arg)}}` : toReferences(arg))),
    env: [...new Set(variables.map(([name]) => name))],
    ...(textOf(cwd) && { cwd: toReferences(textOf(cwd)) }),
  };
}

function wordsIn(value: unknown, split: (line: string) => string[]): string[] {
  if (Array.isArray(value))
    return value
      .filter((word) => word !== null)
      .map((word) => (typeof word === 'string' ? word : JSON.stringify(word)));
  return split(textOf(value));
}

/** From `{NAME: value}`, `["NAME=value"]` or `[{name}]`. */
function pairsIn(table: unknown): [string, string][] {
  const text = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? ''));
  if (isObject(table))
    return Object.entries(table).flatMap(([name, value]) => (name ? [[name, text(value ?? '')]] : []));
  return (Array.isArray(table) ? table : []).flatMap((item) => {
    const [, name, value = ''] = /^([\w-]+)(?:\s*[=:]\s*(.*))?$/s.exec(textOf(isObject(item) ? item.name : item)) ?? [];
    return name ? [[name, value]] : [];
  });
}
