// An oxlint plugin that keeps kinds apart from each other, and the core from any kind.
// It is plain JavaScript because oxlint loads it as it is.
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The lists of kinds, and the programs that are about particular ones. */
const MAY_NAME_KINDS = /^(\w+\/kinds\/list\.ts|client\/cli\/|client\/page\/tour\/)/;

const kindOf = (path) => /^(?:domain|client)\/kinds\/([^/]+)\//.exec(path)?.[1];

function targetOf(file, specifier) {
  return specifier.startsWith('.')
    ? join(dirname(file), specifier)
    : specifier.replace('@parley/', '');
}

const kindsApart = {
  create(context) {
    const file = relative(ROOT, context.filename);
    if (MAY_NAME_KINDS.test(file)) return {};
    function check({ source }) {
      const kind = typeof source?.value === 'string' && kindOf(targetOf(file, source.value));
      if (!kind || kind === kindOf(file)) return;
      const message = `Only the ${kind} kind may import this. Move what is shared to the core.`;
      context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'parley' }, rules: { 'kinds-apart': kindsApart } };
