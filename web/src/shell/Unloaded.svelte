<!-- In place of a part that failed. After an upgrade, the server no longer has the files that an open page asks for. -->
<div class="panel row narrow" role="alert">
  <p>This part did not load. Nothing is lost.</p>
  <button onclick={() => location.reload()}>Reload the page</button>
</div>

<style>
  div {
    justify-content: space-between;
  }
</style>
