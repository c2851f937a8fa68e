import type { AssessedServer } from '../../catalog/assessed.ts';
import { countOf } from '../../model/text.ts';
import { timelineMarkup } from '../changes/timeline-markup.ts';
import { historyAddress, ROWS_ON_SERVER_PAGE, rowsOf } from '../changes/timeline.ts';
import { markup, type Markup } from '../components/markup.ts';
import { link } from '../components/parts.ts';

export function serverHistory({ id, facts, changes }: AssessedServer): Markup {
  const rows = rowsOf([{ id, name: facts.name, changes }]);
  if (rows.length === 0) return markup`<p class="muted">No change to its tools has been recorded.</p>`;
  const unshown = rows.length - ROWS_ON_SERVER_PAGE;
  return markup`
    ${timelineMarkup(rows.slice(0, ROWS_ON_SERVER_PAGE), 'server')}
    ${unshown > 0 && markup`<p>${link(historyAddress(id), `The whole history, with ${countOf(unshown, 'more change')}`)}</p>`}`;
}
