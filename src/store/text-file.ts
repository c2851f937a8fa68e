import { isUtf8 } from 'node:buffer';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { errorCode, errorMessage, RecordError } from '../model/errors.ts';

/** The file's text with plain line ends, or undefined if there is no such file. */
export function readText(file: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw unreadable(file, error);
  }
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new RecordError([{ file, message: 'is not UTF-8 text. Save it as UTF-8.' }]);
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

// Hidden files, editors' backups and what Windows leaves behind.
const LITTER = /^\.|~$|^#.*#$|^(?:thumbs\.db|desktop\.ini)$/i;

/** The names in a folder, sorted and without litter. None if there is no such folder. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !LITTER.test(name))
      .sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw unreadable(folder, error);
  }
}

const READ_REMEDIES: Record<string, string> = {
  EISDIR: 'is a folder, where a file belongs. Move it away.',
  ENOTDIR: 'is a file, where a folder belongs. Move it away.',
  EACCES: 'cannot be read. Check its permissions.',
};

function unreadable(file: string, error: unknown): RecordError {
  const message = READ_REMEDIES[errorCode(error) ?? ''] ?? `cannot be read (${errorMessage(error)}).`;
  return new RecordError([{ file, message }]);
}

/** A reader sees the old text or the new, even if this process is killed halfway. */
export function writeText(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}
