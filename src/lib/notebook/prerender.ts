import { render } from 'svelte/server';
import type { Document } from './document';
import type { FigureUse } from './figure';
import { Notebook } from './notebook.svelte';
import { loadAndPlace } from './placed.svelte';

const STYLE = /<style id=.*?<\/style>/gs;

/** Draws a document's figures at build time, which also checks every tag. */
export async function drawFigures(document: Document): Promise<void> {
  const notebook = new Notebook(document.file, document.meta.values);
  // Figures share components, whose styles the page needs only once.
  const written = new Set<string>();
  const once = (style: string): string => (written.has(style) ? '' : (written.add(style), style));
  for (const [index, use] of document.figures.entries()) {
    use.html = (await draw(use, notebook, `f${index}`)).replace(STYLE, once);
  }
}

async function draw(use: FigureUse, notebook: Notebook, idPrefix: string): Promise<string> {
  try {
    const { figure, values, problem } = await loadAndPlace(use, notebook);
    const refusal = problem ?? figure.check?.(values);
    if (refusal) throw new Error(refusal);
    const { head, body } = render(figure.default, { props: { values }, idPrefix });
    return `${head}<div>${body}</div>`;
  } catch (cause) {
    throw new Error(`${use.where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
