import { DECISIONS } from '../../model/vocabulary.ts';
import { longNameNotes, underscored } from '../names.ts';
import { json, unlessEmpty } from '../serialize.ts';
import { toolsWith, type Target } from '../target.ts';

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
      notes: longNameNotes(servers, qualify),
    };
  },
};
