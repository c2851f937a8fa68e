import { cpSync, existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
// Compiled, because a build starts its workers from the file beside it.
import { buildSite as buildInProcess } from '../../../lib/build/site.js';
import { sha256 } from '../../../src/model/digest.ts';
import { runCli } from '../../support/cli.ts';
import { makeContent, readFiles, scratchFolder, writeFiles } from '../../support/content.ts';
import { buildSite } from '../../support/site.ts';

const tools = ['get_note', 'delete_note', 'index'].map((name) => ({ name, description: `Works on a note: ${name}` }));
const SERVERS = ['alpha', 'beta', 'gamma', 'page', 'delta'].map((id) => ({ id, tools }));
const SETTINGS = { 'site.yaml': 'url: https://example.com/atlas/' };
const digests = (site) =>
  Object.fromEntries(Object.entries(readFiles(site, 'latin1')).map(([name, text]) => [name, sha256(text)]));
const merge = (folders, from = content, out = path.join(scratchFolder(), 'site')) =>
  runCli(['merge', ...folders, '--content', from, '--out', out]).then((result) => ({ ...result, out }));

const content = makeContent(SERVERS, SETTINGS);
let whole;
let shards;

beforeAll(async () => {
  whole = digests(await buildSite(content));
  // Each from a content folder of its own, as on separate machines.
  shards = [
    await buildSite(makeContent(SERVERS, SETTINGS), '--shard', '1/2'),
    await buildSite(makeContent(SERVERS, SETTINGS), '--shard', '2/2'),
  ];
});

test('merged shards are the same bytes as one build, search included', async () => {
  for (const shard of shards) expect(Object.keys(readFiles(shard)).length).toBeGreaterThan(tools.length);
  const { out, code, stderr } = await merge(shards.toReversed());
  expect(code, stderr).toBe(0);
  expect(digests(out)).toEqual(whole);
});

test('a build in several batches is the same bytes as a build in one', async () => {
  const out = path.join(scratchFolder(), 'site');
  await buildInProcess({
    content,
    out,
    today: '2026-02-01',
    pagesPerBatch: 10,
    signal: new AbortController().signal,
    onProgress() {},
  });
  expect(digests(out)).toEqual(whole);
});

function altered(shard, change) {
  const copy = scratchFolder();
  cpSync(shard, copy, { recursive: true });
  change(copy);
  return copy;
}

test.each([
  ['a missing shard', () => merge([shards[0]]), 'Shard 2/2 is missing'],
  ['a shard given twice', () => merge([shards[0], ...shards]), 'more than once'],
  ['a folder that is no shard', () => merge([shards[0], scratchFolder()]), 'is not a shard'],
  [
    'changed tools',
    () => merge(shards, makeContent([...SERVERS, { id: 'alpha', tools: [] }], SETTINGS)),
    'other content',
  ],
  ['changed settings', () => merge(shards, makeContent(SERVERS)), 'other content'],
  [
    'a shard that lost pages',
    () => merge([shards[0], altered(shards[1], (copy) => rmSync(path.join(copy, 'servers'), { recursive: true }))]),
    'but was built with',
  ],
  [
    'shards of different splits',
    () =>
      merge([
        shards[0],
        altered(shards[1], (copy) =>
          writeFiles(copy, {
            'toolatlas-site.json': readFiles(copy)['toolatlas-site.json'].replace('"count":2', '"count":3'),
          }),
        ),
      ]),
    'different splits',
  ],
])('merge refuses %s', async (_, run, message) => {
  const { code, stderr, out } = await run();
  expect(stderr).toContain(message);
  expect(code).toBe(2);
  expect(existsSync(out)).toBe(false);
});
