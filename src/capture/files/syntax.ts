import { parseAllDocuments } from 'yaml';
import { InputError } from '../../model/errors.ts';
import { parseLooseJson, parseToml, syntaxOf, type Reading } from '../../model/loose-syntax.ts';
import { checkNesting } from '../limits.ts';

/** The documents in a text of JSON, TOML or YAML. Usually there is one. */
export function parseDocuments(text: string, reading: Reading): unknown[] {
  const syntax = syntaxOf(text);
  if (syntax === 'json') return parseJoinedJson(text, reading);
  const documents = syntax === 'toml' ? [parseToml(text, reading)] : parseYaml(text, reading);
  for (const document of documents) checkNesting(document, reading.subject);
  return documents;
}

/** Indented documents may follow one another, as `cat page1.json page2.json` leaves them. */
function parseJoinedJson(text: string, reading: Reading): unknown[] {
  let line = 1;
  return text.split(/(?<=\n\}\n*)(?=\{\n)/).map((part) => {
    const document = parseLooseJson(part, reading, line);
    line += part.split('\n').length - 1;
    return document;
  });
}

function parseYaml(text: string, { subject }: Reading): unknown[] {
  const documents = parseAllDocuments(text, { logLevel: 'silent', merge: true, resolveKnownTags: false });
  // The library's own messages quote the text, which may be secret.
  const [fault] = documents.flatMap(({ errors }) => errors);
  if (fault) {
    const place = fault.linePos ? ` at line ${fault.linePos[0].line}, column ${fault.linePos[0].col}` : '';
    throw new InputError(
      `${subject} is not JSON, and is not valid YAML${place}: ${fault.code.toLowerCase().replaceAll('_', ' ')}.`,
    );
  }
  try {
    return documents.map((document) => document.toJS() as unknown).filter((value) => value !== null);
  } catch {
    throw new InputError(`${subject} is YAML with an alias that is undefined, or that multiplies past the limit.`);
  }
}
