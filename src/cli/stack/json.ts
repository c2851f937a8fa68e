import { denialsOf, LINKS } from '../../catalog/stack/chain.ts';
import type { PlacedTool } from '../../catalog/stack/member.ts';
import type { StackReport } from '../../catalog/stack/report.ts';
import { caveatsOf } from '../../catalog/stack/words.ts';

const references = (tools: PlacedTool[]): object[] => tools.map(({ server, tool }) => ({ server, tool: tool.name }));

/** The public form of a report. Fields are only ever added. */
export function reportJson({ members, byRisk, collisions, chain }: StackReport): object {
  return {
    servers: members.map((member) => ({
      name: member.name,
      id: member.id ?? null,
      status: member.record?.status ?? 'unrecognised',
      source: member.config?.source ?? null,
      matchedBy: member.config?.matchedBy ?? null,
      matches: member.config?.matches ?? [],
      caveats: caveatsOf(member),
    })),
    tools: byRisk
      .flatMap(({ tools }) => tools)
      .map(({ server, tool: { name, category, risk, confidence, capabilities } }) => ({
        server,
        tool: name,
        category,
        risk,
        confidence,
        capabilities,
      })),
    collisions: collisions.map(references),
    chain: {
      state: chain.state,
      links: Object.fromEntries(LINKS.map((link) => [link, references(chain.links[link])])),
      deny: references(denialsOf(chain)),
      blindSpots: chain.blindSpots,
    },
  };
}
