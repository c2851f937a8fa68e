import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Every page of a built site, by its path below the site's folder. */
export function readPages(out: string) {
  const files = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  return new Map(files.map((file) => [file.replaceAll(path.sep, '/'), readFileSync(path.join(out, file), 'utf8')]));
}

/** The attributes of each opening tag. Text cannot pass for a tag, as its `<` is escaped. */
export function tagsOf(html: string) {
  return [...html.matchAll(/<([a-z][\w-]*)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*\/?>/g)].map(([, tag, attributes]) => {
    const pairs = [...attributes.matchAll(/([\w:-]+)(?:="([^"]*)")?/g)].map(([, name, value = '']) => [name, value]);
    return { ...Object.fromEntries(pairs), tag } as Record<string, string>;
  });
}
