import { cpSync } from 'node:fs';
import { serverFolder } from './paths.ts';
import { hasServer, listServerIds } from './servers.ts';

/** Copies the servers whose ids the target does not have yet, and returns those ids. */
export function copyMissingServers(source: string, target: string): string[] {
  const missing = listServerIds(source).filter((id) => !hasServer(target, id));
  for (const id of missing) cpSync(serverFolder(source, id), serverFolder(target, id), { recursive: true });
  return missing;
}
