import { fileStem } from '../names.ts';
import { lines, quote, tomlList } from '../serialize.ts';
import { toolsWith, type ServerPlan, type Target } from '../target.ts';

const engine = { package: '@google/gemini-cli-core', version: '0.61.0' };
const MAX_NAME_LENGTH = 63;
const KEPT_AT_EACH_END = 30;

// Settings and flags add rules at 100 to 400. Ties go to the earlier rule, so each decision has a priority of its own.
const CATCH_ALL_PRIORITY = 500;
const RULES = [
  { action: 'allow', decision: 'allow', priority: 510 },
  { action: 'ask', decision: 'ask_user', priority: 520 },
  { action: 'deny', decision: 'deny', priority: 530 },
] as const;

const prefixOf = (server: string): string => `mcp_${server}_`;

export const geminiCli: Target = {
  id: 'gemini-cli',
  label: 'Gemini CLI',
  kind: 'client',
  can: { ask: true, deny: true, limit: false, denyUnlisted: true },
  evidence: { kind: 'run', label: `Run in the policy engine of Gemini CLI ${engine.version}`, engine },
  others: 'keep their own rules, and normally prompt',
  spell(tool, server) {
    const full = (prefixOf(server) + tool).replace(/[^\w.:-]/g, '_');
    const name =
      full.length > MAX_NAME_LENGTH ? `${full.slice(0, KEPT_AT_EACH_END)}...${full.slice(-KEPT_AT_EACH_END)}` : full;
    return name.startsWith(prefixOf(server)) ? name.slice(prefixOf(server).length) : undefined;
  },
  write({ servers, denyUnlisted }) {
    const name = `${servers.length === 1 && servers[0] ? fileStem(servers[0].name) : 'toolatlas'}.toml`;
    return {
      name,
      language: 'toml',
      place: `Add to ~/.gemini/policies/${name}. A project’s own .gemini/policies folder has no effect.`,
      text: servers.flatMap((server) => rules(server, denyUnlisted)).join('\n'),
    };
  },
};

function rules(server: ServerPlan, denyUnlisted: boolean): string[] {
  const table = (toolName: string, decision: string, priority: number): string =>
    lines(
      '[[rule]]',
      `mcpName = ${quote(server.name)}`,
      `toolName = ${toolName}`,
      `decision = "${decision}"`,
      `priority = ${priority}`,
    );
  const named = RULES.flatMap(({ action, decision, priority }) => {
    const tools = toolsWith(server, action);
    return tools.length > 0 ? [table(tomlList(tools), decision, priority)] : [];
  });
  return denyUnlisted ? [table('"*"', 'deny', CATCH_ALL_PRIORITY), ...named] : named;
}
