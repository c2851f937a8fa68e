import type { ListStatus } from '../model/vocabulary.ts';
import { ACTION_LABELS, ACTION_OUTCOMES, type Action } from './actions.ts';
import { info, listNames, warning } from './notes.ts';
import type { Departure, WorkedRuling } from './rulings.ts';
import type { Target } from './target.ts';
import type { PolicyNote, PolicyServer } from './types.ts';

const MAX_MERGE_NOTES = 5;
const UNLISTED_DENIED = info('unlisted-denied', 'Any tool that is not listed is denied, even one that is added later.');

/** Each follows the target's name. Merged names get a note for each group instead. */
const DEPARTURES: Record<Exclude<Departure, 'names-merge'>, (outcome: string) => string> = {
  'cannot-deny': (outcome) => `cannot deny a tool, so ${outcome} instead. Refuse the prompt, or remove the server.`,
  'cannot-ask': (outcome) => `cannot ask for approval, so ${outcome} instead.`,
  'cannot-limit': (outcome) => `cannot rate-limit, so ${outcome} instead.`,
  'limit-dropped': (outcome) => `cannot rate-limit, so ${outcome} with no limit, as the profile permits.`,
  unnameable: (outcome) => `has no safe way to write some names in a rule, so ${outcome} instead.`,
};

export function departureNotes(target: Target, rulings: WorkedRuling[]): PolicyNote[] {
  if (!rulings.some(({ departure }) => departure)) return [];
  return Object.entries(DEPARTURES).flatMap(([id, phrase]) => {
    const affected = rulings.filter(({ departure }) => departure === id);
    if (!affected[0]) return [];
    const tools = `${listNames(affected.map(({ tool }) => tool))} ${affected.length > 1 ? 'are' : 'is'}`;
    return [warning(id, `${target.label} ${phrase(`${tools} ${ACTION_OUTCOMES[affected[0].action]}`)}`)];
  });
}

export function mergeNotes(target: Target, groups: WorkedRuling[][]): PolicyNote[] {
  const messages = groups.slice(0, MAX_MERGE_NOTES).map((twins) => {
    const [first] = twins as [WorkedRuling];
    const oneServer = twins.every(({ server }) => server === first.server);
    const names = listNames(twins.map(({ server, tool }) => (oneServer ? tool : `${server}: ${tool}`)));
    return `${target.label} cannot tell ${names} apart, so each gets the stricter decision and is ${ACTION_OUTCOMES[first.action]}.`;
  });
  const rest = groups.slice(MAX_MERGE_NOTES).flat();
  if (rest.length > 0) messages.push(`More names merge in this way: ${listNames(rest.map(({ tool }) => tool))}.`);
  return messages.map((message) => warning('names-merge', message));
}

/** What becomes of the tools that a whole-server policy does not list. */
export function unlistedNotes(target: Target, servers: readonly PolicyServer[]): PolicyNote[] {
  const gaps = target.can.denyUnlisted
    ? servers.flatMap(({ name }) => target.catchAllGap?.(name) ?? [])
    : [`${target.label} cannot deny tools by default. One that is not listed, or is added later, normally prompts.`];
  const fate = gaps.length === 0 ? 'are denied' : 'might not be denied';
  const incomplete = (status: ListStatus, describe: (names: string) => string): PolicyNote[] => {
    const names = servers.filter((server) => server.status === status).map(({ name }) => name);
    return names.length > 0 ? [warning(`list-${status}`, `${describe(listNames(names))} unlisted, and ${fate}.`)] : [];
  };
  return [
    ...incomplete('partial', (names) => `The recorded list of ${names} is partial. The other tools are`),
    ...incomplete('not-captured', (names) => `No tools of ${names} are recorded. All of them are`),
    ...gaps.map((gap) => warning('cannot-deny-unlisted', gap)),
    ...(gaps.length === 0 ? [UNLISTED_DENIED] : []),
  ];
}

export function lenientNote(recommended: Action, reason: string): PolicyNote {
  return warning('more-lenient', `This is more lenient than recommended (${ACTION_LABELS[recommended]}). ${reason}`);
}

export function serverNameNote({ label }: Target, servers: readonly PolicyServer[]): PolicyNote {
  const names = listNames(servers.map(({ name }) => name));
  const subject = servers.length > 1 ? 'the servers are' : 'the server is';
  return info('server-name', `The rules hold only if ${subject} called ${names} in your ${label} config.`);
}
