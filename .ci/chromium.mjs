import { existsSync } from 'node:fs';
import path from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser named by CHROMIUM_PATH, or the first one on PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}

/** With no path, Playwright takes its own build. */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
