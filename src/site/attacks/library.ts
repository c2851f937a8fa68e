import { getCollection } from 'astro:content';
import { address } from '../../model/addresses.ts';
import { compareText } from '../../model/text.ts';
import { isPoisoning, type Verdict } from '../../model/verdict.ts';
import { markup } from '../components/markup.ts';
import { href } from '../data/href.ts';
import { relatedAttacks } from './related.ts';
import type { Attack } from './schema.ts';

export async function allAttacks(): Promise<Attack[]> {
  const entries = await getCollection('attacks');
  return entries
    .map(({ id, data }) => ({ ...data, slug: id }))
    .sort((a, b) => a.order - b.order || compareText(a.title, b.title));
}

let library: Attack[] | undefined;
const cardsByTraits = new Map<string, string>();

/** Runs for every tool page, so each mix of traits is rendered once. `dev` starts afresh, to follow edits. */
export async function attackCardsFor({ category, capabilities, findings }: Verdict): Promise<string> {
  const poisoned = findings.some(isPoisoning);
  const key = `${category} ${capabilities.join()} ${poisoned}`;
  const known = cardsByTraits.get(key);
  if (known && !import.meta.env.DEV) return known;
  if (!library || import.meta.env.DEV) library = await allAttacks();
  const cards = relatedAttacks(library, { category, capabilities, poisoned }).map(card).join('');
  cardsByTraits.set(key, cards);
  return cards;
}

function card({ slug, title, description }: Attack): string {
  const link = markup`<a class="card-link" href="${href(address.attack(slug))}">${title}</a>`;
  return markup`<li class="card">${link}<p>${description}</p></li>`.html;
}
