import {
  acknowledgeSafetyGuidance,
  confirmSubmission,
  dismissFalseAlarm,
} from '@parley/domain/kinds/report/commands/consent.ts';
import { createEffect } from 'solid-js';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { basisOf } from '../../../session/basis.ts';

/** An agent's request reads a draft back. Once that is edited or answered, the request goes. */
export function dropStaleRequests(): void {
  const { state, session } = useRoom();
  const { decision } = useDecision();
  createEffect(() => {
    const views = { room: state().room, decision: decision() };
    for (const { command, request } of state().staged) {
      const isOurs =
        request.decision === decision().id &&
        [confirmSubmission, acknowledgeSafetyGuidance, dismissFalseAlarm].includes(
          command as never,
        );
      if (isOurs && (!command.when!(views) || basisOf(command, views, {}) !== request.basis))
        void session.dismiss(request.id);
    }
  });
}
