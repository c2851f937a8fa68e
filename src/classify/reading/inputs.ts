import { CODE, DATABASE_LANGUAGES, DATABASES, PLAIN_CODES } from '../lexicon/nouns.ts';
import { Terms } from '../lexicon/terms.ts';
import { rememberingLast } from './memory.ts';
import { quoteClaim, quoteParameter, quoteTerm, type Quote } from './quote.ts';
import type { Reading, ReadParameter } from './reading.ts';
import { readProse } from './words.ts';

const STATEMENTS = new Terms('query statement stmt');
const PROGRAM_TEXT = new Terms('command cmd script code expression function command+line js javascript');
const PATHS =
  new Terms(`path filepath filename file dir directory folder cwd workdir file+name path+str pathname outfile
  dirpath subdirectory project+root workspace+root`);
const OUTPUTS = new Terms('output out save dest destination export download outfile');
const URLS = new Terms('url uri link href endpoint website');
const DESCRIBES_PATH = /^(?:(?:absolute|relative|local|full|the|file) ){0,4}path (?:to|of|where)\b/i;
const SELECT_STATEMENT = /\bSELECT (?:quer(?:y|ies)|statements?)\b/g;
const READ_ONLY =
  /\bread[- ]?only\b|\bonly (?:\w+ ){0,2}SELECT\b|\bSELECT(?: SQL)? (?:quer(?:y|ies)|statements?|only)\b|\bread (?:\w+ )?quer(?:y|ies)\b|\bin read mode\b|只读|somente leitura|solo lectura/gi;
const READ_ONLY_NAME = /read[-_]?only|(?:read|select)[-_]?(?:query|sql)|query[-_]?read/i;
const WRITING_STATEMENTS = /\b(?:INSERT|UPDATE|DELETE|DROP|DDL|DML)\b/g;
const OPTIONALLY =
  /\b(?:unless|by default|defaults? to|if|when|optional(?:ly)?)\b[^.]{0,60}read[- ]?only|read[- ]?only (?:mode )?(?:by default|unless|or\b)/i;
const FORBIDS = /\b(?:not (?:allowed|permitted|supported)|rejected|blocked|prohibited|forbidden|only SELECT)\b/i;

export function isFreeText({ type, choices }: ReadParameter): boolean {
  return choices.length === 0 && (type.includes('string') || type === 'any');
}

function mentions(terms: Terms, { field, description }: ReadParameter): boolean {
  return terms.find(readProse(field, description).words) !== undefined;
}

/** The parameter that takes a database statement or, where the schema is missing, the words that promise one. */
export const statementInput = rememberingLast(
  ({ parameters, headline, headlineWords, sentences, actions }: Reading): Quote | undefined => {
    const language = quoteTerm(DATABASE_LANGUAGES, headline) ?? quoteClaim(SELECT_STATEMENT, sentences[0]?.text ?? '');
    const parameter = parameters.find((candidate) => {
      if (!isFreeText(candidate) || candidate.depth > 1) return false;
      if (DATABASE_LANGUAGES.endingAt(candidate.words)) return true;
      if (!STATEMENTS.endingAt(candidate.words)) return false;
      if (DATABASE_LANGUAGES.find(candidate.words) || mentions(DATABASE_LANGUAGES, candidate)) return true;
      const searches = actions.some(({ verb }) => ['search', 'generate', 'find'].includes(verb));
      return !searches && (language ?? (DATABASES.find(headlineWords) && STATEMENTS.find(headlineWords))) !== undefined;
    });
    if (parameter) return quoteParameter(parameter);
    if (!language) return undefined;
    const submits =
      !actions.some(({ verb }) => ['generate', 'list', 'create', 'search'].includes(verb)) &&
      (STATEMENTS.find(headlineWords) ?? actions.some(({ verb }) => ['run', 'execute', 'exec'].includes(verb)));
    return submits && !parameters.some(isFreeText) ? language : undefined;
  },
);

/** A promise that statements only read. One that is optional, or stands beside INSERT or DELETE, is no promise. */
export function readOnlyClaim({ name, description, parameters }: Reading): Quote | undefined {
  const offersWrites = quoteClaim(WRITING_STATEMENTS, description) && !FORBIDS.test(description);
  if (offersWrites || OPTIONALLY.test(description)) return undefined;
  const named = READ_ONLY_NAME.exec(name.source)?.[0];
  if (named) return { field: 'name', quote: named };
  const restricted = parameters.find((input) => isFreeText(input) && quoteClaim(READ_ONLY, input.description));
  return quoteClaim(READ_ONLY, description) ?? (restricted && quoteParameter(restricted));
}

/** Parameters that could hold a command or a program. Whether it is run depends on the verb. */
export function programInputs({ parameters }: Reading): ReadParameter[] {
  return parameters.filter(
    (parameter) =>
      isFreeText(parameter) &&
      PROGRAM_TEXT.endingAt(parameter.words) &&
      !PLAIN_CODES.find(parameter.words) &&
      (parameter.words.some(({ lemma }) => lemma !== 'code' && CODE.has(lemma)) ||
        parameter.name === 'code' ||
        mentions(CODE, parameter)),
  );
}

export const pathInputs = rememberingLast(({ parameters }: Reading): ReadParameter[] =>
  parameters.filter(
    (parameter) =>
      (PATHS.endingAt(parameter.words) ||
        (parameter.words[0]?.text === 'path' && parameter.words.length > 2) ||
        DESCRIBES_PATH.test(parameter.description)) &&
      parameter.words[0]?.text !== 'sort' &&
      isFreeText(parameter),
  ),
);

export function outputPathInput(reading: Reading): ReadParameter | undefined {
  return pathInputs(reading).find(
    ({ words, description }) =>
      OUTPUTS.find(words) || /^save\b|\b(?:to save|to write|be saved|be written)\b/i.test(description),
  );
}

export function urlInputs({ parameters }: Reading): ReadParameter[] {
  return parameters.filter((parameter) => isFreeText(parameter) && URLS.endingAt(parameter.words));
}
