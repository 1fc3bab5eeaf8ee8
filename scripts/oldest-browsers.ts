/** The oldest browsers that Parley works in, by their names in @mdn/browser-compat-data. */
export const OLDEST_BROWSERS = {
  safari_ios: '16.4',
  safari: '16.4',
  chrome: '111',
  chrome_android: '111',
  edge: '111',
  samsunginternet_android: '22',
  firefox: '121',
  firefox_android: '121',
} as const;

const { safari_ios, safari, chrome, firefox } = OLDEST_BROWSERS;

/** The build rewrites newer syntax, in scripts and styles, for these. It adds no missing calls. */
export const BUILD_TARGET = [
  `ios${safari_ios}`,
  `safari${safari}`,
  `chrome${chrome}`,
  `firefox${firefox}`,
];
