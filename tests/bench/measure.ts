import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 100;
const TICKS_PER_SECOND = 100;
const PAGE_BYTES = 4096;

export interface Cost {
  cpuSeconds: number;
  wallSeconds: number;
  peakBytes: number;
}

export interface Measurement extends Cost {
  phases: Record<string, Cost>;
}

function readStat(pid: number | 'self') {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // Fields are numbered as in proc(5), and counted from the end of the name, which may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (number: number) => Number(fields[number - 3]);
  return {
    cpuSeconds: (field(14) + field(15)) / TICKS_PER_SECOND,
    childCpuSeconds: (field(16) + field(17)) / TICKS_PER_SECOND,
    bytes: field(24) * PAGE_BYTES,
  };
}

/** The process and all below it, each with the command line of the root's child that it descends from. */
function processTree(pid: number, worker?: string): (ReturnType<typeof readStat> & { pid: number; worker?: string })[] {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const children = threads.flatMap((thread) =>
      readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean),
    );
    const below = children.flatMap((child) =>
      processTree(Number(child), worker ?? readFileSync(`/proc/${child}/cmdline`, 'utf8')),
    );
    return [{ pid, worker, ...readStat(pid) }, ...below];
  } catch {
    // It ended while it was being read.
    return [];
  }
}

/** Names the phase that a process is in, from its worker's command line (none for the root) and whether workers have begun. */
export type PhaseOf = (worker: string | undefined, workersBegun: boolean) => string;

/** Runs a command, sampling its whole process tree from /proc. Phases can overlap, so their wall times do not add up. */
export async function measure(
  command: string[],
  phaseOf: PhaseOf,
  { cwd, quiet }: { cwd?: string; quiet?: boolean } = {},
): Promise<Measurement> {
  const reapedBefore = readStat('self').childCpuSeconds;
  const started = performance.now();
  const child = spawn(command[0]!, command.slice(1), { cwd, stdio: quiet ? 'ignore' : ['ignore', 2, 2] });
  const phases: Record<string, Cost> = {};
  const cpuSeen = new Map<number, number>();
  let sampledAt = started;
  let workersBegun = false;
  let peakBytes = 0;

  const sampler = setInterval(() => {
    const tree = processTree(child.pid!);
    const elapsed = (performance.now() - sampledAt) / 1000;
    sampledAt = performance.now();
    workersBegun ||= tree.length > 1;
    const bytes = new Map<Cost, number>();
    for (const each of tree) {
      const phase = (phases[phaseOf(each.worker, workersBegun)] ??= { cpuSeconds: 0, wallSeconds: 0, peakBytes: 0 });
      phase.cpuSeconds += Math.max(0, each.cpuSeconds - (cpuSeen.get(each.pid) ?? 0));
      cpuSeen.set(each.pid, each.cpuSeconds);
      bytes.set(phase, (bytes.get(phase) ?? 0) + each.bytes);
    }
    for (const [phase, held] of bytes) {
      phase.wallSeconds += elapsed;
      phase.peakBytes = Math.max(phase.peakBytes, held);
    }
    peakBytes = Math.max(peakBytes, sum([...bytes.values()]));
  }, SAMPLE_MS);
  const [code] = await once(child, 'close');
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code}`);

  // Samples miss a process's last moments, and the kernel's total misses one that nobody waited for.
  const sampled = sum(Object.values(phases).map((phase) => phase.cpuSeconds));
  const cpuSeconds = Math.max(sampled, readStat('self').childCpuSeconds - reapedBefore);
  return { cpuSeconds, wallSeconds: (performance.now() - started) / 1000, peakBytes, phases };
}

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
