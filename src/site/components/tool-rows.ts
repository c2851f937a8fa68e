import type { ToolSummary } from '../../catalog/summary.ts';
import { address } from '../../model/addresses.ts';
import { markup, type Markup } from './markup.ts';
import { breakable, link } from './parts.ts';

type Named = Pick<ToolSummary, 'name' | 'slug' | 'blurb' | 'poisoned' | 'confidence' | 'hold'>;

/** The cell that heads a tool's row in a `.listing`. */
export function toolCell(serverId: string, { name, slug, blurb, poisoned, confidence, hold }: Named): Markup {
  return markup`
    <th scope="row">
      ${link(address.tool(serverId, slug), markup`<code>${breakable(name)}</code>`)}
      ${poisoned && markup` <span class="flag risk-critical">Poisoned text</span>`}
      ${hold && markup` <span class="flag risk-medium">Awaits review</span>`}
      ${confidence === 'low' && markup` <span class="flag">Low confidence</span>`}
      <p dir="auto">${blurb || markup`<i>No description</i>`}</p>
    </th>`;
}
