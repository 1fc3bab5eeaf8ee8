import * as v from 'valibot';
import { remembered } from './remembered.ts';

// Both stay as chosen: going back by itself to the open one could publish the next private word.

/** Who sees the next need that is typed. */
export const [needVisibility, setNeedVisibility] = remembered(
  'need-visibility',
  v.picklist(['shared', 'private', 'agent']),
  'shared',
);

/** Whether likes and proposals go with the person's name. A veto asks each time. */
export const [naming, setNaming] = remembered(
  'naming',
  v.picklist(['shared', 'private']),
  'shared',
);
