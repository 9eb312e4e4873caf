import { building } from '$app/environment';
import type { Handle } from '@sveltejs/kit';
import { readFileSync } from 'node:fs';
import { basePath } from '../bin/server.js';
import { startAfterPaint } from '../tools/held-scripts.ts';

/** Written into the page, or the browser asks for it again whenever a move changes the address. */
const ICON = `data:image/svg+xml,${encodeURIComponent(readFileSync('static/icon.svg', 'utf8'))}`;

/** Long texts with formulas, which are read before anything in them is touched. */
const ESSAY = /\/(learn|read)\//;

const HAS_ITALICS = /<(figcaption|em|cite|dfn)\b/;
const ITALIC_PRELOAD = /<link [^>]*source-serif[^>]*italic[^>]*>/;

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    preload: ({ type, path }) => type === 'js' || path.includes('source-serif'),
    transformPageChunk({ html }) {
      // A host shows the 404 page at any depth, so its relative links need a base before them.
      const base = event.route.id === '/404' ? `<base href="${basePath()}/">` : '';
      let page = html
        .replace('<head>', `<head>${base}`)
        .replace('%icon%', ICON)
        // A page is readable before its scripts come, so they give way to its fonts.
        .replaceAll('rel="modulepreload"', '$& fetchpriority="low"');
      if (!HAS_ITALICS.test(page)) page = page.replace(ITALIC_PRELOAD, '');
      return building && ESSAY.test(event.route.id ?? '') ? startAfterPaint(page) : page;
    },
  });
