import { existsSync } from 'node:fs';
import { chapterFile } from './chapter-file.js';

/**
 * The Markdown file behind a page, or else the page's own address.
 * @param {string} page
 * @returns {string}
 */
function sourceOf(page) {
  const slug = page.split('/').at(-2);
  // A deck may have the name of a chapter.
  const isDeck = /\/teach\/(slides|read|presenter)\//.test(page);
  const file = isDeck
    ? `content/teach/${slug}.md`
    : (chapterFile(slug) ?? `content/${slug || 'home'}.md`);
  return existsSync(file) ? file : page;
}

/** @type {import('@sveltejs/kit').KitConfig['prerender']} */
export const stopOnDeadLinks = {
  handleHttpError({ status, path, referrer, message }) {
    const isDead = status === 404 && referrer;
    throw new Error(isDead ? `${sourceOf(referrer)}: dead link to ${path}` : message);
  },
  handleMissingId({ path, id, referrers }) {
    throw new Error(`${[...new Set(referrers.map(sourceOf))].join(', ')}: dead link to ${path}#${id}`);
  },
};
