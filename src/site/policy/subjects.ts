import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import { defaultServerName, emitPolicy, type Action, type Policy, type PolicyServer } from '../../policy/index.ts';
import { unmistakable } from '../../policy/names.ts';
import type { Profile } from '../../model/vocabulary.ts';
import { oncePer } from '../views/memo.ts';

export const policyServer = oncePer(({ id, status, facts, tools }: AssessedServer): PolicyServer => ({
  name: defaultServerName(id),
  status,
  launch: facts.launch,
  tools: tools.map(({ subject }) => subject),
}));

const unmistakableNames = oncePer(({ tools }: AssessedServer) => unmistakable(tools.map(({ name }) => name)));

/** Whether the tool's policy can be written without looking at its siblings, as nearly every one can. */
export function standsAlone(server: AssessedServer, { name }: AssessedTool): boolean {
  return unmistakableNames(server).has(name);
}

/** In constant time for most tools, which matters when a server has a thousand pages. */
export function toolPolicy(
  server: AssessedServer,
  tool: AssessedTool,
  { target, profile, action }: { target: string; profile: Profile; action?: Action },
): Policy {
  const whole = policyServer(server);
  const emit = (known: PolicyServer): Policy =>
    emitPolicy({ target, profile, servers: [known], tool: { name: tool.name, action } });
  const quick = standsAlone(server, tool) ? emit({ ...whole, tools: [tool.subject] }) : undefined;
  return quick?.scope === 'tool' ? quick : emit(whole);
}
