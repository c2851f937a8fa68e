import type { AssessedServer } from '../../catalog/assessed.ts';
import { address } from '../../model/addresses.ts';
import { parametersOf } from '../../model/parameters.ts';
import { countOf } from '../../model/text.ts';
import { markup, type Markup } from '../components/markup.ts';
import { link } from '../components/parts.ts';
import { findingItem } from '../components/quotes.ts';
import { textsOf } from '../views/evidence.ts';
import { riskiestFirst } from '../views/order.ts';

const SHOWN = 5;
const MAX_LISTED = 100;
const GRAVEST_FIRST = ['high', 'medium', 'low'];

export function serverFindings(server: AssessedServer): Markup {
  const found = [
    ...server.findings.map((finding) => ({ finding, tool: undefined })),
    ...riskiestFirst(server).flatMap((tool) => tool.verdict.findings.map((finding) => ({ finding, tool }))),
  ].sort((a, b) => GRAVEST_FIRST.indexOf(a.finding.severity) - GRAVEST_FIRST.indexOf(b.finding.severity));
  const heading = markup`<h2 id="findings">Findings</h2>`;
  if (found.length === 0)
    return markup`${heading}<p>The rules found no poisoned text and no contradicted hint in what is recorded.</p>`;

  const items = found.slice(0, MAX_LISTED).map(({ finding, tool }) => {
    if (!tool) return findingItem(finding, [server.recording?.server?.instructions ?? '']);
    const texts = textsOf(finding.evidence, tool.definition, parametersOf(tool.definition));
    return findingItem(finding, texts, link(address.tool(server.id, tool.slug), markup`<code>${tool.name}</code>`));
  });
  const folded = items.slice(SHOWN);
  return markup`
    ${heading}
    <ul class="evidence">${items.slice(0, SHOWN)}</ul>
    ${folded.length > 0 && markup`<details class="more"><summary>${countOf(folded.length, 'more finding')}</summary><ul class="evidence">${folded}</ul></details>`}
    ${found.length > MAX_LISTED && markup`<p class="muted small">These are the gravest of ${countOf(found.length, 'finding')}. Each tool’s page has its own.</p>`}`;
}
