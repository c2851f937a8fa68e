import type { Launch } from '../model/launch.ts';
import type { Action, Limit } from './actions.ts';
import type { PolicyFile, PolicyNote } from './types.ts';

export interface Rule {
  /** As the target spells it. No two rules of a server share one. */
  tool: string;
  /** Always one that the target can enforce. */
  action: Action;
  reason: string;
}

export interface ServerPlan {
  name: string;
  launch?: Launch;
  rules: Rule[];
}

/** All the deciding is done, and a target only has to write it down. */
export interface Plan {
  servers: ServerPlan[];
  /** Whether tools without a rule are to be denied, or left as they are. */
  denyUnlisted: boolean;
  limit: Limit;
}

/** What the project's own tests do with a target's output. */
export interface TargetEvidence {
  kind: 'run' | 'type-checked' | 'documentation' | 'unverified';
  label: string;
  /** The npm package that `npm run test:engines` uses for it. */
  engine?: { package: string; version: string };
}

export interface Target {
  id: string;
  label: string;
  kind: 'client' | 'gateway' | 'api';
  /** Every target can allow. A target that cannot deny must be able to ask. */
  can: { ask: boolean; deny: boolean; limit: boolean; denyUnlisted: boolean };
  evidence: TargetEvidence;
  /** What happens to a tool that a one-tool policy does not name: it ends "The server's other tools …". */
  others: string;
  /** Its files cannot tell servers apart, so `write` is called once for each. */
  filePerServer?: boolean;
  /** It has no deny list, so denying one tool means listing all the others. */
  deniesByOmission?: boolean;
  /** Why denying by default does not fully hold for a server of this name, if it does not. */
  catchAllGap?(server: string): string | undefined;
  /** The server names that it takes, if not all. */
  serverNames?: { pattern: RegExp; rule: string };
  /** The name that rules must use, if not the tool's own; undefined when no rule can single the tool out. */
  spell?(tool: string, server: string): string | undefined;
  /** Tools with one identity cannot be told apart. By default, the server's name and the spelling. */
  identify?(spelling: string, server: string): string;
  write(plan: Plan): PolicyFile & { notes?: PolicyNote[] };
}

export function toolsWith({ rules }: ServerPlan, ...actions: Action[]): string[] {
  return rules.filter(({ action }) => actions.includes(action)).map(({ tool }) => tool);
}

/** The server of a plan for a target with `filePerServer`. */
export function soleServer({ servers }: Plan): ServerPlan {
  return servers[0] as ServerPlan;
}
