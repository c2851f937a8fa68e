import { formatLimit, type Limit } from '../actions.ts';
import { fileStem, verbatim } from '../names.ts';
import { lines, quote } from '../serialize.ts';
import { soleServer, type Rule, type Target } from '../target.ts';

// YAML reads a longer key only when it is marked with "?".
const MAX_PLAIN_KEY_LENGTH = 1000;

export const intercept: Target = {
  id: 'intercept',
  label: 'Intercept',
  kind: 'gateway',
  can: { ask: false, deny: true, limit: true, denyUnlisted: true },
  evidence: { kind: 'documentation', label: 'From its documentation and source of March 2026; not run' },
  others: 'stay allowed. If you add this to a policy of your own, keep your own default',
  filePerServer: true,
  spell: (tool) => (tool === '*' ? undefined : verbatim(tool)),
  write(plan) {
    const { name: server, rules } = soleServer(plan);
    const name = `${fileStem(server)}-policy.yaml`;
    return {
      name,
      language: 'yaml',
      place: `Save as ${name}, and start the server through intercept -c ${name}.`,
      text: lines(
        'version: "1"',
        `default: ${plan.denyUnlisted ? 'deny' : 'allow'}`,
        rules.length > 0 ? 'tools:' : 'tools: {}',
        rules.flatMap((rule) => [key(rule.tool), ...body(rule, plan.limit).map((line) => `    ${line}`)]),
      ),
    };
  },
};

function key(tool: string): string {
  const quoted = quote(tool);
  return quoted.length > MAX_PLAIN_KEY_LENGTH ? `  ? ${quoted}\n  :` : `  ${quoted}:`;
}

/** `action: deny` counts only inside a named rule. Directly under the tool it is ignored, and the tool runs. */
function body({ action, reason }: Rule, limit: Limit): string[] {
  if (action === 'allow') return ['rules: []'];
  if (action === 'rate-limit') return ['rules:', '  - name: rate limit', `    rate_limit: ${formatLimit(limit)}`];
  return ['rules:', '  - name: denied', '    action: deny', `    on_deny: ${quote(reason)}`];
}
