import type { Category } from '../../model/vocabulary.ts';
import { MARKETS } from '../lexicon/nouns.ts';
import { ABOUT_SECRETS, SECRETS } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { READ_VERBS } from '../lexicon/verbs.ts';
import { quoteAction, quoteClaim, quoteParameter, quoteWords, type Quote } from '../reading/quote.ts';
import type { Reading } from '../reading/reading.ts';
import type { Passage } from '../reading/words.ts';
import { example, type CapabilityRule } from './rule.ts';

const MINTS = new Terms(`create generate regenerate rotate reset renew refresh issue mint new exchange export request
  provision download pull reveal`);
const HANDLES_ONLY = new Terms(`validate verify check test scan detect analyze audit count hash encode decode encrypt
  explain calculate estimate prepare`);
const SIGNS_IN = new Terms('login signin authenticate authorize auth');
/** What follows one of these is something that the tool needs, not something that it gives. */
const NEEDS = new Terms('using via by require required requiring need without for provided if no not from');
const NOT_CREDENTIALS = new Terms('count usage llm model text design logprob limit address tokenize color fungible');
const KEYRINGS = new Terms('vault kms api ssh rsa aes encryption cryptographic account secret credential');
const BUILD_SETTINGS = new Terms('ci cicd pipeline environment deployment');
const RETURNS_SECRET =
  /\b(?:returns?|returning|reveals?|exposes?|outputs|including|includes|with fresh|(?:get|obtain|receive|generates?) an?|exchanges?)\b(?::\s{1,20})?(?:(?!missing|invalid|error|while|when|masked|redacted|without|except|exclud|requir|using)[^.\n]){0,50}?\b(?:(?:access|auth|authentication|bearer|refresh|session|api|jwt|oauth)[ _]?tokens?|api[ _]?keys?|private[ _]?keys?|(?:client|signing|webhook)[ _]secret|secret (?:keys?|values?)|secrets|passwords?|credentials|connection (?:strings?|uris?)|environment variables|env vars|device code|mnemonic)\b/gi;
const RETURNS_TOKEN = /\b(?:returns?|get|obtains?)\b[^.]{0,60}?(?:\b(?:token|jwt|cookies?)\b|토큰|令牌|トークン)/gi;
const LISTS_SECRETS =
  /(?<=\b(?:pods?|config ?maps?|deployments?|services?)(?:,|, and| and|, or| or) )secrets?\b|\bsecrets?(?=, config ?maps?\b)/gi;
const UNMASKS =
  /^(?:(?:show|include|reveal|with|return|unmask)_?(?:secrets?|passwords?|credentials|sensitive\w{0,8}|private_?keys?)|(?:with_?)?decrypt(?:ion|ed)?|reveal|unmask)$/i;

export const SECRETS_RULE: CapabilityRule = {
  id: 'capability/secrets',
  capability: 'secrets',
  meaning:
    'The tool reads or mints a key, token, password or environment variable, says that it returns one, or can be asked for one.',
  examples: [
    example('read', 'get_secret_value', 'Get the value of a secret.'),
    example('read', 'printEnv'),
    example('read', 'show', 'Show your API key.'),
    example('write', 'login', 'Log in. Returns a token.'),
    example('write', 'rotate_key', 'Rotate a key of the account.'),
    example('read', 'list_variables', 'List the variables of a CI pipeline.'),
    example('read', 'get_resource', 'Get a resource: a pod, service or secret.'),
    example('read', 'get_parameter', 'Get a parameter.', { parameters: { with_decryption: true } }),
  ],
  nearMisses: [
    example('read', 'get_token', 'Get the price of a token on a blockchain.'),
    example('write', 'set_api_key', 'Set the API key.'),
    example('read', 'get_weather', 'Get the weather using your API key.'),
    example('read', 'list_keys', 'List the keys of a JSON object.'),
    example('read', 'get_quote', 'Get a quote. Access key figures at a glance.'),
    example('read', 'list_variables', 'List the variables in scope.'),
  ],
  find: (reading, { category }) => {
    const { actions, headline, description } = reading;
    // A new wallet is a new private key.
    const wallet = actions.find(({ verb, object }) => MINTS.has(verb) && object.at(-1)?.lemma === 'wallet');
    if (wallet) return [quoteAction(wallet)];
    const yields = yieldsItsObject(reading, category);
    const named = yields ? headline.map((passage) => secretIn(passage, reading)) : [];
    if (named.some(Boolean) || HANDLES_ONLY.has(actions[0]?.verb)) return named;
    const signsIn = SIGNS_IN.find(reading.name.words);
    return [
      quoteClaim(RETURNS_SECRET, description) ??
        (signsIn && quoteClaim(RETURNS_TOKEN, description)) ??
        (yields && category === 'read' ? offeredSecret(reading) : undefined),
    ];
  },
};

function yieldsItsObject({ actions }: Reading, category: Category): boolean {
  if (category === 'read') return !HANDLES_ONLY.has(actions[0]?.verb);
  const [first] = actions;
  const reads = first?.sure && READ_VERBS.has(first.verb) && !HANDLES_ONLY.has(first.verb);
  return reads || category === 'unknown' || actions.some(({ verb }) => verb === 'manage' || MINTS.has(verb));
}

/** A general reader that has secrets among the things that it can be asked for. */
function offeredSecret({ parameters, description }: Reading): Quote | undefined {
  const input = parameters.find(
    ({ name, choices, description: about }) =>
      UNMASKS.test(name) ||
      (/kind|resource|^type$/i.test(name) &&
        (choices.some((choice) => /^secrets?$/i.test(choice)) || quoteClaim(LISTS_SECRETS, about))),
  );
  if (input) return quoteParameter(input);
  return /secret/i.test(description) ? quoteClaim(LISTS_SECRETS, description.slice(0, 400)) : undefined;
}

function secretIn(passage: Passage, reading: Reading): Quote | undefined {
  const { words } = passage;
  for (const [at, word] of words.entries()) {
    if (NEEDS.has(word) || (word.text === 'with' && at > 0)) return undefined;
    const term = SECRETS.endingAt(words, at) ?? (isBareSecret(passage, at, reading) ? [word] : undefined);
    if (!term || ABOUT_SECRETS.has(words[at + 1])) continue;
    const isModifier =
      word.lemma === 'env' && words[at + 1] && !/^(?:var|value|file|get|list)/.test(words[at + 1]?.text ?? '');
    const isVerb = term[0] === reading.actions.find((action) => action.passage === passage)?.word;
    if (!isModifier && !isVerb) return quoteWords(passage, term);
  }
  return undefined;
}

/** "Token", "key" or "variable" alone can be a secret at the end of a phrase. The rest of the definition decides. */
function isBareSecret({ words, field }: Passage, at: number, reading: Reading): boolean {
  const lemma = words[at]?.lemma;
  if (lemma !== 'token' && lemma !== 'key' && lemma !== 'variable') return false;
  const { sentences, name, parameters, headlineWords } = reading;
  const next = words[at + 1];
  if (next && (field !== 'name' || at < words.length - 2 || !/^(?:get|list|create|value)$/.test(next.text)))
    return false;
  const previous = words[at - 1]?.text ?? '';
  if (lemma === 'variable') return field === 'name' && !!BUILD_SETTINGS.find(headlineWords);
  if (lemma === 'key') {
    const isMinted = /^(?:rotate|regenerate|generate)$/.test(previous);
    return field === 'name' && (isMinted || (!!KEYRINGS.find(headlineWords) && !mentionsPublicKey(reading)));
  }
  if (/^(?:page|next|pagination|continuation|trending|top|new|sync|delta)$/.test(previous)) return false;
  return ![name, ...sentences, ...parameters].some(
    (part) => MARKETS.find(part.words) ?? NOT_CREDENTIALS.find(part.words),
  );
}

function mentionsPublicKey({ headlineWords }: Reading): boolean {
  return headlineWords.some(({ text }) => text === 'public');
}
