import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { checkSize } from '../../capture/limits.ts';
import { readClientConfig, type ClientConfig } from '../../model/client-config.ts';
import { errorCode, InputError } from '../../model/errors.ts';

const FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder. Name the config file itself',
  EACCES: 'may not be read. Check its permissions',
};

export async function readConfigFile(file: string): Promise<ClientConfig> {
  const subject = file === '-' ? 'Standard input' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length), subject);
      chunks.push(chunk);
    }
  } catch (error) {
    const code = errorCode(error);
    throw code ? new InputError(`${subject} ${FAULTS[code] ?? `cannot be read (${code})`}.`) : error;
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new InputError(`${subject} is not UTF-8 text. Save it as UTF-8.`);
  return readClientConfig(bytes.toString(), subject);
}
