const CONFIRMATION_MS = 2000;

/** Makes the Copy and Download buttons below `root` work, present and future. Both take the text that is on show. */
export function handleFileButtons(root: HTMLElement, announce: (message: string) => void): void {
  root.addEventListener('click', async ({ target }) => {
    const button = (target as Element).closest<HTMLButtonElement>('.policy-file button');
    const code = button?.closest('figure')?.querySelector('pre code');
    if (!button || !code) return;
    if (button.dataset.download) return download(button.dataset.download, code.textContent);
    const outcome = await copy(code);
    button.textContent = outcome;
    announce(outcome);
    setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
  });
}

async function copy(code: Element): Promise<string> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return 'Copied';
  } catch {
    // A site served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(code);
    return 'Selected: press Ctrl+C';
  }
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
