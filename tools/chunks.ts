import type { Plugin } from 'vite';

export const CHAPTER_SCRIPT = 'src/lib/notebook/start-chapter.ts';

/**
 * Left alone, these become some forty tiny files, which compress badly and queue on a phone.
 * A group also takes whatever its members import, unless an earlier group has it.
 */
const GROUPS = {
  everyPage: [
    // Few pages tween anything.
    /node_modules\/svelte\/(?!src\/(motion|easing|internal\/client\/(loop|timing)))/,
    /node_modules\/(clsx|esm-env)\/|vite\/preload-helper/,
    /lib\/(ui\/(links|Alert|live)|offline\/start|storage\/(items|marks))\./,
  ],
  router: [
    /node_modules\/@sveltejs\/kit\//,
    /lib\/(ui\/PageHead|notebook\/SiteFrame|options\/when-navigated)\./,
  ],
  positions: [
    /lib\/(engine\/(notation|position|solve|rule|binary|game)|game\/options)\./,
    /lib\/(facts\/(nim|half)|progress\/(reading|fingerprint))\./,
    /lib\/(options\/(option|nim|query|reactive)|ui\/(VerdictWord|Segmented|SliderArea|keys|change|on-demand|after-paint))\./,
  ],
  documents: [/lib\/notebook\/(Figure|document|show|tags\/\w+)\./, /lib\/glossary\/tags\/Term\./],
  odds: [
    /lib\/(ui\/(CopyButton|download|lists)|facts\/(rules|large)|options\/small|bits\/columns)\./,
  ],
  record: [/lib\/(practice\/(catalogue|setting|attempts|schedule)|progress\/course)\./],
  board: [/lib\/board\/Board\./],
  game: [/lib\/game\/(Game|match)\./],
  fields: [/lib\/(game\/(SetUp|RuleField|EndingChoice)|board\/HeapsField)\./],
  chart: [/lib\/(chart\/(Chart|Axis|arc|DataTable|Picker|VerdictMark)|ui\/Slider)\./],
  listing: [/lib\/stepper\/(Listing|Words)\./],
  trace: [/lib\/python\/(trace|navigate)\./, /lib\/stepper\/search\./],
  drill: [/lib\/practice\/(generate|Drill|session)\./],
  stepper: [
    /lib\/stepper\/(Stepper|lesson|options|OwnMoves|GameChoice|EditButton|EditorOnDemand|editing)\./,
  ],
};

/** As a file's first line, has Chrome compile it as it arrives, and not during a first move. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';
const INTERFACE = /\.svelte$|node_modules\/svelte\//;

/** Decides how the browser's code is cut into files. */
export function chunks(): Plugin {
  const groups = Object.entries(GROUPS).map(([name, patterns], index) => ({
    name,
    priority: 100 - index,
    test: (id: string) => patterns.some((pattern) => pattern.test(id.replaceAll('\\', '/'))),
  }));
  return {
    name: 'chunks',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      this.emitFile({ type: 'chunk', id: CHAPTER_SCRIPT });
    },
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    generateBundle: {
      // Vite puts a line of its own first, so this comes after it.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !file.moduleIds.some((id) => INTERFACE.test(id))) continue;
          file.code = COMPILE_HINT + file.code;
        }
      },
    },
  };
}
