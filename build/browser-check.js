// Runs before the app, in browsers that cannot even parse the app. So it is ES5, and uses none of the app's styles.
(function () {
  var app = document.getElementById('app');
  var oldest = OLDEST;

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  // Without its element, the app does not start.
  function stop(title, text) {
    var page = add(document.body, 'main', '');
    page.style.cssText = 'max-width:30em;margin:auto;padding:2em 1em;font:18px/1.5 sans-serif';
    add(page, 'h1', title);
    add(page, 'p', text).style.margin = '1em 0';
    var list = add(page, 'ul', '');
    for (var at = 0; at < oldest.length; at++) add(list, 'li', oldest[at] + ' or later');
    document.body.removeChild(app);
    return page;
  }

  var isRecent =
    'noModule' in document.createElement('script') &&
    // Safari 16.4
    window.CompressionStream &&
    // Firefox 125
    Intl.Segmenter &&
    // Chrome 111
    CSS.supports('color', 'color-mix(in srgb, red, red)');
  if (!isRecent && location.search !== '?anyway') {
    var page = stop(
      'This browser is too old for Hexfare',
      'Update it, or use another. On an iPhone or iPad, update the device itself. Hexfare works in:'
    );
    // Somebody who has played here before must still be able to make a backup.
    var anyway = add(add(page, 'p', ''), 'a', 'Try anyway, to back up a campaign');
    anyway.parentNode.style.margin = '1em 0';
    anyway.href = '?anyway';
    return;
  }

  // A script that does not load, parse or start would leave the page blank.
  function onError(event) {
    var failed = event.target === window || event.target.tagName === 'SCRIPT';
    if (failed && app.parentNode && !app.firstChild)
      stop(
        'Hexfare could not start',
        'Check the connection, and reload the page. If that fails, update the browser. Hexfare works in:'
      );
  }
  addEventListener('error', onError, true);
})();
