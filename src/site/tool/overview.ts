import type { AssessedServer, AssessedTool } from '../../catalog/assessed.ts';
import { address } from '../../model/addresses.ts';
import type { Parameter } from '../../model/parameters.ts';
import { formatNumber } from '../../model/text.ts';
import { descriptionOf, isObject, titleOf } from '../../model/tool.ts';
import { isPoisoning } from '../../model/verdict.ts';
import { CAPABILITY_TERMS, CATEGORY_TERMS } from '../../model/vocabulary.ts';
import { riskBadge } from '../components/marks.ts';
import { markup, type Markup } from '../components/markup.ts';
import { breakable, capabilityChip, fact, link, notice } from '../components/parts.ts';
import { credit, ownWords } from '../components/quotes.ts';

const CONFIDENCE_LABELS = { low: 'Low', medium: 'Medium', high: 'High' };

const POISONED = notice(
  'danger',
  'This definition carries poisoned text.',
  markup`It holds words that are aimed at the model or hidden from you. <a href="#evidence">See the findings</a>.`,
);

/** Name, description and the strip of facts. */
export function toolHead(server: AssessedServer, tool: AssessedTool, parameters: Parameter[]): Markup {
  const { name, definition, verdict, review } = tool;
  const title = titleOf(definition);
  const description = descriptionOf(definition).trim();
  const reviewed = review?.state === 'current' ? 'Reviewed' : review && 'Its review has lapsed';
  return markup`
    <header class="page-head">
      <h1 class="tool-name">${breakable(name)}</h1>
      ${title !== name && title && markup`<p class="tool-title">${title}</p>`}
      ${
        description
          ? markup`${ownWords(description)}<p class="credit">Description by ${credit(server)}</p>`
          : markup`<p class="lede">This tool has no description.</p>`
      }
      ${verdict.findings.some(isPoisoning) && POISONED}
    </header>
    <dl class="facts tool-facts">
      ${fact('Server', link(address.server(server.id), server.facts.name), server.facts.package)}
      ${fact('Risk', link(address.risk(verdict.risk), riskBadge(verdict.risk)))}
      ${fact('Category', link(address.category(verdict.category), CATEGORY_TERMS[verdict.category].label))}
      ${fact('Confidence', CONFIDENCE_LABELS[verdict.confidence], reviewed)}
      ${parameterFact(tool, parameters)}
    </dl>`;
}

function parameterFact({ definition }: AssessedTool, parameters: Parameter[]): Markup {
  if (!isObject(definition.inputSchema)) return fact('Parameters', 'Not recorded');
  const topLevel = parameters.filter(({ depth }) => depth === 0);
  if (topLevel.length === 0) return fact('Parameters', 'None');
  const required = topLevel.filter((parameter) => parameter.required).length;
  return fact('Parameters', formatNumber(topLevel.length), `${formatNumber(required)} required`);
}

export function toolExplanation({ explanation, verdict }: AssessedTool): Markup {
  const capabilities = verdict.capabilities.map(
    (capability) => markup`<li>${capabilityChip(capability)} <span>${CAPABILITY_TERMS[capability].meaning}</span></li>`,
  );
  return markup`
    <h2 id="what">What it does</h2>
    <p>${explanation.summary}</p>
    <h2 id="why">Why it needs a policy</h2>
    <p>${explanation.rationale}</p>
    ${capabilities.length > 0 && markup`<ul class="reach" aria-label="Capabilities">${capabilities}</ul>`}`;
}
