import { address } from '../../model/addresses.ts';
import { isPoisoning, type Verdict } from '../../model/verdict.ts';
import { markup, type Markup } from '../components/markup.ts';
import { href } from '../data/href.ts';
import { oncePer } from '../views/memo.ts';
import { relatedAttacks } from './related.ts';
import type { Attack } from './schema.ts';

const cardsByTraits = oncePer<Attack[], Map<string, Markup>>(() => new Map());

/** Runs for every tool page, so each mix of traits is rendered once. */
export function attackCards(library: Attack[], { category, capabilities, findings }: Verdict): Markup {
  const poisoned = findings.some(isPoisoning);
  const key = `${category} ${capabilities.join()} ${poisoned}`;
  const known = cardsByTraits(library);
  if (!known.has(key))
    known.set(key, markup`${relatedAttacks(library, { category, capabilities, poisoned }).map(card)}`);
  return known.get(key) as Markup;
}

function card({ slug, title, description }: Attack): Markup {
  return markup`<li class="card"><a class="card-link" href="${href(address.attack(slug))}">${title}</a><p>${description}</p></li>`;
}
