// Scores pages of a served site: node tests/lighthouse/run.mjs URL…
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { findChromium } from '../../.ci/chromium.mjs';

const TARGETS = { performance: 98, accessibility: 100, seo: 100 };
const CLI = path.join(import.meta.dirname, 'node_modules/lighthouse/cli/index.js');
const FLAGS = ['--quiet', '--output=json', '--no-enable-error-reporting', `--only-categories=${Object.keys(TARGETS)}`];
// Chromium has no sandbox for root.
const CHROME_FLAGS = `--chrome-flags=--headless=new${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;

const urls = process.argv.slice(2);
if (urls.length === 0) throw new Error('Give the URLs to score, such as http://localhost:4321/');

for (const url of urls) {
  const options = { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: Infinity };
  const { categories, audits } = JSON.parse(
    execFileSync(process.execPath, [CLI, url, CHROME_FLAGS, ...FLAGS], options),
  );
  console.log(url);
  for (const [id, target] of Object.entries(TARGETS)) {
    const score = Math.round(100 * categories[id].score);
    const lost = categories[id].auditRefs.filter((audit) => audit.weight > 0 && audits[audit.id].score < 1);
    console.log(`  ${id} ${score}`, ...lost.map((audit) => `(${audit.id} ${audits[audit.id].displayValue ?? ''})`));
    if (score < target) process.exitCode = 1;
  }
}
