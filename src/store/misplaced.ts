import path from 'node:path';
import type { Fault } from '../model/errors.ts';
import { toolSlug } from '../model/slug.ts';
import type { ToolList } from '../model/tool-list.ts';
import { listFolder } from './text-file.ts';

const NEAR_MISSES: [proper: string, pattern: RegExp][] = [
  ['server.md', /^server(?:\.(?:mdx?|markdown|txt|ya?ml))+$/i],
  ['tools.json', /^tools?(?:\.(?:json|txt))+$/i],
  ['reviews', /^reviews?$/i],
];

/** Files in a server's folder that were meant as records, but would be passed over. Any others are welcome there. */
export function misplacedFiles(folder: string, list: ToolList | undefined): Fault[] {
  return listFolder(folder).flatMap((name) => {
    const [proper] = NEAR_MISSES.find(([, pattern]) => pattern.test(name)) ?? [];
    const file = path.join(folder, name);
    if (proper === name) return [];
    if (proper) return [{ file, message: `would not be read under this name. Rename it to ${proper}.` }];
    const isReview = name.endsWith('.md') && list?.tools.some((tool) => `${toolSlug(tool.name)}.md` === name);
    return isReview ? [{ file, message: 'would not be read here. Move it into reviews/.' }] : [];
  });
}
