import type { Example } from '../../catalog/rules.ts';
import { parametersOf } from '../../model/parameters.ts';
import { descriptionOf, hintsOf, titleOf } from '../../model/tool.ts';
import { CATEGORY_TERMS } from '../../model/vocabulary.ts';
import { markup, type Markup } from '../components/markup.ts';

export function exampleItems(examples: Example[]): Markup {
  const items = examples.map(({ tool, category, siblings }) => {
    const details = [
      titleOf(tool) && `title: ${titleOf(tool)}`,
      ...parametersOf(tool).map(({ name, description, choices }) => `${name}: ${description || choices.join(' | ')}`),
      ...Object.entries(hintsOf(tool)).map(([hint, value]) => `${hint}: ${value}`),
      siblings && `beside ${siblings.join(', ')}`,
    ].filter(Boolean);
    return markup`<li><code>${tool.name}</code> <span class="example-category">${CATEGORY_TERMS[category].label}</span>
      <p>${descriptionOf(tool) || markup`<i>No description</i>`}</p>${details.length > 0 && markup`<p class="example-details">${details.join('; ')}</p>`}</li>`;
  });
  return markup`${items}`;
}
