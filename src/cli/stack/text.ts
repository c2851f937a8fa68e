import { denialsOf, LINKS, type Chain } from '../../catalog/stack/chain.ts';
import type { Member, PlacedTool } from '../../catalog/stack/member.ts';
import type { StackReport } from '../../catalog/stack/report.ts';
import { byServer, caveatsOf, CHAIN_SCOPE, chainVerdict, denialAdvice, summaryOf } from '../../catalog/stack/words.ts';
import { countOf, showInvisible } from '../../model/text.ts';
import { CAPABILITY_TERMS, RISK_TERMS } from '../../model/vocabulary.ts';
import { paint } from '../output.ts';

export function reportText({ members, byRisk, collisions, chain }: StackReport): string {
  return [
    section('Servers', [summaryOf(members), ...members.flatMap(memberLines)]),
    ...byRisk.map(({ risk, tools }) =>
      section(`${RISK_TERMS[risk].label}: ${countOf(tools.length, 'tool')}`, toolLines(tools)),
    ),
    section(
      'Names that collide',
      collisions.length > 0 ? collisions.map(collisionLine) : ['None among the known tools.'],
    ),
    section('Data-leak chain', chainLines(chain)),
  ].join('\n\n');
}

/** A name may hold a line break, which must not start a line of the report. */
function section(heading: string, lines: string[]): string {
  return [
    paint('bold', heading),
    ...lines.map((line) => `  ${showInvisible(line).replace(/\r?\n/g, '⟨U+000A⟩')}`),
  ].join('\n');
}

function memberLines(member: Member): string[] {
  const { name, record, config } = member;
  const match = record
    ? `${record.id}, ${countOf(record.tools.length, 'tool')}, matched by ${config?.source}`
    : 'unknown';
  return [`${name}: ${match}`, ...caveatsOf(member).map((caveat) => `  ${caveat}`)];
}

function toolLines(tools: PlacedTool[]): string[] {
  return byServer(tools).map(([server, own]) => `${server}: ${own.map(({ tool }) => tool.name).join(', ')}`);
}

function collisionLine(group: PlacedTool[]): string {
  return group.map(({ server, tool }) => `${tool.name} (${server})`).join(', ');
}

function chainLines(chain: Chain): string[] {
  const { headline, detail } = chainVerdict(chain);
  const links = LINKS.map((link) => {
    const counts = byServer(chain.links[link]).map(([server, tools]) => `${server} (${countOf(tools.length, 'tool')})`);
    return `  ${CAPABILITY_TERMS[link].label}: ${counts.join(', ') || 'none known'}`;
  });
  const remedy = chain.weakest
    ? [denialAdvice(chain, chain.weakest), ...toolLines(denialsOf(chain)).map((line) => `  ${line}`)]
    : [];
  return [headline, detail, ...links, ...remedy, CHAIN_SCOPE];
}
