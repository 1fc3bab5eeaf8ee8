import { expect, test } from 'vitest';
import { previewOf } from '../../../tables/preview.ts';
import { PLACE_LIST, readPlaceTable } from './place-table.ts';

function read(text, answers?) {
  let table;
  const entries: any = readPlaceTable({ text }, { answers, onTable: (found) => (table = found) });
  const { passedOver } = (previewOf(table, PLACE_LIST, answers) as any).value;
  return {
    names: entries.value.map(({ name }) => name),
    passedOver: passedOver.map(({ cells }) => cells[0]),
  };
}

test('a line that ends in a colon is shown as passed over, and can be brought back', () => {
  const text = 'Pizza Place\nCafe Luna:\nLuigi';
  expect(read(text)).toEqual({ names: ['Pizza Place', 'Luigi'], passedOver: ['Cafe Luna'] });
  expect(read(text, { kept: [2] }).names).toEqual(['Pizza Place', 'Cafe Luna', 'Luigi']);
});

test('it names the one link under it, but not the first of several', () => {
  const [a, b] = ['https://maps.app.goo.gl/a1', 'https://maps.app.goo.gl/b2'];
  expect(read(`Cafe Luna:\n${a}\nLuigi:\n${b}`).names).toEqual(['Cafe Luna', 'Luigi']);
  expect(read(`Ideas:\n${a}\n${b}`).passedOver).toEqual(['Ideas']);
});

test('an address between a name and its link is no place of its own', () => {
  const link = 'https://maps.app.goo.gl/a1';
  const { value }: any = readPlaceTable({ text: `Luna\nHauptstr. 5, 10827 Berlin\n${link}` }, {});
  expect(value.map(({ properties }) => [...properties.values()])).toEqual([
    ['Luna', link, 'Hauptstr. 5, 10827 Berlin'],
  ]);
  expect(read(`Luna\nCafe 22\n${link}`).names).toEqual(['Luna', 'Cafe 22']);
});
