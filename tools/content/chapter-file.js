import { readdirSync } from 'node:fs';

/**
 * The Markdown file of the chapter with this slug, if there is one.
 * @param {string | undefined} slug
 * @returns {string | undefined}
 */
export function chapterFile(slug) {
  const folder = readdirSync('content').find((name) => name.replace(/^\d+-/, '') === slug);
  return folder && `content/${folder}/index.md`;
}
