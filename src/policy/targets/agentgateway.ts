import { connectionNotes, connectionOf } from '../connection.ts';
import { info } from '../notes.ts';
import { lines, quote, quoteExpression } from '../serialize.ts';
import { toolsWith, type ServerPlan, type Target } from '../target.ts';

const engine = { package: '@bufbuild/cel', version: '0.6.2' };
const BEYOND_TOOLS = info('beyond-tools', 'Prompts, resources and other targets under this policy are denied too.');

// agentgateway expands $VARIABLES throughout its config file before it parses it.
const literal = (text: string): string => quote(text).replaceAll('$', '\\u0024');

export const agentgateway: Target = {
  id: 'agentgateway',
  label: 'agentgateway',
  kind: 'gateway',
  can: { ask: false, deny: true, limit: false, denyUnlisted: true },
  evidence: { kind: 'run', label: `Rules run in @bufbuild/cel ${engine.version}; agentgateway itself not run`, engine },
  others: 'stay allowed, through the last rule. Leave that one out if you add this to rules of your own',
  serverNames: { pattern: /^[^_$]+$/, rule: 'no underscore or dollar sign' },
  write({ servers, denyUnlisted }) {
    const rules = (action: 'allow' | 'deny'): string[] =>
      servers.flatMap((server) =>
        toolsWith(server, action).map((tool) => {
          const test = `mcp.tool.target == ${literal(server.name)} && mcp.tool.name == ${literal(tool)}`;
          return `${action}: ${quoteExpression(test)}`;
        }),
      );
    const allowed = rules('allow');
    // With no allow rule, everything that is not denied passes. With one, nothing else does.
    const last = denyUnlisted ? (allowed.length === 0 ? ["allow: 'false'"] : []) : ["allow: 'true'"];
    return {
      name: 'agentgateway.yaml',
      language: 'yaml',
      place:
        'Use as agentgateway’s config file, or merge the rules into yours, where the target must have the same name.',
      text: lines(
        ['mcp:', '  port: 3000', '  targets:'],
        servers.flatMap(backend).map((line) => `    ${line}`),
        ['  policies:', '    mcpAuthorization:', '      rules:'],
        [...allowed, ...rules('deny'), ...last].map((rule) => `        - ${rule}`),
      ),
      notes: [...connectionNotes(servers), ...(denyUnlisted ? [BEYOND_TOOLS] : [])],
    };
  },
};

function backend(server: ServerPlan): string[] {
  const connection = connectionOf(server);
  const reach =
    'url' in connection
      ? [`  ${connection.transport === 'sse' ? 'sse' : 'mcp'}:`, `    host: ${quote(connection.url)}`]
      : ['  stdio:', `    cmd: ${quote(connection.command)}`, `    args: [${connection.args.map(quote).join(', ')}]`];
  return [`- name: ${quote(server.name)}`, ...reach];
}
