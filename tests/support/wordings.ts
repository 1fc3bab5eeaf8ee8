// Finds all that a language file must translate, by parsing the source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const FOLDERS = ['client', 'domain', 'fixtures', 'relay'];
const SPOKEN_ATTRIBUTES =
  /^(aria-(label|description|roledescription|valuetext)|alt|hint|label|placeholder|title)$/;
/** The same in every language. */
const NAMES = /Parley|parley mcp|OpenStreetMap|(Apple|Google) Maps/g;

export function sourceFiles(folders = FOLDERS) {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : sourceFiles([path]);
      return /(?<!\.test|\.d)\.tsx?$/.test(path) ? [path] : [];
    }),
  );
}

/**
 * `wordings` has each key of a language file, with its English, where it is used, and the
 * property that it is the value of, if any.
 * `untranslatable` has words that would reach a person without passing through a language file.
 */
export function wordingsIn(path, source = readFileSync(join(ROOT, path), 'utf8')) {
  const wordings = [];
  const untranslatable = [];
  const properties = new Map();
  const placeOf = (node) => `${path}:${source.slice(0, node.start).split('\n').length}`;
  const flag = (node) =>
    untranslatable.push(`${placeOf(node)} ${source.slice(node.start, node.end).trim()}`);
  const flagWords = (node) => {
    if (textsOf(node).some((text) => /\p{L}{2}/u.test(text.replace(NAMES, '')))) flag(node);
  };

  const { program, errors } = parseSync(path, source);
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
  new Visitor({
    CallExpression(call) {
      const { name } = call.callee;
      if (!['say', 't'].includes(name)) return;
      const [english] = call.arguments.map(literalOf);
      if (english === undefined) flag(call);
      else
        wordings.push({
          key: english,
          english,
          place: placeOf(call),
          property: properties.get(call),
        });
    },
    Property: ({ key, value }) => void properties.set(value, key.name),
    JSXElement: ({ children }) => children.forEach(flagWords),
    JSXFragment: ({ children }) => children.forEach(flagWords),
    JSXAttribute({ name, value }) {
      if (SPOKEN_ATTRIBUTES.test(name.name)) flagWords(value);
    },
  }).visit(program);
  return { wordings, untranslatable };
}

function literalOf(node) {
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0].value.cooked;
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The fixed texts that an expression can come to. */
function textsOf(node) {
  switch (node?.type) {
    case 'JSXText':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.cooked);
    case 'JSXExpressionContainer':
    case 'ParenthesizedExpression':
      return textsOf(node.expression);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(textsOf);
    default:
      return [];
  }
}
