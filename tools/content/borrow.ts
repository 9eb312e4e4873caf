import type { Root } from 'mdast';
import { dirname, posix } from 'node:path';
import { visit } from 'unist-util-visit';
import { chapterFile } from './chapter-file.js';
import { ContentError } from './error.ts';
import { readFrontMatter } from './front-matter.ts';
import type { Script } from './script.ts';
import { attributeText, isTag, liftTags, type Tag } from './tags.ts';

function findQuestion(chapter: Root, id: string | undefined): Tag | undefined {
  let found: Tag | undefined;
  visit(chapter, (node) => {
    if (isTag(node, 'Question') && attributeText(node, 'id') === id) found = node;
  });
  return found;
}

/** Fills each `<Question from="chapter" id="…" />` with that chapter's question. */
export function borrowQuestions(tree: Root, script: Script, read: (file: string) => Root): void {
  visit(tree, (tag) => {
    if (!isTag(tag, 'Question')) return;
    const [slug, id] = [attributeText(tag, 'from'), attributeText(tag, 'id')];
    if (!slug) return;
    const where = script.where(tag);
    const file = chapterFile(slug);
    if (!file) throw new ContentError(where, `There is no chapter “${slug}”.`);
    const chapter = read(file);
    liftTags(chapter);
    const question = findQuestion(chapter, id);
    if (!question) throw new ContentError(where, `${file} has no question “${id}”.`);

    const moved = (path: string): string =>
      posix.join(posix.relative(dirname(script.file), dirname(file)), path);
    visit(question, (node) => {
      node.position = tag.position;
      if (node.type === 'code' && node.meta) node.meta = moved(node.meta);
    });

    const text = JSON.stringify(question);
    const { runs, values, derived } = script.frontMatter;
    for (const [name, run] of Object.entries(readFrontMatter(chapter, file).runs)) {
      // Expressions name a run as an identifier, and formulas inside \val{…}.
      if (!text.includes(`"name":"${name}"`) && !text.includes(`${name}.`)) continue;
      const own = { ...values, ...derived, ...runs }[name];
      if (own !== undefined && own !== moved(run)) {
        throw new ContentError(where, `That question's run “${name}” has a name already in use.`);
      }
      runs[name] = moved(run);
    }

    tag.attributes = [
      ...question.attributes.filter((option) => 'name' in option && option.name === 'answer'),
      ...tag.attributes.filter((option) => 'name' in option && option.name !== 'from'),
    ];
    tag.children = question.children;
  });
}
