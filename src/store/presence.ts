import { existsSync } from 'node:fs';
import { serversFolder, settingsFile } from './paths.ts';

export function isContentFolder(folder: string): boolean {
  return existsSync(settingsFile(folder)) || existsSync(serversFolder(folder));
}
