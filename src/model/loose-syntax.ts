import { getNodeValue, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { parse as parseStrictToml, TomlError } from 'smol-toml';
import { InputError } from './errors.ts';

/** JSON and TOML as people save them. A fault gives its place and cause, but never the text there, which may be secret. */

/** Levels of objects and arrays. Deep real schemas have 24. */
export const MAX_NESTING = 128;

/** `subject` starts the message, as in "mcp.json" or "The config". */
export interface Reading {
  subject: string;
  report: (problem: string) => void;
}

const JSON_CAUSES: Record<string, string> = {
  InvalidSymbol: 'something that is not JSON, such as text without straight double quotes',
  PropertyNameExpected: 'a name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing "}" is missing, so the text may be cut off',
  CloseBracketExpected: 'a closing "]" is missing, so the text may be cut off',
  EndOfFileExpected: 'more text follows the end of the document',
  UnexpectedEndOfString: 'a closing quote is missing, so the text may be cut off',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidEscapeCharacter: 'a backslash must be doubled, as in "C:\\\\Users"',
  InvalidUnicode: 'a backslash must be doubled, as in "C:\\\\users"',
  InvalidCharacter: 'a tab or another control character stands inside quotes',
};

/** Told from the first line that is neither blank nor a comment. Undefined for anything else, such as YAML. */
export function syntaxOf(text: string): 'json' | 'toml' | undefined {
  const first = /^[^\S\n]*([^\s#].{0,400})/m.exec(text)?.[1] ?? '';
  if (/^\[\[? *[A-Za-z_][^\]]*\]\]? *(#|$)|^[\w."-]+ *=/.test(first)) return 'toml';
  return /^(?:[[{]|\/[/*])/.test(first) ? 'json' : undefined;
}

/** JSON with comments and trailing commas. */
export function parseLooseJson(text: string, { subject, report }: Reading, firstLine = 1): unknown {
  const options = { allowTrailingComma: true };
  const levels: Set<string>[] = [];
  const repeats: string[] = [];
  const open = (): void => {
    if (levels.push(new Set()) > MAX_NESTING)
      throw new InputError(`${subject} is nested deeper than the limit of ${MAX_NESTING} levels.`);
  };
  const close = (): void => void levels.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, _offset, _length, line) {
        if (levels.at(-1)?.has(name))
          repeats.push(`${subject} repeats the name "${name}" at line ${firstLine + line}. Only the last one is read.`);
        levels.at(-1)?.add(name);
      },
      onError(code, _offset, _length, line, column) {
        const cause = JSON_CAUSES[printParseErrorCode(code)] ?? 'a number or a comment is malformed';
        throw new InputError(
          `${subject} is not valid JSON at line ${firstLine + line}, column ${column + 1}: ${cause}.`,
        );
      },
    },
    options,
  );
  repeats.forEach((repeat) => report(repeat));
  // By way of the tree, because the library's `parse` loses a key called __proto__.
  const tree = parseTree(text, [], options);
  return tree && getNodeValue(tree);
}

export function parseToml(text: string, { subject }: Reading): unknown {
  try {
    return parseStrictToml(text, { maxDepth: MAX_NESTING });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]?.replace(/^Invalid TOML document: /, '');
    throw new InputError(`${subject} is not valid TOML at line ${error.line}, column ${error.column}: ${cause}.`);
  }
}
