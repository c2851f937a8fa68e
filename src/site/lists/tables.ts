import type { ServerSummary } from '../../catalog/summary.ts';
import { address } from '../../model/addresses.ts';
import { clip, formatNumber } from '../../model/text.ts';
import { CATEGORY_TERMS } from '../../model/vocabulary.ts';
import { riskBar } from '../components/charts.ts';
import { gradeMark, riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { link } from '../components/parts.ts';
import { toolCell } from '../components/tool-rows.ts';
import { href } from '../data/href.ts';
import { listLabel } from '../views/list-state.ts';
import { RISKS_DOWNWARD, tally } from '../views/tally.ts';
import type { ListedTool } from './facets.ts';

const MAX_NAME = 80;

export function toolsTable(items: ListedTool[]): Markup {
  const rows = items.map(
    ({ server, tool }) => markup`
      <tr>
        ${toolCell(server.id, tool)}
        <td>${riskBadge(tool.risk)}</td>
        <td>${CATEGORY_TERMS[tool.category].label}</td>
        <td>${link(address.server(server.id), clip(server.name, MAX_NAME))}</td>
      </tr>`,
  );
  return markup`
    <table class="listing stacked">
      <thead><tr><th>Tool</th><th class="narrow">Risk</th><th class="narrow">Category</th><th class="broad">Server</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

export function serverCards(servers: ServerSummary[]): Markup {
  return markup`<ul class="cards servers">${servers.map(serverCard)}</ul>`;
}

function serverCard({ id, name, blurb, package: origin, status, grade, tools }: ServerSummary): Markup {
  const counts = tally(tools);
  const gravest = RISKS_DOWNWARD.filter((risk) => counts.risks[risk] > 0).slice(0, 2);
  return markup`
    <li class="card">
      <div class="server-name">
        <div><a class="card-link" href="${href(address.server(id))}">${clip(name, MAX_NAME)}</a> <code>${origin ?? id}</code></div>
        ${gradeMark(grade)}
      </div>
      ${blurb && markup`<p dir="auto">${blurb}</p>`}
      <div class="server-tools">
        <p><b>${listLabel(status, tools.length)}</b> <span>${gravest.map((risk) => `${formatNumber(counts.risks[risk])} ${risk}`).join(', ')}</span></p>
        ${tools.length > 0 && riskBar(counts)}
      </div>
    </li>`;
}
