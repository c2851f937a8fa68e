import { CONJUNCTIONS, PREPOSITIONS, SUBORDINATORS } from '../lexicon/grammar.ts';
import { FILE_FORMATS, FILES } from '../lexicon/nouns.ts';
import { ONLINE, REMOTE_STORES } from '../lexicon/subjects.ts';
import { Terms } from '../lexicon/terms.ts';
import { VERBS } from '../lexicon/verbs.ts';
import { pathInputs } from '../reading/inputs.ts';
import { quoteClaim, quoteParameter, quoteTerm, quoteWords, type Quote } from '../reading/quote.ts';
import type { Reading, ReadParameter } from '../reading/reading.ts';
import type { Siblings } from '../reading/siblings.ts';
import type { Passage } from '../reading/words.ts';
import { example, type CapabilityRule } from './rule.ts';

const ON_DISK =
  /\b(?:local (?:file|director|folder|path|disk)\w*|(?:absolute|file) paths?|file ?system|(?:on|to|from) disk|allowed directories)\b/gi;
/** A docstring's entry for a path, or a path that the wording asks for. */
const DOCUMENTED_PATH =
  /\b(?:[a-z]{1,20}_){0,2}(?:file_?path|(?!area|iteration|json|url|api|key)[a-z]{1,20}_(?:path|dir|file)|directory)(?= ?(?:\([^)\n]{1,30}\))?:)|\bpath (?:to|of) (?:the|an?|your) (?:[\w.-]{1,20} ){0,3}(?:file|directory|folder)\b|\b(?:output|input|target|given|specified) (?:director(?:y|ies)|path)\b|文件路径|本地文件|ファイルパス/gi;
const FROM_OR_TO_FILE = /\b(?:from|to|into|as) an? (?:[\w.-]{1,20} ){0,2}file\b/gi;
const OPENING_WORDS = 8;
const FIXED_FILE = /\bthe [\w-]{1,40}\.[a-z]{2,4} (?:\w{1,14} )?file\b/;
const PARTS_OF_FILES = new Terms('content info information metadata structure tree list listing path size stat');
const TRANSFERS = new Terms('upload import attach send download export save transcribe convert');
const SPELLED_OUT = /(?:file|dir|folder|image|video|audio|pdf|input|root|project)_?path|[a-z]_?dir(?:ectory)?$/i;
const LOCAL_NAME = /local|absolute|output|save|repo_?path|cwd|working/i;
const LOCAL_WORDING = /\b(?:local|absolute)\b|^save\b|\bto save\b|本地|绝对路径/i;
/** These may hold a mere label, unless they are said to be a path. */
const MAYBE_LABEL = /^(?:folder|file|file_?name|.+[a-z_]Files)s?$/i;
const OTHER_PATH_NAME =
  /^(?:document|collection|field|json|key|node|object|asset|actor|url|api|x|element|group|category|hd|derivation|page|include|exclude|select|menu|remote|property|hierarchy|parent|component)_?path/i;
const OTHER_PATH_WORDING =
  /\b(?:url|json ?path|api|base64|id|endpoint|content|vault|hd|derivation|menu|hierarchy|dot notation)\b/i;

export const FILES_RULE: CapabilityRule = {
  id: 'capability/files',
  capability: 'files',
  meaning: 'The caller chooses a path on the host. A path in a repository or a bucket does not count.',
  examples: [
    example('read', 'read_file', 'Read a file.', { parameters: { path: 'Where it is' } }),
    example('write', 'upload', 'Upload to the bucket.', { parameters: { file_path: 'What to upload' } }),
    example('read', 'summarize', 'Summarize a table. Args: input_path: where it is'),
    example('write', 'trim', 'Trim a video.', { siblings: ['inspect_video_file'] }),
  ],
  nearMisses: [
    example('read', 'get_file', 'Get a file from a repository.', {
      parameters: { repo: 'Its name', path: 'A path' },
    }),
    example('read', 'get_naming', 'Get the file naming rules.'),
    example('write', 'trim', 'Trim a video.'),
    example('write', 'update_status', 'Update the STATUS.md file.'),
    example('read', 'get_file', 'Get a file.', { siblings: ['create_task', 'get_task', 'get_team', 'get_board'] }),
  ],
  find: (reading, { siblings }) => {
    if (reading.parameters.length === 0) return [describedFile(reading, siblings)];
    const inputs = [...pathInputs(reading), ...endsOfMove(reading)];
    if (inputs.length === 0) return [];
    const place = quoteClaim(ON_DISK, reading.description) ? 'host' : placeOf(reading, siblings);
    return inputs.filter((input) => isHostPath(input, reading, place)).map(quoteParameter);
  },
};

/** Where a tool's files are: in a repository or a bucket, perhaps with some other service, or on the host. */
type Place = 'store' | 'online' | 'host';

function placeOf({ headlineWords, parameters }: Reading, siblings: Siblings): Place {
  const names = (terms: Terms): boolean =>
    !!terms.find(headlineWords) ||
    parameters.some(({ name, words }) => terms.endingAt(words) && !/(?:url|method)$/i.test(name));
  if (siblings.isRemote || names(REMOTE_STORES)) return 'store';
  return siblings.isOnline || names(ONLINE) ? 'online' : 'host';
}

function endsOfMove({ name, parameters }: Reading): ReadParameter[] {
  const ends = parameters.filter((parameter) => /^(?:source|src|destination|dest)$/.test(parameter.name));
  return ends.length > 0 && FILES.endingAt(name.words) ? ends : [];
}

function isHostPath({ name, description, depth }: ReadParameter, reading: Reading, place: Place): boolean {
  if (LOCAL_NAME.test(name) || LOCAL_WORDING.test(description)) return true;
  if (depth > 1 || OTHER_PATH_NAME.test(name)) return false;
  if (OTHER_PATH_WORDING.test(description) && !/\bfile\b(?! content)/i.test(description)) return false;
  if (place !== 'host') return SPELLED_OUT.test(name) && (place === 'online' || transfersFile(reading));
  // Docstrings describe parameters in the tool's own description.
  return (
    !MAYBE_LABEL.test(name) ||
    /path|sav|director/i.test(description || reading.description) ||
    !!FILES.endingAt(reading.name.words)
  );
}

/** With no content among its parameters, an upload has only the host to take it from. */
function transfersFile({ actions, parameters }: Reading): boolean {
  return TRANSFERS.has(actions[0]?.verb) && !parameters.some(({ name }) => /content$/i.test(name));
}

/** With no schema to go by, the wording has to say it. */
function describedFile(reading: Reading, siblings: Siblings): Quote | undefined {
  const { description, actions, name, headline, headlineWords, sentences } = reading;
  const claim = quoteClaim(ON_DISK, description.slice(0, 400));
  const place = placeOf(reading, siblings);
  if (claim || place === 'store') return claim;
  const documented = quoteClaim(DOCUMENTED_PATH, description.slice(0, 1200));
  if (documented || place === 'online') return documented;
  // Where a server keeps records and few of its tools mention files, a file is one of those records.
  const isRecord =
    siblings.keeper && !siblings.handlesFiles && siblings.filed.size === 0 && !TRANSFERS.has(actions[0]?.verb);
  if (isRecord && !LOCAL_NAME.test(name.source) && !quoteClaim(FROM_OR_TO_FILE, sentences[0]?.text ?? ''))
    return undefined;
  // A prefix before the verb is usually the name of a service that keeps the files.
  if (description.trim() === '')
    return actions[0]?.word === name.words[0] || LOCAL_NAME.test(name.source) ? quoteTerm(FILES, [name]) : undefined;
  if (headlineWords.some(({ lemma }) => lemma === 'id') || FIXED_FILE.test(sentences[0]?.text ?? '')) return undefined;
  const said = headline.map(fileIn).find(Boolean) ?? quoteClaim(FROM_OR_TO_FILE, sentences[0]?.text ?? '');
  if (said || actions[0]?.verb === 'list') return said;
  const kind = headlineWords.find((word) => FILE_FORMATS.has(word) && siblings.filed.has(word.lemma));
  const sibling = kind && siblings.filed.get(kind.lemma);
  return sibling && sibling !== name.source ? { field: 'siblings', quote: sibling } : undefined;
}

/** A file that is acted on, as against one that only qualifies another noun: "file naming rules". */
function fileIn(passage: Passage): Quote | undefined {
  const { words } = passage;
  const file = words.find((word, at) => {
    if (!FILES.has(word) || (at >= OPENING_WORDS && !FILE_FORMATS.has(words[at - 1]))) return false;
    const next = words[at + 1];
    if (!next || word.translated || word.text !== word.lemma) return true;
    if (next.after) return next.after !== '-';
    return (
      [PARTS_OF_FILES, PREPOSITIONS, CONJUNCTIONS, SUBORDINATORS].some((terms) => terms.has(next)) ||
      (passage.field === 'name' && VERBS.has(next))
    );
  });
  return file && quoteWords(passage, [file]);
}
