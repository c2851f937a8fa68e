import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { classifyTools } from '../../src/classify/index.ts';
import type { ToolDefinition } from '../../src/model/tool.ts';
import type { Verdict } from '../../src/model/verdict.ts';
import type { Capability, Category } from '../../src/model/vocabulary.ts';
import { sharedPath } from '../support/shared.ts';

export interface Label {
  server: string;
  tool: string;
  category: Category;
  capabilities: Capability[];
}

export interface Classified {
  server: string;
  tool: ToolDefinition;
  verdict: Verdict;
}

export interface Case extends Classified {
  label: Label;
}

function readLines<T>(name: string): T[] {
  const lines = readFileSync(sharedPath('corpus', name), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A third of the servers, chosen by a hash of the id so that the choice never moves. No rule is tuned on them. */
export function isSetAside(server: string) {
  return createHash('sha256').update(server).digest().readUInt32BE(0) % 3 === 0;
}

export function classifyCorpus() {
  const servers = readLines<{ id: string; tools: ToolDefinition[] }>('servers.jsonl');
  const before = process.cpuUsage();
  const verdicts = servers.map(({ tools }) => classifyTools(tools));
  const { user, system } = process.cpuUsage(before);
  const classified = servers.flatMap(({ id, tools }, at) =>
    tools.map((tool, index): Classified => ({ server: id, tool, verdict: verdicts[at]![index]! })),
  );
  return { classified, cpuSeconds: (user + system) / 1e6 };
}

export function labelledCases(classified: Classified[]): Case[] {
  const byName = new Map(classified.map((entry) => [`${entry.server} ${entry.tool.name}`, entry]));
  return readLines<Label>('labels.jsonl').map((label) => {
    const entry = byName.get(`${label.server} ${label.tool}`);
    if (!entry) throw new Error(`The corpus has no tool ${label.tool} on ${label.server}.`);
    return { ...entry, label };
  });
}
