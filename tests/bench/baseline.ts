import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { ApiIndex, ApiServer } from '../../src/model/api.ts';
import { measure, type Measurement } from './measure.ts';

const PROJECT = path.join(import.meta.dirname, 'baseline');
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#34': '"' };

/** The text of a page's main part below its heading, a block at a time. */
function textOfPage(site: string, url: string) {
  const html = readFileSync(path.join(site, url, 'index.html'), 'utf8');
  const main = html.slice(html.indexOf('</h1>'), html.indexOf('</main>')).replace(/<script.*?<\/script>/gs, '');
  return main
    .split(/<\/(?:p|h\d|li|tr|dd|pre|summary|option)>/)
    .map((block) =>
      block
        .replace(/<[^>]*>/g, ' ')
        .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}

/** The exported JSON, each record with its page's text added, so that both sides render the same words. */
function writeRecords(site: string, file: string) {
  const readJson = <T>(place: string) => JSON.parse(readFileSync(path.join(site, place), 'utf8')) as T;
  const records = readJson<ApiIndex>('api/index.json').servers.flatMap(({ api }) => {
    const { name, url, tools } = readJson<ApiServer>(api);
    return [{ name, url }, ...tools.map(({ name, url, risk, category }) => ({ name, url, risk, category }))];
  });
  writeFileSync(file, JSON.stringify(records.map((record) => ({ ...record, text: textOfPage(site, record.url) }))));
}

/** What a user would otherwise put together. It is handed its verdicts and policies, and pays nothing for them. */
export async function measureBaseline(site: string, scratch: string): Promise<Measurement> {
  execSync('npm ci --ignore-scripts', { cwd: PROJECT, stdio: ['ignore', 2, 2] });
  process.env.BASELINE_RECORDS = path.join(scratch, 'records.json');
  writeRecords(site, process.env.BASELINE_RECORDS);
  const out = path.join(scratch, 'baseline');

  const eleventy = await measure(['node_modules/.bin/eleventy', '--quiet', `--output=${out}`], () => 'Eleventy', {
    cwd: PROJECT,
  });
  const crawler = await measure(['node_modules/.bin/pagefind', '--quiet', '--site', out], () => 'Pagefind crawler');
  return {
    cpuSeconds: eleventy.cpuSeconds + crawler.cpuSeconds,
    wallSeconds: eleventy.wallSeconds + crawler.wallSeconds,
    peakBytes: Math.max(eleventy.peakBytes, crawler.peakBytes),
    phases: { ...eleventy.phases, ...crawler.phases },
  };
}
