import { CAPABILITY_TERMS, CATEGORY_TERMS, RISK_TERMS } from '../../model/vocabulary.ts';
import { element } from './element.ts';
import { FILTERS, type Query } from './query.ts';

const CHOICES: Record<(typeof FILTERS)[number], { label: string; terms: Record<string, { label: string }> }> = {
  kind: { label: 'Kind', terms: { server: { label: 'Servers' }, tool: { label: 'Tools' } } },
  risk: { label: 'Risk', terms: RISK_TERMS },
  category: { label: 'Category', terms: CATEGORY_TERMS },
  capability: { label: 'Capability', terms: CAPABILITY_TERMS },
};

export function filterControls(chosen: Query): HTMLElement {
  const selects = FILTERS.map((name) => {
    const { label, terms } = CHOICES[name];
    const options = Object.entries(terms).map(([value, term]) => new Option(term.label, value));
    const select = element('select', { name, 'aria-label': label }, new Option(`Any ${name}`, ''), ...options);
    select.value = chosen[name] ?? '';
    return select;
  });
  return element('div', { class: 'search-filters', role: 'group', 'aria-label': 'Filters' }, ...selects);
}
