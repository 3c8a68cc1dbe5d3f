// Runs before the site, and sorts browsers into three kinds. It is not compiled, so it keeps to the syntax that every
// browser reads. docs/browsers.md has the versions that each test stands for.
(function () {
  var supports = window.CSS && CSS.supports ? CSS.supports.bind(CSS) : Boolean.bind(null, false);
  var isSupported = supports('inset', '0') && window.HTMLDialogElement && Intl.Segmenter;
  var isRecent = supports('color', 'oklch(from red l c h)') && supports('selector(:has(a))') && [].toSorted;

  // Only what is written here is sure to take effect before the site's own script runs.
  if (!isSupported) {
    document.write(
      '<div id="too-old" class="page narrow stack">' +
        '<h1>Garnet</h1>' +
        '<p lang="en">This browser is too old for Garnet. Please update it, or use another: ' +
        'Chrome 87, Firefox 125, Safari 15.4 or later.</p>' +
        '<p lang="ko">브라우저가 너무 오래되어 Garnet을 실행할 수 없습니다. 업데이트하거나 다른 브라우저를 사용하세요. ' +
        'Chrome 87, Firefox 125, Safari 15.4 이상이 필요합니다.</p>' +
        '</div>',
    );
  } else if (!isRecent) {
    document.write('<script type="module" src="/older.js"></script>');
  }
})();
