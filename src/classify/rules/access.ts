import { CODE, PLAIN_CODES } from '../lexicon/nouns.ts';
import { ACCESS } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { DELETE_VERBS } from '../lexicon/verbs.ts';
import type { Action } from '../reading/action.ts';
import { isFreeText, programInputs, statementInput } from '../reading/inputs.ts';
import { quoteAction, quoteParameter, quoteTerm } from '../reading/quote.ts';
import { example, type CapabilityRule } from './rule.ts';
import { SECRETS_RULE } from './secrets.ts';

const SHARES = new Terms('share unshare grant invite promote demote ban unban kick chmod chown protect unprotect');
const ADMITS = new Terms(`create add assign remove delete activate deactivate enable disable suspend block unblock
  approve drop provision`);
const GROUPS = new Terms('team group');
const MEMBERS = new Terms('member participant owner');
const RUNS_CODE = new Terms('run execute exec eval evaluate invoke send start spawn launch inject');

function runsProgram({ verb, object, rest }: Action): boolean {
  if (verb === 'exec' || (verb === 'write' && rest.some(({ lemma }) => lemma === 'terminal'))) return true;
  // "Execute set_mode command" runs one fixed thing.
  if (!RUNS_CODE.has(verb) || PLAIN_CODES.find(object) || object.some(({ text }) => text.includes('_'))) return false;
  return object.some((word, at) => CODE.has(word) && (word.lemma !== 'code' || at >= object.length - 2));
}

/** The capabilities that raise a tool's risk to high, and SQL. */
export const ACCESS_RULES = [
  SECRETS_RULE,
  {
    id: 'capability/permissions',
    capability: 'permissions',
    meaning: 'The tool shares, grants or invites, or changes roles, members or permissions.',
    examples: [
      example('write', 'add_collaborator', 'Add a collaborator to a repository.'),
      example('write', 'share_file', 'Share a file with someone.'),
      example('write', 'create_team', 'Create a team.', { parameters: { members: 'Who is in it' } }),
    ],
    nearMisses: [example('read', 'list_roles', 'List all roles.')],
    find: ({ actions, name, parameters }, { category }) => {
      if (category === 'read' || category === 'unknown' || category === 'financial') return [];
      const changes = actions.filter(({ verb, object, sure, passage }) => {
        if (passage === name && name.words.some(({ lemma }) => lemma === 'permission' || lemma === 'role')) return true;
        if (ADMITS.has(verb) && object.at(-1)?.lemma === 'user') return true;
        if (verb === 'create' && GROUPS.endingAt(object) && parameters.some(({ words }) => MEMBERS.endingAt(words)))
          return true;
        if (SHARES.has(verb)) return sure || passage === name;
        return ACCESS.find(object) && !object.some(({ lemma }) => /^(?:token|key|event|meeting|calendar)$/.test(lemma));
      });
      return changes.slice(0, 1).map(quoteAction);
    },
  },
  {
    id: 'capability/code',
    capability: 'code',
    meaning: 'The tool runs a command, a script or program code that the caller writes.',
    examples: [
      example('execute', 'run_command', 'Run a shell command.', { parameters: { command: 'The command line' } }),
      example('execute', 'evaluate', 'Evaluate JavaScript in the page.'),
    ],
    nearMisses: [
      example('read', 'lint', 'Lint a piece of code.', { parameters: { code: 'The source' } }),
      example('execute', 'run_pipeline', 'Run a pipeline.'),
    ],
    find: (reading, { category }) => {
      const mayRun =
        category === 'execute' || (category === 'destructive' && !DELETE_VERBS.has(reading.actions[0]?.verb));
      if (!mayRun || statementInput(reading)) return [];
      const { parameters, actions } = reading;
      const takesText =
        parameters.length === 0 || parameters.some((input) => isFreeText(input) || input.type === 'object');
      const runs = takesText ? actions.find(runsProgram) : undefined;
      const inputs = programInputs(reading).filter(({ name }) => category === 'execute' || name !== 'code');
      const named = reading.actions.length === 0 ? quoteTerm(CODE, [reading.name]) : undefined;
      return [runs ? quoteAction(runs) : named, ...inputs.map(quoteParameter)];
    },
  },
  {
    id: 'capability/sql',
    capability: 'sql',
    meaning: 'The tool takes a statement in SQL or a like database language, read-only or not.',
    examples: [example('read', 'query', 'Run a read-only query.', { parameters: { sql: 'The statement' } })],
    nearMisses: [example('read', 'search', 'Search the manual.', { parameters: { query: 'Words to look for' } })],
    find: (reading) => [statementInput(reading)],
  },
] satisfies CapabilityRule[];
