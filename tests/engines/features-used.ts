// Finds the features of @mdn/browser-compat-data that built code uses, by their paths there.
import { createRequire } from 'node:module';
import postcss from 'postcss';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryAt = (path: string) =>
  path.split('.').reduce((it, key) => (it && Object.hasOwn(it, key) ? it[key] : undefined), data);
const childrenOf = (path: string) =>
  Object.keys(entryAt(path) ?? {}).filter((it) => it !== '__compat');
const rank = (version: string) => {
  const [major, minor = 0] = version.replace('≤', '').split('.').map(Number);
  return major * 100 + minor;
};

/** Those of the oldest browsers that lack a feature. A prefix counts, as the build adds those. */
export function lacking(path: string): string[] {
  const support = entryAt(path)?.__compat?.support;
  const has = (browser: string, version: string) =>
    [support[browser]]
      .flat()
      .some(
        (it) =>
          it.version_added &&
          !it.flags &&
          (path.startsWith('css') || !(it.prefix || it.alternative_name)) &&
          rank(it.version_added) <= rank(version) &&
          !(it.version_removed && rank(it.version_removed) <= rank(version)),
      );
  return Object.entries(support ? OLDEST_BROWSERS : {})
    .filter(([browser, version]) => !has(browser, version))
    .map(([browser]) => browser);
}

const OWNERS = [
  'api',
  'javascript.builtins',
  'javascript.builtins.Intl',
  'webassembly.api',
].flatMap((group) => childrenOf(group).map((name) => `${group}.${name}`));
const MEMBERS = new Map<string, string[]>();
for (const owner of OWNERS)
  for (const name of childrenOf(owner))
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${owner}.${name}`]);

const GLOBALS = {
  Intl: 'javascript.builtins.Intl',
  document: 'api.Document',
  navigator: 'api.Navigator',
  WebAssembly: 'webassembly.api',
};
const WINDOW = ['window', 'self', 'globalThis'];
const globalNamed = (name: string) =>
  [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(entryAt);
const ownerNamed = (name: string) =>
  Object.hasOwn(GLOBALS, name) ? GLOBALS[name] : /^[A-Z]/.test(name) && globalNamed(name);

function* nodesIn(node: any, parent?: any, key?: string): Generator<[any, any, string?]> {
  if (node.type) yield [node, parent, key];
  for (const [name, value] of Object.entries(node))
    for (const child of Array.isArray(value) ? value : [value])
      if (child?.type) yield* nodesIn(child, node, name);
}

/** Names that the code gives to properties of its own objects. */
export const namesDefinedIn = (script: object): string[] =>
  [...nodesIn(script)].flatMap(([node, parent, key]) => {
    if (key === 'key' && !parent.computed) return [node.name];
    return key === 'left' && parent.type === 'AssignmentExpression' ? [node.property?.name] : [];
  });

const ITERATORS = ['keys', 'values', 'entries', 'matchAll'];
const isIterator = ({ type, callee, arguments: given }) =>
  type === 'CallExpression' &&
  ITERATORS.includes(callee.property?.name) &&
  given.length === (callee.property.name === 'matchAll' ? 1 : 0);

function featuresOfMember({ object, property: { name } }, ownNames: Set<string>): unknown[] {
  if (WINDOW.includes(object.name)) return [globalNamed(name)];
  const owner = object.type === 'Identifier' && ownerNamed(object.name);
  if (owner) return [[`${owner}.${name}_static`, `${owner}.${name}`].find(entryAt)];
  if (isIterator(object)) return [`javascript.builtins.Iterator.${name}`];
  // Built code has no types. So a name counts if all that bear it are too new, and it is not ours.
  const bearers = ownNames.has(name) ? [] : (MEMBERS.get(name) ?? []);
  return bearers.every((path) => lacking(path).length > 0) ? bearers.slice(0, 1) : [];
}

const PATTERN_FEATURES = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?(?:[ims]+-?|-)[ims]*:/,
};

function featuresOfPattern(pattern: string, flags: string): unknown[] {
  const groups = pattern.match(/\(\?<\w+>/g) ?? [];
  return [
    flags.includes('v') && 'javascript.builtins.RegExp.unicodeSets',
    new Set(groups).size < groups.length &&
      'javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups',
    ...Object.entries(PATTERN_FEATURES).map(
      ([name, sign]) => sign.test(pattern) && `javascript.regular_expressions.${name}`,
    ),
  ];
}

const textOf = (node) =>
  String(node?.value ?? node?.quasis?.map((it) => it.value.raw).join('') ?? '');

export function featuresOfScript(script: object, ownNames = new Set<string>()): string[] {
  return [...nodesIn(script)]
    .flatMap(([node, parent, key]) => {
      if (node.regex) return featuresOfPattern(node.regex.pattern, node.regex.flags);
      if (node.callee?.name === 'RegExp')
        return featuresOfPattern(textOf(node.arguments[0]), textOf(node.arguments[1]));
      if (node.type === 'MemberExpression' && !node.computed)
        return featuresOfMember(node, ownNames);
      const isName = ['key', 'property', 'imported', 'exported'].includes(key!) && !parent.computed;
      // Shorter names are the minifier's.
      return node.type === 'Identifier' && !isName && node.name.length > 3
        ? [globalNamed(node.name)]
        : [];
    })
    .filter((path) => path && entryAt(path as string)) as string[];
}

const CSS_FUNCTIONS = new Map<string, string>(
  ['css.types', 'css.types.color', 'css.types.image', 'css.types.gradient'].flatMap((group) =>
    childrenOf(group).map((name) => [name, `${group}.${name}`] as const),
  ),
);
const CSS_UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\ddv[hw]\b/,
  lh: /\dlh\b/,
  rlh: /\drlh\b/,
  cap: /\dcap\b/,
};
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((it) => it[1]);

export function featuresOfStyles(code: string): string[] {
  const paths: unknown[] = [];
  postcss.parse(code).walk((node) => {
    if (node.type !== 'decl' && node.parent?.type === 'rule') paths.push('css.selectors.nesting');
    if (node.type === 'atrule') {
      const rule = `css.at-rules.${node.name}`;
      paths.push(rule, ...found(node.params, /\(([\w-]+)/g).map((name) => `${rule}.${name}`));
      if (/[<>]/.test(node.params)) paths.push(`${rule}.range_syntax`);
      if (/style\(/.test(node.params)) paths.push(`${rule}.style_queries_for_custom_properties`);
    }
    if (node.type === 'rule')
      paths.push(...found(node.selector, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`));
    if (node.type === 'decl') {
      const [property, { value }] = [`css.properties.${node.prop}`, node];
      paths.push(
        property,
        ...found(value, /([a-z][\w-]*)/g).map((word) => `${property}.${word}`),
        ...found(value, /([\w-]+)\(/g).map((name) => CSS_FUNCTIONS.get(name)),
        ...Object.entries(CSS_UNITS).map(
          ([unit, sign]) => sign.test(value) && `css.types.length.${unit}`,
        ),
        /\(from /.test(value) && 'css.types.color.rgb.relative_syntax',
      );
    }
  });
  return paths.filter((path) => path && entryAt(path as string)) as string[];
}
