import GithubSlugger from 'github-slugger';
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Section } from '../../src/lib/search/index-options.ts';
import { parse } from '../content/compile.ts';
import { readFrontMatter } from '../content/front-matter.ts';

/** Stands for what only the live page can show. */
const GAP = '…';

/** Their text would give an answer away, or is true only of some positions. */
const UNSEARCHED_TAGS = ['Choice', 'When', 'Worked'];

function textOf(node: Nodes): string {
  switch (node.type) {
    case 'paragraph':
      // A link that stands alone, like a glossary entry's chapter, is not part of the text.
      if (node.children.length === 1 && node.children[0].type === 'link') return '';
      break;
    case 'yaml':
    case 'table':
      return '';
    case 'mdxTextExpression':
    case 'mdxFlowExpression':
      return node.data?.estree?.body.length === 0 ? '' : GAP;
    case 'math':
    case 'inlineMath': {
      const plain = node.value.replaceAll('\\oplus', '⊕');
      return /[\\{]/.test(plain) ? GAP : plain;
    }
    case 'mdxJsxTextElement':
    case 'mdxJsxFlowElement': {
      const name = node.name ?? '';
      if (UNSEARCHED_TAGS.includes(name)) return '';
      if (/^(Winning|Losing)$/.test(name) && node.children.length === 0) return name.toLowerCase();
    }
  }
  if (!('children' in node)) return toString(node);
  const isInline = !/^(root|list|listItem|blockquote|mdxJsxFlowElement)$/.test(node.type);
  return node.children.map(textOf).join(isInline ? '' : ' ');
}

/** Cuts a document at its headings. `kind` is "Chapter 2", say; without it the title stands alone. */
export function sectionsOf(markdown: string, file: string, path: string, kind?: string): Section[] {
  const tree = parse(markdown, file);
  const { title, summary } = readFrontMatter(tree, file);
  const page = kind ? `${kind}: ${title}` : title;
  const slugger = new GithubSlugger();
  const sections: Section[] = [{ id: path, heading: title, page: kind ?? '', text: summary }];
  for (const node of tree.children) {
    if (node.type === 'heading') {
      sections.push({
        id: `${path}#${slugger.slug(toString(node))}`,
        heading: textOf(node),
        page,
        text: '',
      });
    } else {
      sections[sections.length - 1].text += ` ${textOf(node)}`;
    }
  }
  return sections.map((section) => ({
    ...section,
    text: section.text.replace(/\s+/g, ' ').trim(),
  }));
}
