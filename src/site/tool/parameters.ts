import type { AssessedTool } from '../../catalog/assessed.ts';
import { MAX_NESTED_PARAMETERS, type Parameter } from '../../model/parameters.ts';
import { countOf, formatNumber } from '../../model/text.ts';
import { isObject } from '../../model/tool.ts';
import type { Verdict } from '../../model/verdict.ts';
import { markup, type Markup } from '../components/markup.ts';
import { breakable } from '../components/parts.ts';
import { dangersOf } from '../views/evidence.ts';

const FOLD_ABOVE = 20;
const MAX_CHOICES = 24;

export function toolParameters(tool: AssessedTool, parameters: Parameter[]): Markup {
  return markup`<h2 id="parameters">Parameters</h2>${listing(tool, parameters)}`;
}

function listing({ definition, verdict }: AssessedTool, parameters: Parameter[]): Markup {
  if (!isObject(definition.inputSchema))
    return markup`<p>The record has no input schema for this tool, so its parameters are not known.</p>`;
  if (parameters.length === 0) return markup`<p>This tool declares no parameters.</p>`;
  if (parameters.length <= FOLD_ABOVE) return table(parameters, verdict);

  // In a long list, nested parameters are folded away unless they are risky.
  const isShown = (parameter: Parameter): boolean => parameter.depth === 0 || dangersOf(parameter, verdict).length > 0;
  const folded = parameters.filter((parameter) => !isShown(parameter));
  const isCut = parameters.filter(({ depth }) => depth > 0).length >= MAX_NESTED_PARAMETERS;
  return markup`
    ${table(parameters.filter(isShown), verdict)}
    ${folded.length > 0 && markup`<details class="more"><summary>${countOf(folded.length, 'more nested parameter')}</summary>${table(folded, verdict)}</details>`}
    ${isCut && markup`<p class="muted small">Only the first ${MAX_NESTED_PARAMETERS} nested parameters are listed.</p>`}`;
}

function table(parameters: Parameter[], verdict: Verdict): Markup {
  return markup`
    <table class="parameters stacked">
      <thead><tr><th>Name</th><th>Type</th><th>Required</th><th>Description</th></tr></thead>
      <tbody>${parameters.map((parameter) => row(parameter, dangersOf(parameter, verdict)))}</tbody>
    </table>`;
}

function row({ path, name, type, required, description, choices }: Parameter, dangers: string[]): Markup {
  const parent = path.slice(0, path.length - name.length);
  const values = choices.slice(0, MAX_CHOICES).map((choice) => markup` <code>${choice}</code>`);
  const unlisted = choices.length - values.length;
  return markup`
    <tr>
      <th scope="row"><code>${parent && markup`<span>${breakable(parent)}</span><wbr>`}${name === '' ? '""' : breakable(name)}</code></th>
      <td><code>${type}</code></td>
      <td>${required ? markup`<b>Required</b>` : 'Optional'}</td>
      <td>
        ${dangers.length > 0 && markup`<span class="risk risk-high">Risky: ${dangers.join(', ')}</span>`}
        ${description && markup`<p dir="auto">${description.trim()}</p>`}
        ${values.length > 0 && markup`<p class="choices">Values:${values}${unlisted > 0 && ` and ${formatNumber(unlisted)} more`}</p>`}
      </td>
    </tr>`;
}
