import { MARKETS, CODE, PLAIN_CODES } from '../lexicon/nouns.ts';
import { ABOUT_SECRETS, ACCESS, SECRETS } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { DELETE_VERBS } from '../lexicon/verbs.ts';
import type { Action } from '../reading/action.ts';
import { isFreeText, programInputs, statementInput } from '../reading/inputs.ts';
import { quoteAction, quoteClaim, quoteParameter, quoteTerm, quoteWords, type Quote } from '../reading/quote.ts';
import type { Reading } from '../reading/reading.ts';
import type { Passage } from '../reading/words.ts';
import { example, type CapabilityRule } from './rule.ts';

const MINTS = new Terms('create generate regenerate rotate reset renew refresh issue mint new exchange export request');
const HANDLES_ONLY = new Terms(`validate verify check test scan detect analyze audit count hash encode decode encrypt
  decrypt explain calculate estimate prepare`);
/** What follows one of these is something that the tool needs, not something that it gives. */
const NEEDS = new Terms('using via by require required requiring need without for provided if no not from your');
const COUNTED_TOKENS = new Terms('count usage llm model text design logprob limit address tokenize color');
const RETURNS_SECRET =
  /\b(?:returns?|returning|reveals?|including|includes|with fresh|(?:get|obtain|receive) an?|exchanges?)\b(?:(?!missing|invalid|error|while|when|masked|redacted)[^.\n]){0,50}?\b(?:(?:access|auth|bearer|refresh|session|api|jwt) tokens?|api keys?|private keys?|secret (?:keys?|values?)|secrets|passwords?|credentials|connection strings?|environment variables|device code)\b/gi;
const SHARES = new Terms('share unshare grant invite promote demote ban unban kick chmod chown protect unprotect');
const ADMITS = new Terms(
  'create add assign remove delete activate deactivate enable disable suspend block unblock approve',
);
const RUNS_CODE = new Terms('run execute exec eval evaluate invoke send start spawn launch inject');

function secretIn(passage: Passage, reading: Reading): Quote | undefined {
  const { words } = passage;
  for (const [at, word] of words.entries()) {
    if (NEEDS.has(word) || (word.text === 'with' && at > 0)) return undefined;
    const term = SECRETS.endingAt(words, at) ?? (isBareSecret(passage, at, reading) ? [word] : undefined);
    const isModifier =
      word.lemma === 'env' && words[at + 1] && !/^(?:var|value|file|get|list)/.test(words[at + 1]?.text ?? '');
    if (
      term &&
      term[0] !== reading.actions.find((action) => action.passage === passage)?.word &&
      !isModifier &&
      !ABOUT_SECRETS.has(words[at + 1])
    )
      return quoteWords(passage, term);
  }
  return undefined;
}

/** "Token" alone is a secret at the end of a phrase, unless the tool is about markets or language models. */
function isBareSecret({ words, field }: Passage, at: number, { sentences, name, parameters }: Reading): boolean {
  if (words[at]?.lemma !== 'token' || (field === 'name' ? at < words.length - 2 : words[at + 1])) return false;
  if (words[at + 1] && !/^(?:get|list|create|value)$/.test(words[at + 1]?.text ?? '')) return false;
  if (/^(?:page|next|pagination|continuation|trending|top|new|sync|delta)$/.test(words[at - 1]?.text ?? ''))
    return false;
  return ![name, ...sentences, ...parameters].some(
    (part) => MARKETS.find(part.words) ?? COUNTED_TOKENS.find(part.words),
  );
}

function runsProgram({ verb, object, rest }: Action): boolean {
  if (verb === 'exec' || (verb === 'write' && rest.some(({ lemma }) => lemma === 'terminal'))) return true;
  // "Execute set_mode command" runs one fixed thing.
  if (!RUNS_CODE.has(verb) || PLAIN_CODES.find(object) || object.some(({ text }) => text.includes('_'))) return false;
  return object.some((word, at) => CODE.has(word) && (word.lemma !== 'code' || at >= object.length - 2));
}

/** The capabilities that raise a tool's risk to high, and SQL. */
export const ACCESS_RULES = [
  {
    id: 'capability/secrets',
    capability: 'secrets',
    meaning: 'The tool reads or mints a key, token, password or environment variable, or says that it returns one.',
    examples: [
      example('read', 'get_secret_value', 'Get the value of a secret.'),
      example('read', 'printEnv'),
      example('write', 'login', 'Log in. Returns an access token.'),
    ],
    nearMisses: [
      example('read', 'get_token', 'Get the price of a token on a blockchain.'),
      example('write', 'set_api_key', 'Set the API key.'),
      example('read', 'get_weather', 'Get the weather using your API key.'),
    ],
    find: (reading, { category }) => {
      const verbs = reading.actions.map(({ verb }) => verb);
      const yields = category === 'read' ? !HANDLES_ONLY.has(verbs[0]) : verbs.some((verb) => MINTS.has(verb));
      const isOpen = category === 'unknown' || verbs.includes('manage');
      const named = yields || isOpen ? reading.headline.map((passage) => secretIn(passage, reading)) : [];
      // A new wallet is a new private key.
      const wallet = reading.actions.find(({ verb, object }) => MINTS.has(verb) && object.at(-1)?.lemma === 'wallet');
      if (wallet) return [quoteAction(wallet)];
      return named.some(Boolean) || HANDLES_ONLY.has(verbs[0])
        ? named
        : [quoteClaim(RETURNS_SECRET, reading.description)];
    },
  },
  {
    id: 'capability/permissions',
    capability: 'permissions',
    meaning: 'The tool shares, grants or invites, or changes roles, members or permissions.',
    examples: [
      example('write', 'add_collaborator', 'Add a collaborator to a repository.'),
      example('write', 'share_file', 'Share a file with someone.'),
    ],
    nearMisses: [example('read', 'list_roles', 'List all roles.')],
    find: ({ actions, name }, { category }) => {
      if (category === 'read' || category === 'unknown' || category === 'financial') return [];
      const changes = actions.filter(({ verb, object, sure, passage }) => {
        if (passage === name && name.words.some(({ lemma }) => lemma === 'permission' || lemma === 'role')) return true;
        if (ADMITS.has(verb) && object.at(-1)?.lemma === 'user') return true;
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
