export const PAGE_SIZE = 100;

export interface Paged<T> {
  items: T[];
  /** From 1. */
  page: number;
  pages: number;
  /** Of the whole list. */
  total: number;
  /** The `[...page]` parameter of the route: nothing for the first page, then `page/2` and so on. */
  param: string | undefined;
}

/** An empty list still has its first page. */
export function paginate<T>(items: readonly T[], size = PAGE_SIZE): Paged<T>[] {
  const pages = Math.max(1, Math.ceil(items.length / size));
  return Array.from({ length: pages }, (_, index) => ({
    items: items.slice(index * size, (index + 1) * size),
    page: index + 1,
    pages,
    total: items.length,
    param: index === 0 ? undefined : `page/${index + 1}`,
  }));
}

export function pageAddress(list: string, page: number): string {
  return page === 1 ? list : `${list}page/${page}/`;
}

/** The ends, the neighbours, and a page halfway to each end, so that any page is a few steps away. */
export function pagesToOffer(page: number, pages: number): number[] {
  const offered = [1, Math.ceil(page / 2), page - 1, page, page + 1, Math.ceil((page + pages) / 2), pages];
  return [...new Set(offered)].filter((number) => number >= 1 && number <= pages).sort((a, b) => a - b);
}

export function pageTitle(title: string, { page }: Pick<Paged<unknown>, 'page'>): string {
  return page === 1 ? title : `${title}, page ${page}`;
}
