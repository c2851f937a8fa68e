import { markup, type Markup } from '../components/markup.ts';
import { href } from '../data/href.ts';

export interface Crumb {
  label: string;
  address: string;
}

export interface PageFacts {
  title: string;
  description: string;
  /** The page's own address, without the base path. */
  address: string;
  /** The pages above this one, home aside. */
  breadcrumbs?: Crumb[];
  /** The page's name in a trail, where it is shorter than the title. */
  label?: string;
  /** A schema.org object, without its `@context`. */
  structuredData?: object;
  /** Keeps the page out of search engines. */
  noindex?: boolean;
}

export function trailOf({ breadcrumbs = [] }: PageFacts): Crumb[] {
  return [{ label: 'Home', address: '/' }, ...breadcrumbs];
}

/** Nothing for a page directly below home: the header already shows where that is. */
export function breadcrumbNav(page: PageFacts): Markup {
  if (!page.breadcrumbs?.length) return markup``;
  const items = trailOf(page).map(({ label, address }) => markup`<li><a href="${href(address)}">${label}</a></li>`);
  return markup`<nav class="breadcrumbs" aria-label="Breadcrumb"><ol>${items}</ol></nav>`;
}
