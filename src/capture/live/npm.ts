import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { errorMessage, FailureError } from '../../model/errors.ts';
import type { NpmLaunch } from '../../model/launch.ts';
import type { InstalledPackage } from '../../model/observed.ts';
import type { Patience } from './deadline.ts';
import { chooseProgram, installPackage, type Installed } from './npm-package.ts';
import { inSandbox, withoutSandbox } from './sandbox.ts';
import type { Answer } from './session.ts';
import { askProgram } from './stdio.ts';
import { fill, variablesOf } from './variables.ts';

const PLACEHOLDER = 'placeholder';

export interface PackageOptions extends Patience {
  sandbox: boolean;
  /** The package as it was last captured. */
  known?: InstalledPackage;
}

/** Installs a package into a folder that goes afterwards, and lists its tools. It is given no real credential. */
export async function askPackage(
  launch: NpmLaunch,
  options: PackageOptions,
): Promise<Answer & { installed: Installed }> {
  const folder = await mkdtemp(path.join(tmpdir(), 'toolatlas-npm-'));
  try {
    const installed = await installPackage(launch.package, folder, options);
    checkIntegrity(installed.facts, options.known);
    const values = new Map([
      ...variablesOf(launch).map((name) => [name, PLACEHOLDER] as const),
      ...Object.entries(launch.placeholders ?? {}),
    ]);
    const program = (options.sandbox ? inSandbox : withoutSandbox)({
      folder,
      file: chooseProgram(installed, launch.bin),
      args: launch.args.map((arg) => fill(arg, values)),
      env: Object.fromEntries(values),
    });
    const { entries, server } = await askProgram(program, [], options).catch((error: unknown) => {
      if (!needsNewerNode(installed.engine)) throw error;
      const hint = `The package asks for Node.js ${installed.engine}, and this is ${process.versions.node}.`;
      throw new FailureError(`${errorMessage(error)}\n  ${hint}`);
    });
    return { entries, server: { ...server, sandboxed: options.sandbox }, installed };
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function checkIntegrity({ name, version, integrity }: InstalledPackage, known?: InstalledPackage): void {
  if (known?.name !== name || known.version !== version || !known.integrity || known.integrity === integrity) return;
  throw new FailureError(
    `${name}@${version} no longer has the integrity hash in its record, so it was not run. If you trust the new files, remove "integrity" from tools.json.`,
  );
}

function needsNewerNode(range = ''): boolean {
  const majors = range.match(/(?<![\d.])\d+/g)?.map(Number) ?? [0];
  return Math.min(...majors) > Number.parseInt(process.versions.node);
}
