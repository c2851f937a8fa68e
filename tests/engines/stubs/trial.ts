import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder, writeFiles } from '../../support/content.ts';

/** One run of a client, in a home of its own, against a stub server that has these tools. */
export function startTrial(tools: string[]) {
  const home = writeFiles(scratchFolder(), { 'calls.log': '' });
  const log = path.join(home, 'calls.log');
  const offered = new Set<number>();
  return {
    home,
    command: process.execPath,
    args: [path.join(import.meta.dirname, 'mcp-server.mjs'), log, JSON.stringify(tools)],

    /** Records a tool that the client offered to the model, and says whether it is one of the stub's. */
    offer(description = '') {
      const index = /stub-tool-(\d+)\./.exec(description)?.[1];
      if (index) offered.add(Number(index));
      return index !== undefined;
    },

    async run(program: string, args: string[], env: Record<string, string> = {}) {
      const running = promisify(execFile)(path.join(import.meta.dirname, '../node_modules', program), args, {
        cwd: home,
        env: { PATH: process.env.PATH, HOME: home, TMPDIR: process.env.TMPDIR, ...env },
        timeout: 300_000,
      });
      running.child.stdin?.end();
      return running;
    },

    /** The model calls everything, and nobody is there to approve: so a tool that is offered but never runs was held. */
    outcomes() {
      const ran = readFileSync(log, 'utf8').split('\n');
      const outcome = (index: number) => (ran.includes(String(index)) ? 'allow' : offered.has(index) ? 'ask' : 'deny');
      return Object.fromEntries(tools.map((tool, index) => [tool, outcome(index)]));
    },
  };
}
