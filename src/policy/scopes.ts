import { InputError } from '../model/errors.ts';
import { suggestion } from '../model/nearest.ts';
import type { PolicySubject } from '../model/verdict.ts';
import type { Profile } from '../model/vocabulary.ts';
import { ACTIONS, isStricter } from './actions.ts';
import { lenientNote, unlistedNotes } from './explain.ts';
import { info, warning } from './notes.ts';
import { oneOf } from './one-of.ts';
import { choose, recommend, type Recommendation } from './profiles.ts';
import { mergeTwins, rule, type WorkedRuling } from './rulings.ts';
import type { Target } from './target.ts';
import type { PolicyNote, PolicyRequest, PolicyServer } from './types.ts';

/** Which tools a policy speaks for, and what it says of each. */
export interface Scope {
  rulings: WorkedRuling[];
  /** Tools that the target cannot tell apart. */
  merged: WorkedRuling[][];
  /** Whether the policy speaks for every tool, listed or not. */
  closed: boolean;
  notes: PolicyNote[];
}

const NOT_THE_ONE: Recommendation = { action: 'deny', reason: 'The policy is for one other tool.', basis: 'choice' };
const LEFT_OPEN: Recommendation = { action: 'ask', reason: 'It is listed so that it stays usable.', basis: 'choice' };

export function wholeServers(target: Target, servers: readonly PolicyServer[], profile: Profile): Scope {
  const rulings = servers.flatMap(({ name, tools }) =>
    tools.map((subject) => rule(target, name, subject, recommend(subject, profile))),
  );
  return { rulings, merged: mergeTwins(rulings), closed: true, notes: unlistedNotes(target, servers) };
}

export function oneTool(
  target: Target,
  servers: readonly PolicyServer[],
  profile: Profile,
  { name, action, only }: NonNullable<PolicyRequest['tool']>,
): Scope {
  const [server] = servers as [PolicyServer];
  if (servers.length > 1) throw new InputError('A policy for one tool takes one server.');
  const subject = findTool(server, name);
  const recommended = recommend(subject, profile);
  const wanted = action ? choose(subject, oneOf('action', action, ACTIONS)) : recommended;
  const notes: PolicyNote[] = [];
  if (action && wanted.action !== action) notes.push(warning('held', wanted.reason));
  if (isStricter(recommended.action, wanted.action)) notes.push(lenientNote(recommended.action, recommended.reason));

  const own = rule(target, server.name, subject, wanted);
  const ruleOthers = (decide: (other: PolicySubject) => Recommendation): WorkedRuling[] =>
    server.tools.filter((other) => other !== subject).map((other) => rule(target, server.name, other, decide(other)));
  const others = ruleOthers((other) => recommend(other, profile));
  const twins = others.filter(({ identity }) => identity === own.identity);
  const merged = mergeTwins([own, ...twins]);
  const closedWith = (rest: WorkedRuling[], note: PolicyNote): Scope => {
    const rulings = [own, ...twins, ...rest.filter(({ identity }) => identity !== own.identity)];
    return {
      rulings,
      merged: mergeTwins(rulings),
      closed: true,
      notes: [...notes, note, ...unlistedNotes(target, servers)],
    };
  };

  if (only) {
    const note = info('siblings', `The server’s other tools ${target.can.deny ? 'are denied' : 'prompt'}.`);
    return closedWith(
      target.can.denyUnlisted && !target.catchAllGap?.(server.name) ? [] : ruleOthers(() => NOT_THE_ONE),
      note,
    );
  }
  if (own.spelling === undefined) {
    const message = `No rule can name this tool, so the policy covers the whole server, by the ${profile} profile.`;
    return closedWith(others, warning('siblings', message));
  }
  if (own.action === 'deny' && target.deniesByOmission) {
    const message = `${target.label} denies a tool only by listing all the others. Each of them needs approval.`;
    return closedWith(
      ruleOthers(() => LEFT_OPEN),
      warning('siblings', message),
    );
  }
  notes.push(info('siblings', `The server’s other tools ${target.others}.`));
  return { rulings: [own, ...twins], merged, closed: false, notes };
}

function findTool({ name: server, tools }: PolicyServer, name: string): PolicySubject {
  const subject = tools.find((tool) => tool.name === name);
  if (subject) return subject;
  const known = tools.map((tool) => tool.name);
  throw new InputError(`"${server}" has no recorded tool "${name}".${suggestion(name, known)}`);
}
