import { expect, test } from 'vitest';
import { linksIn } from './pasted-links.ts';

const LINK = 'https://parley.example/join#1ab-_c9';
const found = (text) => linksIn(text).map(({ href }) => href);

test.each([
  LINK,
  `\uFEFF ${LINK}\r\n`,
  `Ben, Cleo: anything you need for “Dinner #2”?\n${LINK}\nSee you`,
  `Here (${LINK}).`,
  `Link:${LINK}!`,
  `<${LINK}>`,
  `„${LINK}“`,
  `${LINK}\u00A0${LINK}.`,
  `https://menu.example/#wine ${LINK}`,
  '(parley.example/join#1ab-_c9)',
  'Https://Parley.example/join#1ab-_c9',
])('finds the link in %j', (text) => expect(found(text)).toEqual([LINK]));

test('finds several, in order', () => {
  const room = 'http://127.0.0.1:8080/room#abc/def';
  expect(found(`${room}\n${LINK}`)).toEqual([room, LINK]);
});

test.each(['', 'dinner #2', 'https://parley.example/join', 'javascript:/join#a'])(
  'finds none in %j',
  (text) => expect(found(text)).toEqual([]),
);
