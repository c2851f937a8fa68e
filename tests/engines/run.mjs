// Installs the engines when their lock file is new, then runs the tests with an empty home and no network but loopback.
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path.dirname(fileURLToPath(import.meta.url));
const vitest = path.join(here, '../../node_modules/vitest/vitest.mjs');
const modified = (file) => statSync(path.join(here, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (spawnSync('bwrap', ['--version']).error) {
  console.error(
    'The engine tests run under bubblewrap, on Linux. Install it, such as with: apt-get install bubblewrap',
  );
  process.exit(1);
}
if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: here,
    stdio: 'inherit',
  });
}

const scratch = mkdtempSync(path.join(tmpdir(), 'toolatlas-engines-'));
const sandbox = [
  ['--ro-bind', '/', '/'],
  ['--dev', '/dev'],
  ['--bind', scratch, scratch],
  ['--unshare-net', '--die-with-parent'],
].flat();
const { status } = spawnSync(
  'bwrap',
  [...sandbox, process.execPath, vitest, 'run', '--configLoader', 'native', '--no-cache', ...process.argv.slice(2)],
  { cwd: here, stdio: 'inherit', env: { PATH: process.env.PATH, HOME: scratch, TMPDIR: scratch } },
);
rmSync(scratch, { recursive: true, force: true });
process.exitCode = status ?? 1;
