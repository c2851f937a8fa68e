import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync } from 'node:fs';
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
    throw new RecordError([{ file, message: `cannot be read (${errorMessage(error)}).` }]);
  }
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new RecordError([{ file, message: 'is not UTF-8 text. Save it as UTF-8.' }]);
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** A reader sees the old text or the new, even if this process is killed halfway. */
export function writeText(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}
