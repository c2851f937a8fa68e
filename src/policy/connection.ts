import { listNames, warning } from './notes.ts';
import type { ServerPlan } from './target.ts';
import type { PolicyNote } from './types.ts';

export type Connection = { command: string; args: string[] } | { url: string; transport: 'http' | 'sse' };

const COMMAND_PLACEHOLDER = 'REPLACE_WITH_SERVER_COMMAND';
const URL_PLACEHOLDER = 'https://REPLACE-WITH-SERVER-URL.invalid/mcp';

/** How to reach a server, for targets that keep this beside the policy. */
export function connectionOf({ launch }: ServerPlan): Connection {
  if (!launch) return { command: COMMAND_PLACEHOLDER, args: [] };
  if (launch.type === 'stdio') return { command: launch.command, args: launch.args };
  if (launch.type !== 'npm') return { url: launch.url, transport: launch.type };
  const program = launch.bin ? ['--package', launch.package, launch.bin] : [launch.package];
  return { command: 'npx', args: ['-y', ...program, ...launch.args] };
}

export function urlOf({ launch }: ServerPlan): string {
  return launch && 'url' in launch ? launch.url : URL_PLACEHOLDER;
}

/** What the reader has to fill in before `connectionOf` works. */
export function connectionNotes(servers: ServerPlan[]): PolicyNote[] {
  const unknown = servers.filter(({ launch }) => !launch);
  return [
    ...fillIn(unknown, (names) => `the command for ${names}, which is not recorded: replace ${COMMAND_PLACEHOLDER}.`),
    ...settingsNotes(servers),
  ];
}

/** What the reader has to fill in before `urlOf` works. */
export function urlNotes(servers: ServerPlan[]): PolicyNote[] {
  const local = servers.filter((server) => urlOf(server) === URL_PLACEHOLDER);
  return [
    ...fillIn(
      local,
      (names) =>
        `the URL for ${names}: the one shown is a placeholder. The API reaches only remote servers, so a local one needs a tunnel.`,
    ),
    ...settingsNotes(servers.filter((server) => !local.includes(server))),
  ];
}

function fillIn(servers: ServerPlan[], what: (names: string) => string): PolicyNote[] {
  return servers.length > 0 ? [warning('fill-in', `Fill in ${what(listNames(servers.map(({ name }) => name)))}`)] : [];
}

function settingsNotes(servers: ServerPlan[]): PolicyNote[] {
  return servers.flatMap((server) => {
    const { launch } = server;
    if (!launch) return [];
    const variables = JSON.stringify(connectionOf(server)).match(/\$\{\w+\}/g) ?? [];
    const needs = [...new Set([...variables, ...('url' in launch ? Object.keys(launch.headers) : launch.env)])];
    if (needs.length === 0) return [];
    return fillIn([server], (name) => `your own ${listNames(needs)} for ${name}: a policy holds no credentials.`);
  });
}
