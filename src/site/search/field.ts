/** The inside of every search form. Without JavaScript it submits to the search page. */
export const searchField =
  '<div class="search-field"><input type="search" name="q" aria-label="Search servers and tools" ' +
  'placeholder="Server, package or tool name" autocomplete="off" autocapitalize="off" spellcheck="false" ' +
  'enterkeyhint="go"></div>';
