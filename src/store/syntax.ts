import { parse as parseJsonc, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { parse } from 'yaml';
import { errorMessage, RecordError } from '../model/errors.ts';

export function parseYaml(file: string, text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' }) ?? {};
  } catch (error) {
    const cause = errorMessage(error).split('\n')[0]?.replace(/:$/, '');
    throw new RecordError([
      { file, message: `is not valid YAML: ${cause}. Put quotes around a value that holds ":", "#" or "@".` },
    ]);
  }
}

export function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // JSON.parse gives no line on Node 20, so a second parser finds the place.
    const errors: ParseError[] = [];
    parseJsonc(text, errors, { disallowComments: true });
    const [first] = errors;
    const place = first
      ? ` (${printParseErrorCode(first.error)} at line ${text.slice(0, first.offset).split('\n').length})`
      : '';
    throw new RecordError([
      {
        file,
        message: `is not valid JSON${place}. Restore it from version control, or delete it and record the server again.`,
      },
    ]);
  }
}
