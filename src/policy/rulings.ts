import type { PolicySubject } from '../model/verdict.ts';
import { isStricter } from './actions.ts';
import { verbatim } from './names.ts';
import type { Recommendation } from './profiles.ts';
import type { Target } from './target.ts';
import type { Ruling } from './types.ts';

/** Why a target does something other than what was asked. */
export type Departure = 'cannot-limit' | 'limit-dropped' | 'cannot-ask' | 'cannot-deny' | 'unnameable' | 'names-merge';

export interface WorkedRuling extends Ruling {
  /** Absent when no rule can name the tool. */
  spelling?: string;
  identity: string;
  departure?: Departure;
}

export function spellingOf(target: Target, tool: string, server: string): string | undefined {
  return target.spell ? target.spell(tool, server) : verbatim(tool);
}

/** Tools with one identity are one tool to the target. */
export function identityOf(target: Target, tool: string, server: string): string {
  const spelling = spellingOf(target, tool, server);
  if (spelling === undefined) return `\0${server}\0${tool}`;
  return target.identify?.(spelling, server) ?? `${server}\0${spelling}`;
}

export function rule(target: Target, server: string, { name }: PolicySubject, wanted: Recommendation): WorkedRuling {
  const spelling = spellingOf(target, name, server);
  const identity = identityOf(target, name, server);
  const { action, departure } = spelling === undefined ? unnamed(target, wanted) : enforceable(target, wanted);
  return { server, tool: name, asked: wanted.action, reason: wanted.reason, spelling, identity, action, departure };
}

type Outcome = Pick<WorkedRuling, 'action' | 'departure'>;

function unnamed({ can }: Target, wanted: Recommendation): Outcome {
  const action = can.denyUnlisted ? 'deny' : 'ask';
  return { action, departure: action === wanted.action ? undefined : 'unnameable' };
}

function enforceable({ can }: Target, { action, basis }: Recommendation): Outcome {
  if (action === 'rate-limit' && !can.limit) {
    // A profile means "allow, with a limit where there can be one". A reader who picks a limit means the limit.
    if (basis === 'profile') return { action: 'allow', departure: 'limit-dropped' };
    return { action: can.ask ? 'ask' : 'deny', departure: 'cannot-limit' };
  }
  if (action === 'ask' && !can.ask) return { action: 'deny', departure: 'cannot-ask' };
  if (action === 'deny' && !can.deny) return { action: 'ask', departure: 'cannot-deny' };
  return { action };
}

/** Gives the tools that a target cannot tell apart the strictest of their actions, and returns those groups. */
export function mergeTwins(rulings: WorkedRuling[]): WorkedRuling[][] {
  const byIdentity = new Map<string, WorkedRuling[]>();
  for (const ruling of rulings) {
    const twins = byIdentity.get(ruling.identity);
    if (twins) twins.push(ruling);
    else byIdentity.set(ruling.identity, [ruling]);
  }
  const groups = [...byIdentity.values()].filter((twins) => twins.length > 1);
  for (const twins of groups) {
    const { action } = twins.reduce((a, b) => (isStricter(b.action, a.action) ? b : a));
    for (const twin of twins) if (twin.action !== action) Object.assign(twin, { action, departure: 'names-merge' });
  }
  return groups;
}
