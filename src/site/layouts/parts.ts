import type { RenderJob } from '../../catalog/prepared.ts';
import { footer, headerLinks } from './chrome.ts';
import { headTags } from './head.ts';
import { breadcrumbNav, type PageFacts } from './trail.ts';

/** The markup around a page's own content. */
export interface LayoutParts {
  headTags: string;
  headerLinks: string;
  breadcrumbs: string;
  footer: string;
}

export function layoutParts(job: RenderJob, page: PageFacts): LayoutParts {
  return {
    headTags: headTags(job.settings, page).html,
    headerLinks: headerLinks(job.settings, page.address).html,
    breadcrumbs: breadcrumbNav(page).html,
    footer: footer(job, page.address).html,
  };
}
