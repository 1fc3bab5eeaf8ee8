import { labelOf } from '@parley/domain/kinds/choice/choice.ts';
import { readChoices } from '@parley/domain/kinds/choice/read-choices.ts';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';

const read = (text: string) =>
  unwrap(readChoices(text)).map(({ name, link }) => (link ? [name, link] : name));
const [A, B] = ['https://a.example/menu', 'https://b.example'];

test.each<[string, unknown[]]>([
  ['Dune\r\n\r\n  Paris,  Texas \n1917', ['Dune', 'Paris, Texas', '1917']],
  ['Film\tLength\tGenre\nAlien\t117\tHorror\n1917\t119\tWar', ['Alien', '1917']],
  ['Who\tTitle\nAl\tParis, Texas\nBo\tUp', ['Paris, Texas', 'Up']],
  [
    `1\tLuna\t${A}\n2\tSol\t${B}`,
    [
      ['Luna', A],
      ['Sol', B],
    ],
  ],
  ['Alien\tHorror\nUp\tFamily', ['Alien', 'Up']],
  ['1.\tDune\n2.\tHeat', ['Dune', 'Heat']],
  ['- Dune\n• Heat\n* [ ] Up', ['Dune', 'Heat', 'Up']],
  ['1. Dune\n2) 2001: A Space Odyssey', ['Dune', '2001: A Space Odyssey']],
  ['1. FC Köln\n1. FC Union', ['1. FC Köln', '1. FC Union']],
  ['Dune\nDUNE\u200b\nZoë\nZoe\u0308\nZoe', ['Dune', 'Zoë', 'Zoe']],
  ['C++\nC#\n🍕\n🍣', ['C++', 'C#', '🍕', '🍣']],
  [`Luigi – ${A}.`, [['Luigi', A]]],
  [`${A} Luigi`, [['Luigi', A]]],
  [`[Luigi](${A})`, [['Luigi', A]]],
  [`Luigi (${A})`, [['Luigi', A]]],
  [
    `${A} or ${B}?`,
    [
      ['', A],
      ['', B],
    ],
  ],
  [
    `Luigi\n${A}\nSaffron\n${B}`,
    [
      ['Luigi', A],
      ['Saffron', B],
    ],
  ],
  [`Cook at home\n${A}\n${B}`, ['Cook at home', ['', A], ['', B]]],
  [`${A}\nhttp://www.A.example/menu/?utm_source=chat\nLuigi ${A}`, [['Luigi', A]]],
  [
    `Funghi ${A}\nDiavola ${A}`,
    [
      ['Funghi', A],
      ['Diavola', A],
    ],
  ],
  ['www.a.example', [['', 'https://www.a.example']]],
  ['https://a.example/Heat_(1995)', [['', 'https://a.example/Heat_(1995)']]],
  ['javascript:alert(1)\n<b>Dune</b>', ['javascript:alert(1)', '<b>Dune</b>']],
])('reads %j', (text, choices) => expect(read(text)).toEqual(choices));

test.each([
  ['https://www.a.example/menu/?utm_source=x', 'a.example/menu'],
  ['https://maps.example/maps/place/Caf%C3%A9+Linde/@52.5,13.4,17z', 'Café Linde'],
  ['https://a.example/100%', 'a.example/100%'],
])('calls %s “%s”', (link, label) => expect(labelOf({ name: '', link })).toBe(label));

test.each([
  ['x'.repeat(121), 'bad_choice'],
  [`https://a.example/${'x'.repeat(500)}`, 'bad_choice'],
  ['https://bank.example@other.example', 'bad_choice'],
  [Array.from({ length: 101 }, (_, at) => `Film ${at}`).join('\n'), 'too_many_choices'],
  ['x\n'.repeat(100_000), 'too_many_choices'],
])('refuses what is past a limit or could mislead (%#)', (text, code) =>
  expect(readChoices(text)).toMatchObject({ code }),
);
