import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page } from 'playwright/test';
import { toolSlug } from '../../src/model/slug.ts';
import { TARGETS } from '../../src/policy/index.ts';
import { runCli } from '../support/cli.ts';
import { fixtureSite, HOSTILE_TOOLS } from '../support/fixture-site.ts';
import { bundledSite } from '../support/site.ts';

const RUN_COMMAND = 'tools/notes/run_command/';

async function open(page: Page, address: string, site = fixtureSite) {
  await page.goto((await site()).url + address);
  const picker = page.locator('.policy');
  return {
    picker,
    snippet: picker.locator('pre'),
    client: picker.getByRole('combobox', { name: 'Client' }),
    name: picker.getByLabel('Server name in your config'),
    copy: picker.getByRole('button', { name: 'Copy' }),
  };
}

async function fromCli(line: string) {
  return (await runCli(['policy', '--content', (await fixtureSite()).content, ...line.split(' ')])).stdout;
}

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test('Copy puts the snippet on the clipboard, for claude-code and for policylayer', async ({ page }) => {
  const { picker, client, copy } = await open(page, 'tools/odoo-mcp/list_async_tasks/', bundledSite);
  await copy.click();
  await expect(picker.getByRole('status')).toHaveText('Copied');
  expect(JSON.parse(await clipboard(page))).toEqual({ permissions: { allow: ['mcp__odoo-mcp__list_async_tasks'] } });

  await client.selectOption('policylayer');
  await picker.getByLabel('This tool and nothing else').check();
  await copy.click();
  await expect(picker.getByRole('status')).toHaveText('Copied');
  expect(JSON.parse(await clipboard(page))).toEqual({ version: '1', default: 'deny', tools: { list_async_tasks: {} } });
});

test('with no clipboard, Copy selects the snippet and says so', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  const { picker, copy } = await open(page, RUN_COMMAND);
  await copy.click();
  await expect(picker.getByRole('status')).toContainText('Ctrl+C');
  expect(await page.evaluate(() => String(getSelection()))).toContain('mcp__notes__run_command');
});

test('the action, the limit and the name change the snippet, which downloads as the CLI prints it', async ({
  page,
}) => {
  const { picker, client, name, snippet } = await open(page, RUN_COMMAND);
  await picker.getByLabel('Rate-limit').check();
  await expect(picker).toContainText('Claude Code cannot rate-limit, so "run_command" is held for approval instead.');
  await expect(picker.getByLabel('Calls')).toBeHidden();

  await client.selectOption('intercept');
  await picker.getByLabel('Calls').fill('5');
  await picker.getByRole('combobox', { name: 'Per' }).selectOption('hour');
  await name.fill('memos');
  await expect(snippet).toContainText('rate_limit: 5/hour');
  await expect(picker).toContainText('Save as memos-policy.yaml');

  const saving = page.waitForEvent('download');
  await picker.getByRole('button', { name: 'Download' }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('memos-policy.yaml');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    await fromCli('notes --target intercept --tool run_command --action rate-limit --limit 5/hour --name memos'),
  );
});

test('a bad limit or name leaves nothing to copy, until it is put right', async ({ page }) => {
  const { picker, client, name, snippet } = await open(page, RUN_COMMAND);
  await client.selectOption('intercept');
  await picker.getByLabel('Rate-limit').check();
  await picker.getByLabel('Calls').fill('0');
  await expect(picker.locator('.notice')).toContainText('whole calls');
  await expect(snippet).toHaveCount(0);

  await client.selectOption('codex');
  await name.fill('my notes');
  await expect(picker.locator('.notice')).toContainText('Rename it');
  await name.fill('my-notes');
  await expect(snippet).toContainText('[mcp_servers.my-notes]');
});

test('the client is remembered everywhere, and a name for its own server', async ({ page }) => {
  const { client, name, snippet } = await open(page, RUN_COMMAND);
  await client.selectOption('gemini-cli');
  await name.fill('memos');
  await open(page, 'servers/notes/');
  await expect(snippet).toContainText('mcpName = "memos"');
  await open(page, 'tools/partial/get_task/');
  await expect(snippet).toContainText('mcpName = "partial"');
});

test('a server’s policy follows the profile and its reviews, as the CLI’s does', async ({ page }) => {
  const { picker, client, snippet } = await open(page, 'servers/notes/');
  expect(await snippet.textContent()).toBe(await fromCli('notes --target claude-code'));
  await client.selectOption('codex');
  await picker.getByLabel('Read-only').check();
  const expected = await fromCli('notes --target codex --profile read-only');
  await expect.poll(() => snippet.textContent()).toBe(expected);
  await expect(picker).toContainText('1 allowed, 2 held for approval, 2 denied');
});

test('an incomplete list is said beside the policy', async ({ page }) => {
  await expect((await open(page, 'servers/partial/')).picker).toContainText(
    'The recorded list of "partial" is partial',
  );
  await expect((await open(page, 'servers/not-captured/')).picker).toContainText(
    'No tools of "not-captured" are recorded',
  );
});

test('a policy that needs the other tools waits for them, and recovers if they fail to load', async ({ page }) => {
  await page.route('**/api/servers/*', (route) => route.abort(), { times: 1 });
  const { picker, client, snippet } = await open(page, RUN_COMMAND);
  await client.selectOption('openai');
  await picker.getByLabel('Deny').check();
  await expect(picker.locator('.notice')).toContainText('could not be loaded');
  await expect(snippet).toHaveCount(0);

  await picker.getByLabel('Allow').check();
  await picker.getByLabel('Deny').check();
  await expect(snippet).toContainText('list_notes');
  await expect(snippet).not.toContainText('run_command');
});

test('hostile names stay text for every target, and reach the policy unchanged', async ({ page }) => {
  const { picker, client, snippet } = await open(page, 'servers/hostile/');
  for (const { id, label } of TARGETS) {
    await client.selectOption(id);
    await expect(picker.getByRole('link')).toHaveText(`${label} guide`);
    await expect(picker.locator('script, img')).toHaveCount(0);
  }
  await client.selectOption('anthropic');
  for (const { name } of HOSTILE_TOOLS) {
    await open(page, `tools/hostile/${toolSlug(name)}/`);
    await expect(snippet).toContainText('mcp_toolset');
    expect(Object.keys(JSON.parse((await snippet.textContent())!).tools[0].configs)).toEqual([name]);
    expect(await page.evaluate(() => 'pwned' in window)).toBe(false);
  }
});

test('the picker passes axe and fits a phone, with every field and a warning showing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const { picker, client } = await open(page, RUN_COMMAND);
  await client.selectOption('policylayer');
  await picker.getByLabel('Rate-limit').check();
  await expect(picker).toContainText('more lenient than recommended');
  expect((await new AxeBuilder({ page }).include('.policy').analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the table leads to a guide for each target, with its evidence and an example', async ({ page }) => {
  await open(page, 'guides/');
  const row = (label: string) =>
    page.getByRole('row').filter({ has: page.getByRole('link', { name: label, exact: true }) });
  await expect(row('Cursor').getByRole('cell')).toHaveText([/Yes/, /No/, /No/, /No/, /Unverified/]);
  await expect(row('Intercept').getByRole('cell')).toHaveText([/No/, /Yes/, /Yes/, /Yes/, /not run/]);
  for (const { label, evidence } of TARGETS) {
    await row(label).getByRole('link').click();
    await expect(page.getByRole('article')).toContainText(evidence.label);
    await expect(page.locator('pre').first()).toContainText('list_items');
    await page.goBack();
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the recommended snippet shows, and no dead control', async ({ page }) => {
    const { picker, snippet } = await open(page, RUN_COMMAND);
    expect(JSON.parse((await snippet.textContent())!)).toEqual({ permissions: { ask: ['mcp__notes__run_command'] } });
    await expect(picker).toContainText('.claude/settings.json');
    await expect(picker.locator('form, button').filter({ visible: true })).toHaveCount(0);
  });

  test('the FAQ’s snippets are the emitters’ own', async ({ page }) => {
    await open(page, RUN_COMMAND);
    const blocks = (await page.locator('pre').allTextContents()).map((text) => text.trim());
    for (const flags of ['--target intercept --action rate-limit', '--target claude-code --action deny'])
      expect(blocks).toContain((await fromCli(`notes --tool run_command ${flags}`)).trim());
  });
});
