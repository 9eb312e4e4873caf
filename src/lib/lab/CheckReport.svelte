<!-- @component What the check found: each stage's verdict, the functions alone, and advice. -->
<script lang="ts">
  import {
    IDS_ADVICE,
    STAGE_NAMES,
    STAGES,
    type Replay,
    type Report,
    type Stage,
  } from '$lib/checker/report';
  import StageMark from '$lib/classroom/StageMark.svelte';
  import Words from '$lib/stepper/Words.svelte';
  import type { Bench } from './bench.svelte';

  interface Props {
    bench: Bench;
    /** The code that was judged. */
    code: string;
    report: Report;
    onreplay: () => void;
    onclose: () => void;
  }

  let { bench, code, report, onreplay, onclose }: Props = $props();
  const id = $props.id();

  // The download adds the ids that were typed under "Hand in".
  const advice = $derived(
    report.advice.filter((each) => each !== IDS_ADVICE || !bench.work.partners.some(Boolean)),
  );

  /** Everything that went wrong in a stage, or else the reason for its verdict. */
  function remarksOn(stage: Stage): { sentence: string; game?: Replay }[] {
    const findings = report.findings.filter((finding) => finding.stage === stage);
    return findings.length > 0 ? findings : [report.stages[stage]];
  }

  function replay(game: Replay): void {
    bench.replay(game);
    onreplay();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  aria-labelledby={id}
  tabindex="0"
  data-testid="report"
  {@attach (section) => section.scrollIntoView({ block: 'nearest' })}
>
  <div class="row top">
    <h2 {id}>Check</h2>
    {#if code !== bench.work.code}<span class="muted">from before your last edit</span>{/if}
    <button class="quiet" onclick={onclose}>Close</button>
  </div>
  <dl>
    {#each STAGES as stage, place (stage)}
      <div data-stage={stage} data-verdict={report.stages[stage].verdict}>
        <dt>
          {place + 1}
          {STAGE_NAMES[stage]}
          <StageMark verdict={report.stages[stage].verdict} />
        </dt>
        {#each remarksOn(stage) as { sentence, game }, index (index)}
          <dd>
            <Words text={sentence} />
            {#if game}<button class="quiet" onclick={() => replay(game)}>Show me</button>{/if}
          </dd>
        {/each}
      </div>
    {/each}
    {#each report.functions as { name, verdict, sentence } (name)}
      <div data-function={name} data-verdict={verdict}>
        <dt><code>{name}</code> <StageMark {verdict} /></dt>
        <dd>
          <Words text={sentence} />
          {#if name === 'optimal_move' && report.answers.length > 0}
            <a href="#your-computer">See it charted, and play it</a>
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
  {#each advice as sentence (sentence)}
    <p class="muted"><Words text={sentence} /></p>
  {/each}
</section>

<style>
  section {
    position: relative;
    flex: none;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  @media (min-width: 56rem) {
    section {
      max-height: min(46%, 100% - 23rem);
      margin-left: -0.3rem;
      padding-left: 0.3rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
  h2 {
    margin: 0;
    font-size: 1.1em;
  }
  .top button {
    margin-left: auto;
  }
  dl {
    display: grid;
    gap: 0.45em;
    margin: 0;
  }
  dt {
    display: flex;
    gap: 0.7em;
    align-items: baseline;
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  dd button.quiet {
    min-height: 1.5rem;
    padding: 0;
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
</style>
