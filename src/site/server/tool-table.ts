import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import { clip, countOf, formatNumber } from '../../model/text.ts';
import { descriptionOf } from '../../model/tool.ts';
import { isPoisoning } from '../../model/verdict.ts';
import { CAPABILITY_TERMS, CATEGORY_TERMS, RISK_TERMS, riskRank } from '../../model/vocabulary.ts';
import { riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { credit } from '../components/quotes.ts';
import { toolCell } from '../components/tool-rows.ts';
import type { Tally } from '../views/tally.ts';

const BLURB_LENGTH = 120;

export interface SizedTool {
  tool: AssessedTool;
  tokens: number;
}

/** Complete without a script. `scripts/tool-table.ts` adds sorting, and reveals the filters. */
export function toolTable(server: AssessedServer, tools: SizedTool[], counts: Tally): Markup {
  return markup`
    <h2 id="tools">Tools</h2>
    <div class="tool-table" data-tool-table>
      <form class="filters" aria-label="Filter the tools" hidden>
        <label class="field"><span>Name or description</span><input type="search" name="text" autocomplete="off"></label>
        ${choice('Risk', 'risk', RISK_TERMS, counts.risks)}
        ${choice('Category', 'category', CATEGORY_TERMS, counts.categories)}
        ${choice('Capability', 'capability', CAPABILITY_TERMS, counts.capabilities)}
      </form>
      <p class="muted small" role="status">${countOf(tools.length, 'tool')}</p>
      <table class="listing stacked">
        <thead>
          <tr>
            <th data-sort="name">Tool</th>
            <th class="narrow" data-sort="rank" aria-sort="descending">Risk</th>
            <th class="broad" data-sort="category">Category</th>
            <th class="narrow number" data-sort="tokens">Tokens</th>
          </tr>
        </thead>
        <tbody>${tools.map((sized) => row(server.id, sized))}</tbody>
      </table>
      <button class="button" type="button" data-show-all hidden>Show all</button>
    </div>
    <p class="credit">Descriptions are by ${credit(server)}</p>`;
}

function choice<Key extends string>(
  label: string,
  name: string,
  terms: Record<Key, { label: string }>,
  counts: Record<Key, number>,
): Markup {
  const options = (Object.keys(terms) as Key[])
    .filter((key) => counts[key] > 0)
    .map((key) => markup`<option value="${key}">${terms[key].label} (${formatNumber(counts[key])})</option>`);
  return markup`<label class="field"><span>${label}</span><select name="${name}"><option value="">Any</option>${options}</select></label>`;
}

function row(serverId: string, { tool: { slug, subject, verdict, definition }, tokens }: SizedTool): Markup {
  const { risk, category, capabilities, findings } = verdict;
  const blurb = clip(descriptionOf(definition), BLURB_LENGTH);
  const reach = capabilities.map((capability) => CAPABILITY_TERMS[capability].label).join(', ');
  return markup`
    <tr data-risk="${risk}" data-rank="${riskRank(risk)}" data-category="${category}" data-capabilities="${capabilities.join(' ')}" data-tokens="${tokens}">
      ${toolCell(serverId, { ...subject, slug, blurb, poisoned: findings.some(isPoisoning) || undefined })}
      <td>${riskBadge(risk)}</td>
      <td>${CATEGORY_TERMS[category].label}${reach && markup` <small>${reach}</small>`}</td>
      <td class="number">${formatNumber(tokens)}</td>
    </tr>`;
}
