import { say, type Phrase } from '../../../words/phrase.ts';
import { attendanceIn } from './attendance.ts';
import type { TimeScene } from '../types.ts';

/** What the others could work out from this member's answer, to be read before it is given. */
export function exposureOfAnswer(scene: TimeScene, isPrivate: boolean): Phrase[] {
  const { people, own } = attendanceIn(scene);
  if (!isPrivate) {
    return [
      say('Everyone in the room sees your times, with your name.'),
      ...(own?.isPrivate ? [say('They can then tell which private answer was yours.')] : []),
    ];
  }
  if (own && !own.isPrivate)
    return [say('The others have seen your times so far, so they can tell which answer is yours.')];

  // A private answer says whether it is a required person's, so it hides only among its like.
  const optional = own?.optional ?? scene.terms.optional.has(scene.self);
  const others = people.filter(({ id, answered }) => id !== scene.self && answered === 'privately');
  const alike = others.filter((person) => person.optional === optional).length;
  return [
    say('The others get your marks without your name, and see that you answered.'),
    others.length === 0
      ? say('Yours is the only private answer so far, so they can tell that it is yours.')
      : alike === 0
        ? say(
            'It shows whether you are required, and no other private answer is like yours in that. So they can tell that it is yours.',
          )
        : say(
            'It is one of {count} nameless answers. Your times show wherever those all agree, and to anyone who looks just before and after you first save.',
            { count: alike + 1 },
          ),
  ];
}
