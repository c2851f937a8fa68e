import { DECISIONS } from '../../model/vocabulary.ts';
import { underscored } from '../names.ts';
import { listNames, warning } from '../notes.ts';
import { json, unlessEmpty } from '../serialize.ts';
import { toolsWith, type ServerPlan, type Target } from '../target.ts';
import type { PolicyNote } from '../types.ts';

const USUAL_NAME_LIMIT = 64;

const qualify = (tool: string, server: string): string => `mcp__${underscored(server)}__${tool}`;

/** Deny beats ask and ask beats allow, however specific the losing rule is. So a catch-all would cancel every allow. */
export const claudeCode: Target = {
  id: 'claude-code',
  label: 'Claude Code',
  kind: 'client',
  can: { ask: true, deny: true, limit: false, denyUnlisted: false },
  evidence: { kind: 'documentation', label: 'From documentation; not run' },
  others: 'keep their own rules, and normally prompt',
  spell: underscored,
  identify: qualify,
  write({ servers }) {
    const permissions = DECISIONS.map((decision) => [
      decision,
      unlessEmpty(servers.flatMap((server) => toolsWith(server, decision).map((tool) => qualify(tool, server.name)))),
    ]);
    return {
      name: 'settings.json',
      language: 'json',
      place: 'Merge into .claude/settings.json for a project, or ~/.claude/settings.json for all of them.',
      text: json({ permissions: Object.fromEntries(permissions) }),
      notes: longNameNotes(servers),
    };
  },
};

function longNameNotes(servers: ServerPlan[]): PolicyNote[] {
  const long = servers.flatMap(({ name, rules }) =>
    rules.map(({ tool }) => tool).filter((tool) => qualify(tool, name).length > USUAL_NAME_LIMIT),
  );
  if (long.length === 0) return [];
  const doubt = `Claude Code does not document whether it shortens a name over ${USUAL_NAME_LIMIT} characters, prefix included`;
  return [
    warning('long-name', `${doubt}. Use a shorter server name, or check that the rules hold for ${listNames(long)}.`),
  ];
}
