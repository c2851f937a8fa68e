import type { Review } from './review.ts';
import type { ServerFacts } from './server.ts';
import type { Listing, ToolList } from './tool-list.ts';

export interface StoredReview extends Review {
  /** The file's name without `.md`: the slug of the tool. */
  slug: string;
  file: string;
  notes: string;
}

/** All that a content folder holds about one server. */
export interface ServerRecord {
  id: string;
  facts: ServerFacts;
  notes: string;
  /** Absent when there is no `tools.json` yet. */
  list?: ToolList;
  reviews: StoredReview[];
}

/** A server on its way from a capture or an import to the store. */
export interface ServerDraft {
  id: string;
  facts: ServerFacts;
  listing: Listing;
}
