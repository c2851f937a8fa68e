import { InputError } from '../model/errors.ts';
import { suggestion } from '../model/nearest.ts';
import type { PolicySubject } from '../model/verdict.ts';
import { PROFILES, type Profile } from '../model/vocabulary.ts';
import { ACTIONS, DEFAULT_LIMIT, formatLimit, isStricter, parseLimit } from './actions.ts';
import { departureNotes, lenientNote, mergeNotes, serverNameNote, unlistedNotes } from './explain.ts';
import { verbatim } from './names.ts';
import { info, listNames, warning } from './notes.ts';
import { DEFAULT_PROFILE, recommend, withHold, type Recommendation } from './profiles.ts';
import { mergeTwins, rule, type WorkedRuling } from './rulings.ts';
import type { Rule, ServerPlan, Target } from './target.ts';
import { TARGETS } from './targets/index.ts';
import type { Policy, PolicyNote, PolicyRequest, PolicyServer } from './types.ts';

interface Scope {
  rulings: WorkedRuling[];
  /** Tools that the target cannot tell apart. */
  merged: WorkedRuling[][];
  /** Whether the policy speaks for every tool, listed or not. */
  closed: boolean;
  notes: PolicyNote[];
}

const NOT_THE_ONE: Recommendation = { action: 'deny', reason: 'The policy is for one other tool.', basis: 'choice' };
const LEFT_OPEN: Recommendation = { action: 'ask', reason: 'It is listed so that it stays usable.', basis: 'choice' };

/** For a word that a user typed: an unknown one gets a suggestion. */
export function oneOf<T extends string>(kind: string, word: string, known: readonly T[]): T {
  if (known.includes(word as T)) return word as T;
  throw new InputError(`There is no ${kind} "${word}".${suggestion(word, known)} Choose from: ${known.join(', ')}.`);
}

const TARGET_IDS = TARGETS.map(({ id }) => id);

export function targetById(id: string): Target {
  return TARGETS[TARGET_IDS.indexOf(oneOf('target', id, TARGET_IDS))] as Target;
}

/**
 * Writes a target's policy for one tool, one server or several.
 * Wherever the result differs from what was asked, a warning among its notes says so.
 */
export function emitPolicy(request: PolicyRequest): Policy {
  const { servers, tool } = request;
  const target = targetById(request.target);
  const profile = oneOf('profile', request.profile ?? DEFAULT_PROFILE, PROFILES);
  const limit = request.limit ? parseLimit(formatLimit(request.limit)) : DEFAULT_LIMIT;
  checkServers(target, servers);

  const scope = tool ? oneTool(target, servers, profile, tool) : wholeServers(target, servers, profile);
  const denyUnlisted = scope.closed && target.can.denyUnlisted;
  const plans = servers.map((server) => planServer(server, scope.rulings));
  const written = (target.filePerServer ? plans.map((plan) => [plan]) : [plans]).map((together) =>
    target.write({ servers: together, denyUnlisted, limit }),
  );

  const notes = [
    ...departureNotes(target, scope.rulings),
    ...mergeNotes(target, scope.merged),
    ...scope.notes,
    ...written.flatMap((file) => file.notes ?? []),
  ];
  if (written.length > 1)
    notes.push(warning('file-per-server', `${target.label} needs a separate policy for each server.`));
  if (target.kind === 'client') notes.push(serverNameNote(target, servers));
  if (target.evidence.kind === 'unverified') notes.push(warning('unverified', `${target.evidence.label}.`));
  const distinct = [...new Map(notes.map((note) => [note.message, note])).values()];

  return {
    target: target.id,
    files: written.map(({ name, language, place, text }) => ({ name, language, place, text })),
    notes: ['warning', 'info'].flatMap((level) => distinct.filter((note) => note.level === level)),
    rulings: scope.rulings.map(({ server, tool, asked, action, reason }) => ({ server, tool, asked, action, reason })),
  };
}

function checkServers({ label, serverNames }: Target, servers: readonly PolicyServer[]): void {
  if (servers.length === 0) throw new InputError('A policy needs at least one server.');
  const seen = new Set<string>();
  for (const { name } of servers) {
    const shown = listNames([name]);
    if (!name.trim() || !verbatim(name)) throw new InputError('Give the name that your config has for the server.');
    if (seen.has(name)) throw new InputError(`Two servers are called ${shown}. Give each a name of its own.`);
    if (serverNames && !serverNames.pattern.test(name))
      throw new InputError(`${label} rules cannot name a server ${shown}. Rename it, using ${serverNames.rule}.`);
    seen.add(name);
  }
}

function wholeServers(target: Target, servers: readonly PolicyServer[], profile: Profile): Scope {
  const rulings = servers.flatMap(({ name, tools }) =>
    tools.map((subject) => rule(target, name, subject, recommend(subject, profile))),
  );
  return { rulings, merged: mergeTwins(rulings), closed: true, notes: unlistedNotes(target, servers) };
}

function oneTool(
  target: Target,
  servers: readonly PolicyServer[],
  profile: Profile,
  { name, action, only }: NonNullable<PolicyRequest['tool']>,
): Scope {
  const [server] = servers as [PolicyServer];
  if (servers.length > 1) throw new InputError('A policy for one tool takes one server.');
  const subject = findTool(server, name);
  const recommended = recommend(subject, profile);
  const wanted = action
    ? withHold(subject, { action: oneOf('action', action, ACTIONS), reason: 'Chosen for this tool.', basis: 'choice' })
    : recommended;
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
    return closedWith(target.can.denyUnlisted ? [] : ruleOthers(() => NOT_THE_ONE), note);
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

function planServer({ name, launch }: PolicyServer, rulings: WorkedRuling[]): ServerPlan {
  const rules = new Map<string, Rule>();
  for (const { server, spelling, asked, action, reason } of rulings) {
    if (server !== name || spelling === undefined || rules.has(spelling)) continue;
    const why = asked === action ? reason : `${reason} That cannot be enforced here, so a stricter rule applies.`;
    rules.set(spelling, { tool: spelling, action, reason: why });
  }
  return { name, launch, rules: [...rules.values()] };
}
