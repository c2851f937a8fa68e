import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { MiddlewareHandler } from 'astro';
import { currentJob } from './data/prepared.ts';
import { fillerOf } from './frames/frame.ts';
import type { FrameLocals } from './frames/record-pages.ts';

const PAGES_PER_TURN = 500;

/** Fills a frame: in `dev` for the page that was asked for, and in a build for every page of its collection. */
export const onRequest: MiddlewareHandler = async ({ locals }, next) => {
  const response = await next();
  const { frame } = locals as FrameLocals;
  if (!frame) return response;
  const fill = fillerOf(await response.text());
  const pages = await frame.pages();

  if (import.meta.env.DEV) {
    const page = pages.find(({ id }) => id === frame.id);
    if (!page) return new Response(null, { status: 404 });
    return new Response(fill(page.view()), { headers: { 'content-type': 'text/html; charset=utf-8' } });
  }

  for (const [index, { address, view }] of pages.entries()) {
    // Lets the worker hear that its parent has gone.
    if (index % PAGES_PER_TURN === 0) await setImmediate();
    const folder = path.join(currentJob().out, address);
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, 'index.html'), fill(view()));
  }
  // Astro writes no file for a response with no body.
  return new Response(null);
};
