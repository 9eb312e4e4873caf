const SCRIPTS = /<link [^>]*rel="modulepreload"[^>]*>|<script\b.*?<\/script>/gs;

const RELEASE = `<script>requestAnimationFrame(() => setTimeout(() => {
  for (const held of document.querySelectorAll('template[data-held]')) {
    held.replaceWith(document.importNode(held.content, true));
  }
}))</script>`;

/** Holds back a page's scripts until its text is painted, so that they do not delay its fonts. */
export function startAfterPaint(html: string): string {
  return html
    .replace(SCRIPTS, '<template data-held>$&</template>')
    .replace('</body>', `${RELEASE}</body>`);
}
