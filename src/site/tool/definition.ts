import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import type { Parameter } from '../../model/parameters.ts';
import { countOf } from '../../model/text.ts';
import { HINTS, hintsOf } from '../../model/tool.ts';
import type { Evidence } from '../../model/verdict.ts';
import { RISK_TERMS, CATEGORY_TERMS } from '../../model/vocabulary.ts';
import { markup, type Markup } from '../components/markup.ts';
import { findingItem, quotedEvidence } from '../components/quotes.ts';
import { textsOf } from '../views/evidence.ts';
import { contradictedHints } from '../views/hints.ts';

const HINT_LABELS = {
  readOnlyHint: 'Read-only',
  destructiveHint: 'Destructive',
  idempotentHint: 'Idempotent',
  openWorldHint: 'Open world',
};

/** The words that decided the verdict, with the server's own hints beside them. */
export function toolDefinition(server: AssessedServer, tool: AssessedTool, parameters: Parameter[]): Markup {
  const { definition, verdict, computed } = tool;
  const texts = (evidence: Evidence): string[] => textsOf(evidence, definition, parameters);
  const items = [
    ...verdict.findings.map((finding) => findingItem(finding, texts(finding.evidence))),
    ...verdict.evidence.map((evidence) => markup`<li>${quotedEvidence(evidence, texts(evidence))}</li>`),
  ];
  const overruled = verdict.risk !== computed.risk || verdict.category !== computed.category;
  return markup`
    <h2 id="evidence">From the tool’s definition</h2>
    ${overruled && markup`<p>A review set this tool’s verdict. From these words alone, the rules give category ${CATEGORY_TERMS[computed.category].label} and risk ${RISK_TERMS[computed.risk].label}.</p>`}
    <div class="definition">
      ${
        items.length > 0
          ? markup`<ul class="evidence">${items}</ul>`
          : markup`<p class="empty">No rule found words in the definition that say what this tool does.</p>`
      }
      <div class="hints"><h3>The server’s own hints</h3>${hints(server, tool)}</div>
    </div>`;
}

function hints(server: AssessedServer, { definition }: AssessedTool): Markup {
  const declared = hintsOf(definition);
  if (Object.keys(declared).length === 0) return markup`<p>Not declared.</p>`;
  const rows = HINTS.map((hint) => {
    const value = declared[hint];
    const shown = value === undefined ? 'Not declared' : markup`<b>${value ? 'Yes' : 'No'}</b>`;
    return markup`<div><dt>${HINT_LABELS[hint]}</dt><dd>${shown}</dd></div>`;
  });
  const contradicted = contradictedHints(server);
  const caution =
    contradicted > 0
      ? markup`<b>This server’s hints cannot be relied on:</b> they are contradicted on ${countOf(contradicted, 'tool')}.`
      : 'Hints are claims. They never lower a verdict.';
  return markup`<dl>${rows}</dl><p>${caution}</p>`;
}
