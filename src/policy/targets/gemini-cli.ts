import { fileStem } from '../names.ts';
import { listNames } from '../notes.ts';
import { lines, quote, tomlList } from '../serialize.ts';
import { soleServer, toolsWith, type ServerPlan, type Target } from '../target.ts';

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

export const geminiCli: Target = {
  id: 'gemini-cli',
  label: 'Gemini CLI',
  kind: 'client',
  can: { ask: true, deny: true, limit: false, denyUnlisted: true },
  evidence: { kind: 'run', label: `Run in the policy engine of Gemini CLI ${engine.version}`, engine },
  others: 'keep their own rules, and normally prompt',
  serverNames: { pattern: /^[^*]+$/, rule: 'no asterisk' },
  spell: fullName,
  identify: (name) => name,
  catchAllGap: (server) =>
    fullName('x'.repeat(MAX_NAME_LENGTH), server).startsWith(prefixOf(server))
      ? undefined
      : `Gemini CLI can alter the name ${listNames([server])} in a tool’s name, and an unlisted tool then prompts instead of being denied. Call the server by at most 25 letters, digits and hyphens, other than "mcp".`,
  write(plan) {
    const name = `${plan.servers.length === 1 ? fileStem(soleServer(plan).name) : 'toolatlas'}.toml`;
    return {
      name,
      language: 'toml',
      place: `Add to ~/.gemini/policies/${name}. A project’s own .gemini/policies folder has no effect.`,
      text: plan.servers.flatMap((server) => tables(server, plan.denyUnlisted)).join('\n'),
    };
  },
};

function prefixOf(server: string): string {
  return `mcp_${server}_`;
}

/** The name that the engine matches. Rules are not normalised, so they must hold the result. */
function fullName(tool: string, server: string): string {
  const name = `${server}_${tool}`.replace(/^(?!mcp_)/, 'mcp_').replace(/[^\w.:-]/g, '_');
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, KEPT_AT_EACH_END)}...${name.slice(-KEPT_AT_EACH_END)}` : name;
}

function tables(server: ServerPlan, denyUnlisted: boolean): string[] {
  const prefix = prefixOf(server.name);
  const isPrefixed = (name: string): boolean => name.startsWith(prefix) && name !== prefix;
  const owner = `mcpName = ${quote(server.name)}`;
  const table = (match: string[], decision: string, priority: number): string =>
    lines('[[rule]]', match, `decision = "${decision}"`, `priority = ${priority}`);
  const named = RULES.flatMap(({ action, decision, priority }) => {
    const names = toolsWith(server, action);
    const short = names.filter(isPrefixed).map((name) => name.slice(prefix.length));
    // mcpName puts the prefix back as it is written, so a name that lost it has to be matched whole.
    const whole = names.filter((name) => !isPrefixed(name));
    return [
      ...(short.length > 0 ? [table([owner, `toolName = ${tomlList(short)}`], decision, priority)] : []),
      ...(whole.length > 0 ? [table([`toolName = ${tomlList(whole)}`], decision, priority)] : []),
    ];
  });
  return denyUnlisted ? [table([owner, 'toolName = "*"'], 'deny', CATCH_ALL_PRIORITY), ...named] : named;
}
