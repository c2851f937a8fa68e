import { REMOTE_STORES } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { pathInputs } from '../reading/inputs.ts';
import { quoteClaim, quoteParameter, quoteTerm, type Quote } from '../reading/quote.ts';
import type { Reading, ReadParameter } from '../reading/reading.ts';
import { example, type CapabilityRule } from './rule.ts';

const FILES = new Terms('file directory dir');
const ON_DISK =
  /\b(?:local (?:file|director|folder|path|disk)\w*|(?:absolute|file) paths?|file ?system|(?:on|to|from) disk|allowed directories)\b/gi;
const LOCAL_NAME = /local|absolute|output|save|repo_?path|cwd|working/i;
const LOCAL_WORDING = /\b(?:local|absolute)\b/i;
/** These may hold a mere label, unless they are said to be a path. */
const MAYBE_LABEL = /^(?:folder|file|file_?name|.+[a-z_]Files)s?$/i;
const OTHER_PATH_NAME =
  /^(?:document|collection|field|json|key|node|object|asset|actor|url|api|x|element|group|category)_?path/i;
const OTHER_PATH_WORDING = /\b(?:url|json ?path|api|base64|id|endpoint|content|vault)\b/i;

export const FILES_RULE: CapabilityRule = {
  id: 'capability/files',
  capability: 'files',
  meaning: 'The caller chooses a path on the host. A path in a repository or a bucket does not count.',
  examples: [example('read', 'read_file', 'Read a file.', { parameters: { path: 'Where it is' } })],
  nearMisses: [
    example('read', 'get_file', 'Get a file from a repository.', {
      parameters: { repo: 'Its name', path: 'A path' },
    }),
  ],
  find: (reading, { siblings }) => {
    const { parameters } = reading;
    if (parameters.length === 0) return [describedFile(reading, siblings.isRemote)];
    const inputs = [...pathInputs(reading), ...endsOfMove(reading)];
    const isRemote =
      inputs.length > 0 &&
      (siblings.isRemote || namesRemoteStore(reading)) &&
      !quoteClaim(ON_DISK, reading.description);
    return inputs.filter((input) => isHostPath(input, reading, isRemote)).map(quoteParameter);
  },
};

function endsOfMove({ name, parameters }: Reading): ReadParameter[] {
  const ends = parameters.filter((parameter) => /^(?:source|src|destination|dest)$/.test(parameter.name));
  return ends.length > 0 && FILES.endingAt(name.words) ? ends : [];
}

function namesRemoteStore({ headlineWords, parameters }: Reading): boolean {
  const namesStore = ({ name, words }: ReadParameter): boolean =>
    !!REMOTE_STORES.endingAt(words) && !/(?:url|method)$/i.test(name);
  return !!REMOTE_STORES.find(headlineWords) || parameters.some(namesStore);
}

function isHostPath({ name, description, depth }: ReadParameter, reading: Reading, isRemote: boolean): boolean {
  if (LOCAL_NAME.test(name) || LOCAL_WORDING.test(description)) return true;
  if (
    isRemote ||
    depth > 1 ||
    OTHER_PATH_NAME.test(name) ||
    (OTHER_PATH_WORDING.test(description) && !/\bfile\b/i.test(description))
  )
    return false;
  // Docstrings describe parameters in the tool's own description.
  return !MAYBE_LABEL.test(name) || /path|sav/i.test(description || reading.description);
}

/** With no schema to go by, the wording has to say it. */
function describedFile(reading: Reading, isRemote: boolean): Quote | undefined {
  const { description, actions, name, headline } = reading;
  const claim = quoteClaim(ON_DISK, description.slice(0, 400));
  if (claim || isRemote || namesRemoteStore(reading)) return claim;
  // A prefix before the verb is usually the name of a service that keeps the files.
  if (description.trim() === '')
    return actions[0]?.word === name.words[0] || LOCAL_NAME.test(name.source) ? quoteTerm(FILES, [name]) : undefined;
  return quoteTerm(
    FILES,
    headline.map(({ field, source, words }) => ({ field, source, words: words.slice(0, 8) })),
  );
}
