// Lets `npm start` and `npm test` work alone in a fresh clone: installs when the lock file is new, then compiles.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
}
execSync('npm run --silent compile', { stdio: 'inherit' });
