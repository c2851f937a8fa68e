import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { BUNDLED_CONTENT } from '../model/installation.ts';

export const DEFAULT_CONTENT = 'content';

export function contentOption(): Option {
  return new Option('--content <dir>', 'the content folder').default(DEFAULT_CONTENT);
}

/** For commands that only read: with no catalogue of the user's own, they work on the bundled one. */
export function contentOrBundled(content: string): string {
  return content === DEFAULT_CONTENT && !existsSync(content) ? BUNDLED_CONTENT : content;
}

export function examples(...lines: string[]): string {
  return `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
