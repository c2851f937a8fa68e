import { readFileSync } from 'node:fs';

export default function (config) {
  config.addGlobalData('records', () => JSON.parse(readFileSync(process.env.BASELINE_RECORDS, 'utf8')));
  return { dir: { input: 'pages' } };
}
