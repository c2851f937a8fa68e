import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { errorCode, FailureError, InputError } from '../../model/errors.ts';
import type { InstalledPackage } from '../../model/observed.ts';
import { webUrlSchema } from '../../model/server.ts';
import { clip } from '../../model/text.ts';
import { isObject, textOf } from '../../model/tool.ts';
import { redactText } from '../redact.ts';
import { withDeadline, type Patience } from './deadline.ts';

const SPEC = /^((?:@\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w.+-]*))?$/;
const INSTALL_SECONDS = 600;
const INSTALL = [
  ...['install', '--prefix=.', '--ignore-scripts', '--package-lock', '--no-audit', '--no-fund', '--loglevel=error'],
  // A dependency from git can run code in spite of --ignore-scripts. The second flag is for an npm without the first.
  ...['--allow-git=none', '--git=git-is-not-allowed'],
];

export interface Installed {
  facts: InstalledPackage;
  description?: string;
  homepage?: string;
  /** The versions of Node.js that it asks for. */
  engine?: string;
  /** Its programs by name, relative to the install folder. */
  programs: Map<string, string>;
}

/** Accepts only what comes from a registry: no path, URL or alias. */
export function parseSpec(spec: string): { name: string; version?: string } {
  const [, name, version] = SPEC.exec(spec) ?? [];
  if (name === undefined || /\.(tgz|tar|tar\.gz)$/i.test(spec))
    throw new InputError(`"${redactText(spec)}" is not an npm package. Write NAME, NAME@VERSION or NAME@TAG.`);
  return { name, version };
}

/** Installs with the user's own npm and registry settings, and runs none of the package's code. */
export async function installPackage(spec: string, folder: string, { seconds, signal }: Patience): Promise<Installed> {
  const { name, version = 'latest' } = parseSpec(spec);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  const patience = { seconds: Math.max(seconds, INSTALL_SECONDS), signal };
  await withDeadline(patience, `npm did not install ${spec}`, (attempt) =>
    promisify(execFile)('npm', [...INSTALL, `${name}@${version}`], {
      cwd: folder,
      signal: attempt.signal,
      killSignal: 'SIGKILL',
      shell: process.platform === 'win32',
    }).catch((error: unknown) => Promise.reject(installFailure(spec, error))),
  );
  return readInstalled(name, folder);
}

export function chooseProgram({ facts, programs }: Installed, wanted?: string): string {
  const files = new Set(programs.values());
  const file = programs.get(wanted ?? path.posix.basename(facts.name));
  if (file !== undefined) return file;
  if (wanted === undefined && files.size === 1) return [...files][0] as string;
  if (files.size === 0) throw new FailureError(`${facts.name} has no program to run.`);
  throw new FailureError(`Choose a program of ${facts.name} with --bin: ${[...programs.keys()].join(', ')}.`);
}

/** The web page of a repository, from any of the ways in which package.json may name one. */
export function repositoryPage(repository: unknown): string | undefined {
  const address = textOf(isObject(repository) ? repository.url : repository)
    .replace(/^(?:github:)?(?=[\w.-]+\/[\w.-]+$)/, 'https://github.com/')
    .replace(/^gitlab:/, 'https://gitlab.com/')
    .replace(/^bitbucket:/, 'https://bitbucket.org/')
    .replace(/^(?:git\+)?(?:ssh:\/\/)?git@([^:/]+)[:/]/, 'https://$1/')
    .replace(/^(?:git\+)?(?:git|https?):\/\/(?:[^/]*@)?/, 'https://')
    .replace(/\.git(?:#.*)?$/, '');
  return webUrlSchema.safeParse(address).data;
}

function installFailure(spec: string, error: unknown): FailureError {
  if (errorCode(error) === 'ENOENT') return new FailureError(`Installing ${spec} needs npm, which is not on the PATH.`);
  const said = textOf(isObject(error) && error.stderr)
    .split('\n')
    .map((line) => line.replace(/^npm (?:error|ERR!)/, '').trim())
    .filter((line) => line.includes(' ') && !/^(?:code|syscall|errno|A complete log) /.test(line));
  return new FailureError(`npm could not install ${spec}: ${redactText(clip(said[0] ?? 'it gave no reason', 300))}`);
}

function readInstalled(name: string, folder: string): Installed {
  const readJson = (file: string): Record<string, unknown> =>
    JSON.parse(new TextDecoder().decode(readFileSync(path.join(folder, file)))) as Record<string, unknown>;
  const home = `node_modules/${name}`;
  const manifest = readJson(`${home}/package.json`);
  // npm's own account of what it installed, in which the programs are already in one form.
  const { packages } = readJson('package-lock.json') as {
    packages: Record<string, { version: string; integrity?: string; bin?: Record<string, string> }>;
  };
  const { version = '', integrity, bin = {} } = packages[home] ?? {};
  return {
    facts: {
      name,
      version,
      integrity,
      repository: repositoryPage(manifest.repository),
      license: textOf(isObject(manifest.license) ? manifest.license.type : manifest.license) || undefined,
    },
    description: textOf(manifest.description) || undefined,
    homepage: webUrlSchema.safeParse(manifest.homepage).data,
    engine: textOf(isObject(manifest.engines) && manifest.engines.node) || undefined,
    programs: new Map(Object.entries(bin).map(([program, file]) => [program, path.posix.join(home, file)])),
  };
}
