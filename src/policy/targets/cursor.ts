import type { Action } from '../actions.ts';
import { verbatim } from '../names.ts';
import { info } from '../notes.ts';
import { json } from '../serialize.ts';
import { toolsWith, type ServerPlan, type Target } from '../target.ts';

// Entries have no escapes, so a name that could be read as a pattern or a separator, or be trimmed, is never written.
const PLAIN_NAME = /^(?!\s)[^*?:()[\]{}\\]+(?<!\s)$/;

const shared = {
  kind: 'client',
  serverNames: { pattern: PLAIN_NAME, rule: 'no wildcard, colon, bracket or backslash' },
  spell: (tool) => (PLAIN_NAME.test(tool) ? verbatim(tool) : undefined),
  identify: (tool, server) => `${server}:${tool}`.toLowerCase(),
} satisfies Partial<Target>;

function entries(servers: ServerPlan[], action: Action): string[] {
  return servers.flatMap((server) => toolsWith(server, action).map((tool) => `${server.name}:${tool}`));
}

export const cursor: Target = {
  ...shared,
  id: 'cursor',
  label: 'Cursor',
  can: { ask: true, deny: false, limit: false, denyUnlisted: false },
  evidence: {
    kind: 'unverified',
    label: 'Unverified: the file is from documentation, its entries from third-party accounts',
  },
  others: 'prompt, unless the list names them too',
  write: ({ servers }) => ({
    name: 'permissions.json',
    language: 'json',
    place:
      'Merge into ~/.cursor/permissions.json. The list replaces the one in the app, and team settings override it.',
    text: json({ mcpAllowlist: entries(servers, 'allow') }),
    notes: [
      info(
        'ask-by-omission',
        'A tool prompts when it is left off this list, so remove any entry that you have for one that should.',
      ),
    ],
  }),
};

export const cursorCli: Target = {
  ...shared,
  id: 'cursor-cli',
  label: 'Cursor CLI',
  can: { ask: true, deny: true, limit: false, denyUnlisted: false },
  evidence: { kind: 'unverified', label: 'Unverified: the format is from third-party accounts' },
  others: 'keep their own rules, and normally prompt',
  write({ servers }) {
    const list = (action: Action): string[] => entries(servers, action).map((entry) => `Mcp(${entry})`);
    return {
      name: 'cli.json',
      language: 'json',
      place: 'Merge into .cursor/cli.json for a project, or ~/.cursor/cli-config.json for all of them.',
      text: json({ permissions: { allow: list('allow'), deny: list('deny') } }),
      notes: [info('ask-by-omission', 'A tool prompts when it is on neither list.')],
    };
  },
};
