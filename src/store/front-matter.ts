import matter from 'gray-matter';
import { stringify } from 'yaml';
import { RecordError } from '../model/errors.ts';
import { parseYaml } from './syntax.ts';

export interface Document {
  data: unknown;
  body: string;
}

/** Reads YAML front matter only: left to itself, gray-matter would run a block that opens with `---js`. */
export function parseDocument(file: string, text: string): Document {
  const source = text.trimStart();
  if (!/^---(?:ya?ml)?[ \t]*\n/.test(source)) {
    throw new RecordError([
      { file, message: 'must start with YAML front matter: a line of just "---", the fields, and "---" again.' },
    ]);
  }
  // Passing options also turns off gray-matter's cache, which remembers a failed parse as empty.
  const { data, content } = matter(source, { engines: { yaml: (yaml: string) => parseYaml(file, yaml) as object } });
  return { data, body: content.trim() };
}

export function formatDocument({ data, body }: Document): string {
  return `---\n${stringify(data, { lineWidth: 0 })}---\n${body ? `\n${body}\n` : ''}`;
}
