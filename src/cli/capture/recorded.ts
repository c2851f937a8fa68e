import { parseSpec } from '../../capture/live/npm-package.ts';
import type { NpmLaunch } from '../../model/launch.ts';
import { readFacts, readToolList } from '../../store/servers.ts';
import type { Flags } from './flags.ts';
import type { Job } from './job.ts';

/** The job that repeats a record's launch, if it has one. */
export function recordedJob(id: string, flags: Flags): Job | undefined {
  const { launch } = readFacts(flags.content, id).facts;
  const environment = process.env;
  if (launch?.type !== 'npm') return launch && { id, launch, environment };
  return { id, launch: { ...launch, package: packageToRun(id, launch, flags) }, pinned: launch.package, environment };
}

function packageToRun(id: string, launch: NpmLaunch, { content, latest }: Flags): string {
  const { name } = parseSpec(launch.package);
  if (latest) return `${name}@latest`;
  const captured = readToolList(content, id)?.package;
  return captured?.supersedes === launch.package ? `${name}@${captured.version}` : launch.package;
}
