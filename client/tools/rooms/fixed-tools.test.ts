import { commandsFor, KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { expect, it } from 'vitest';
import { toolOf } from '../tool.ts';
import { fixedTools } from './fixed-tools.ts';

const withoutDescription = (schema) => ({ ...schema, description: undefined });

it('takes in one tool whatever any kind’s tool of that name takes', async () => {
  const fixed = await fixedTools(false);
  for (const kind of await Promise.all(KIND_NAMES.map(loadKind))) {
    for (const command of (await commandsFor(kind)).filter(({ tool }) => tool)) {
      const own = toolOf(command, kind).inputSchema;
      const merged = fixed.get(command.name).tool.inputSchema;
      expect(own.properties).not.toHaveProperty('room');
      expect(own.required).toEqual(expect.arrayContaining(merged.required));
      for (const [field, schema] of Object.entries(own.properties)) {
        const forms = [merged.properties[field], ...(merged.properties[field].anyOf ?? [])];
        if (!schema.not)
          expect(forms.map(withoutDescription)).toContainEqual(withoutDescription(schema));
      }
    }
  }
});
