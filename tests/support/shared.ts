import { existsSync } from 'node:fs';
import path from 'node:path';

/** A file of the reference material (corpus, labels, samples), which is kept outside the repository. */
export function sharedPath(...steps: string[]) {
  const root = path.resolve(process.env.TOOLATLAS_SHARED ?? path.join(import.meta.dirname, '../../../shared'));
  if (!existsSync(root))
    throw new Error(`The reference material is not at ${root}. Set TOOLATLAS_SHARED to its folder.`);
  return path.join(root, ...steps);
}
