import { quote } from 'shell-quote';
import { abridge } from '../../catalog/abridge.ts';
import type { ToolChange } from '../../catalog/changes.ts';
import type { CheckReport } from '../../catalog/check.ts';
import type { FieldDiff } from '../../catalog/drift.ts';
import type { ServerChanges } from '../../catalog/prepared.ts';
import type { Problem } from '../../catalog/problems.ts';
import { toolSlug } from '../../model/slug.ts';
import { countOf, showInvisible } from '../../model/text.ts';
import { DEFAULT_CONTENT } from '../options.ts';

/** A server's text on one line, so that it cannot pose as a line of the report or as a command to a CI runner. */
export function oneLine(text: string): string {
  return showInvisible(text).replace(/\r?\n/g, '↵');
}

/** `Check failed: 1 error and 2 warnings` */
export function outcomeOf({ ok, faults, problems }: CheckReport): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const counts = [
    [faults.length, 'fault in the records', 'faults in the records'],
    [errors, 'error', 'errors'],
    [problems.length - errors, 'warning', 'warnings'],
  ] as const;
  const found = counts.filter(([count]) => count > 0).map(([count, noun, plural]) => countOf(count, noun, plural));
  return `Check ${ok ? 'passed' : 'failed'}${found.length > 0 ? `: ${found.join(', ')}` : ''}`;
}

export function scopeOf({ totals: { servers, tools, reviews } }: CheckReport): string {
  return `Read ${countOf(servers, 'server')}, ${countOf(tools, 'tool')} and ${countOf(reviews, 'review')}.`;
}

/** The report's history, without the diffs that it already shows under lapsed reviews. */
export function historyOf({ history, problems }: CheckReport): ServerChanges[] {
  const keyOf = (server: string, tool?: string, fields?: FieldDiff[]): string => JSON.stringify([server, tool, fields]);
  const shown = new Set(problems.map(({ server, tool, diff }) => diff && keyOf(server, tool, abridge(diff).fields)));
  const trim = (id: string, tool: ToolChange): ToolChange =>
    shown.has(keyOf(id, tool.name, tool.diff?.fields)) ? { ...tool, diff: undefined } : tool;
  return (history?.servers ?? []).map(({ id, name, changes }) => ({
    id,
    name,
    changes: changes.map((change) => ({ ...change, tools: change.tools.map((tool) => trim(id, tool)) })),
  }));
}

/** The command that settles a problem, if a review would. It names the tool by its slug, which no shell misreads. */
export function remedyFor({ kind, severity, server, tool, finding }: Problem, content: string): string | undefined {
  if (tool === undefined || (severity === 'warning' && kind !== 'added')) return undefined;
  const ruling = finding ? `--dismiss ${finding.id}` : '--decision DECISION';
  const where = content === DEFAULT_CONTENT ? '' : ` --content ${quote([content])}`;
  return `toolatlas review ${server} ${toolSlug(tool)} ${ruling} --reason TEXT${where}`;
}
