import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'playwright/test';
import { RULE_GROUPS } from '../../src/catalog/rules.ts';
import { bundledSite } from '../support/site.ts';

test('the methodology lists every rule at its anchor, with the accuracy and the grades', async ({ page }) => {
  await page.goto(`${(await bundledSite()).url}methodology/`);
  const anchors = await page.locator('.rule').evaluateAll((cards) => cards.map(({ id }) => id));
  expect(anchors).toEqual(RULE_GROUPS.flatMap(({ rules }) => rules.map(({ id }) => id.replace('/', '-'))));
  await expect(page.locator('#poisoning-invisible')).toContainText('⟨U+202E⟩');
  await expect(page.getByRole('row', { name: /Category right/ })).toContainText(/\d+\.\d%/);
  await expect(page.getByRole('main')).toContainText('model-labelled');
  await expect(page.locator('#grades + *')).toContainText('exposure, not the maker’s quality');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
