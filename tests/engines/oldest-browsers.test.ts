import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.ts';
import { ROOT } from '../support/wordings.ts';
import { featuresOfScript, featuresOfStyles, lacking, namesDefinedIn } from './features-used.ts';

/** Features that one of the oldest browsers lacks, by why that does no harm. */
const HARMLESS = {
  'Parley asks whether it is there': [
    'api.ClipboardItem',
    'api.HTMLElement.togglePopover',
    'api.Navigator.share',
    'api.SpeechRecognition',
    'api.SpeechRecognitionAlternative',
    'api.NotificationEvent',
  ],
  'a library asks whether it is there': [
    'api.InputDeviceCapabilities',
    'api.TouchEvent',
    'api.UIEvent.sourceCapabilities',
    'api.Window.orientation',
    'javascript.builtins.ArrayBuffer.resizable',
    'javascript.builtins.Error.captureStackTrace',
    'javascript.builtins.RegExp.escape',
    'javascript.builtins.Symbol.dispose',
  ],
  'it is something else of the same name': [
    'api.CSSFontFaceDescriptors',
    'api.GPUDevice.queue',
    'api.MediaSource.handle',
    'api.NavigatorLogin.setStatus',
    'api.StorageAccessHandle.createObjectURL',
  ],
  'the page works and reads the same without it': [
    'css.properties.-webkit-tap-highlight-color',
    'css.properties.-webkit-touch-callout',
    'css.properties.-webkit-user-drag',
    'css.properties.contain-intrinsic-block-size',
    'css.properties.contain-intrinsic-size',
    'css.properties.content-visibility',
    'css.properties.cursor',
    'css.properties.field-sizing',
    'css.properties.font-family.ui-monospace',
    'css.properties.forced-color-adjust',
    'css.properties.print-color-adjust',
    'css.properties.resize',
    'css.properties.scrollbar-width',
    'css.selectors.selection',
  ],
};

const isHarmless = (path: string) =>
  Object.values(HARMLESS)
    .flat()
    .some((it) => `${path}.`.startsWith(`${it}.`));
const tooNew = (paths: string[]) =>
  [...new Set(paths)].filter((path) => lacking(path).length > 0 && !isHarmless(path));
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

test('the built app uses nothing that the oldest browsers lack', { timeout: 180_000 }, () => {
  const files = readdirSync(join(ROOT, 'dist/app'), { recursive: true, encoding: 'utf8' });
  const built = (ending: string) =>
    files.filter((it) => it.endsWith(ending)).map((it) => [it, read(`dist/app/${it}`)]);
  const scripts = built('.js').map(([file, code]) => [file, parseAst(code)] as const);
  const ownNames = new Set(scripts.flatMap(([, script]) => namesDefinedIn(script)));
  const used = [
    ...scripts.map(([file, script]) => [file, featuresOfScript(script, ownNames)] as const),
    ...built('.css').map(([file, code]) => [file, featuresOfStyles(code)] as const),
  ];
  expect(used.flatMap(([, paths]) => paths)).toContain('css.selectors.has');
  expect(
    used.flatMap(([file, paths]) => tooNew(paths).map((it) => `${file}: ${it} (${lacking(it)})`)),
  ).toEqual([]);
});

test.each([
  'AbortSignal.any(a)',
  'URL.canParse(a)',
  'Object.groupBy(a, b)',
  'Promise.withResolvers()',
  'a.isSubsetOf(b)',
  'a.values().map(b)',
  'a.checkVisibility()',
  'requestIdleCallback(a)',
  'window.requestIdleCallback(a)',
  'new Intl.Segmenter()',
  '/[a--b]/v',
  'RegExp(`a`, `v`)',
  '/(?i:a)/',
])('the check catches %s', (code) =>
  expect(tooNew(featuresOfScript(parseAst(code)))).not.toEqual([]),
);

test.each([
  'a { b { color: red } }',
  'a { color: light-dark(red, blue) }',
  'a { color: rgb(from red r g b) }',
  'a { width: calc(pow(2, 3) * 1px) }',
  'a { height: 2rlh; width: 1cap }',
  'a:popover-open { color: red }',
  '@starting-style { a { color: red } }',
])('the check catches %s', (code) => expect(tooNew(featuresOfStyles(code))).not.toEqual([]));

test.each(['docs/reference/browsers.md', 'client/index.html'])(
  '%s names those browsers',
  (path) => {
    const { safari_ios, safari, chrome, edge, samsunginternet_android, firefox } = OLDEST_BROWSERS;
    const names = {
      iOS: safari_ios,
      Safari: safari,
      Chrome: chrome,
      Edge: edge,
      'Samsung Internet': samsunginternet_android,
      Firefox: firefox,
    };
    for (const [name, version] of Object.entries(names))
      expect(read(path).replace(/\s+/g, ' ')).toContain(`${name} ${version}`);
  },
);
