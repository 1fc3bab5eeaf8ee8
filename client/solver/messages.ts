import type { Result } from '@parley/domain/result.ts';
import type { Model } from '@parley/domain/solving/model.ts';
import type { Solution } from '@parley/domain/solving/solve.ts';
import type { Progress } from './run-highs.ts';
import type { Message } from '../workers/messages.ts';

export interface Task {
  readonly model: Model;
  readonly seconds: number;
}

export type Report = Message<Progress, Result<Solution>>;
