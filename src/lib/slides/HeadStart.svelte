<!--
@component A deck is on show before its scripts come. This tells the style sheets that the link
names a place, and keeps a clicker's keys until then.
-->
<svelte:head>
  <script>
    document.documentElement.toggleAttribute('data-linked', location.hash !== '');
    {
      const keys = [];
      const keep = (event) => keys.push(event);
      addEventListener('keydown', keep);
      window.takeEarlyKeys = () => {
        removeEventListener('keydown', keep);
        return keys.splice(0);
      };
    }
  </script>
</svelte:head>
