import { kebabCase } from 'change-case';
import { sha256 } from './digest.ts';

// Lower case only, so that two names stay two folders on a case-insensitive disk.
const SAFE = /^[a-z0-9][a-z0-9_-]*$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const MAX_LENGTH = 120;
const MAX_READABLE_LENGTH = 60;

export const SERVER_ID_RULE = `lower-case letters, digits, "-" and "_", starting with a letter or digit, at most ${MAX_LENGTH} long, and not a Windows device name`;

export function isServerId(id: string): boolean {
  return id.length <= MAX_LENGTH && SAFE.test(id) && !WINDOWS_DEVICE.test(id);
}

/** The ASCII words of a text, joined by hyphens; empty when it has none. */
export function readableSlug(text: string): string {
  const ascii = text
    .slice(0, 4 * MAX_READABLE_LENGTH)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z0-9]+/g, ' ');
  return kebabCase(ascii, { locale: false }).slice(0, MAX_READABLE_LENGTH).replace(/-$/, '');
}

/**
 * A tool's place in addresses and file names. It depends on the name alone, so a new sibling never moves a page.
 * Only made-up slugs hold `--`, which keeps them apart from ordinary names.
 */
export function toolSlug(name: string): string {
  if (isServerId(name) && !name.includes('--')) return name;
  return `${readableSlug(name) || 'tool'}--${sha256(JSON.stringify(name)).slice(0, 10)}`;
}
