// Tells a browser that is too old so, in place of a blank page. It runs before the app, and is not
// built, so it must keep to what any browser can read. docs/reference/browsers.md names the oldest that work.
(function () {
  function isNewEnough() {
    try {
      // Safari was the last to learn this pattern, Chrome this colour and Firefox this selector.
      return (
        new RegExp('(?<=a)b').test('ab') &&
        CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
        CSS.supports('selector(:has(a))')
      );
      // oxlint-disable-next-line no-unused-vars -- An old browser needs the name.
    } catch (error) {
      return false;
    }
  }
  if (isNewEnough()) return;

  var language = navigator.language.slice(0, 2) === 'de' ? 'de' : 'en';
  document.documentElement.lang = language;
  document.body.removeChild(document.getElementById('app'));
  document.getElementById('too-old-' + language).removeAttribute('hidden');
})();
