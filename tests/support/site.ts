import path from 'node:path';
import { serve } from '../../src/build/serve.ts';
import { runCli } from './cli.ts';
import { scratchFolder } from './content.ts';

/** Builds a content folder with the real CLI, and returns the site's folder. */
export async function buildSite(content: string, ...flags: string[]) {
  const out = path.join(scratchFolder(), 'site');
  const { code, stderr } = await runCli(['build', '--content', content, '--out', out, ...flags]);
  if (code !== 0) throw new Error(`The build failed:\n${stderr}`);
  return out;
}

export interface ServedSite {
  /** The home page, base path and final slash included. */
  url: string;
  out: string;
  content: string;
}

const served = new Map<string, Promise<ServedSite>>();

/** A build is slow, so each named site is built and served once for all the tests of a run. */
export function sharedSite(name: string, content: () => string | Promise<string>) {
  const start = async () => {
    const folder = await content();
    const out = await buildSite(folder);
    const { url, server } = await serve(out, { host: '127.0.0.1', port: 0 });
    server.unref();
    return { url, out, content: folder };
  };
  if (!served.has(name)) served.set(name, start());
  return served.get(name)!;
}

export const bundledSite = () => sharedSite('bundled', () => path.resolve('content'));
