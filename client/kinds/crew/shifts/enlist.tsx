import { answerShift, enlist } from '@parley/domain/kinds/crew/commands/answers.ts';
import { isOver, skillKey, skillsAskedIn } from '@parley/domain/kinds/crew/plan/brief.ts';
import { review } from '@parley/domain/kinds/crew/plan/checks.ts';
import { committedPlan } from '@parley/domain/kinds/crew/plan/rota.ts';
import { idOfMember } from '@parley/domain/kinds/crew/terms.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { t } from '../../../page/language.ts';
import { useDraft } from '../../../page/room/use-draft.ts';
import { useCrew } from '../use-crew.ts';
import { OpenJob } from './open-jobs.tsx';

/** For someone who came by the room's link, and not by one of their own. */
export function Enlist(): JSX.Element {
  const { crew, decision, room, run, now } = useCrew();
  const [skills, setSkills] = useDraft('skills', v.array(v.string()), []);
  const toggle = (skill: string): unknown =>
    setSkills(
      skills().includes(skill) ? skills().filter((each) => each !== skill) : [...skills(), skill],
    );
  /** Until a plan is settled, the organiser may yet want to hand the places out. */
  const openings = createMemo(() => {
    const held = skills().map(skillKey);
    const gaps = committedPlan(decision()) ? review(crew().brief, crew().inForce).gaps : [];
    return gaps
      .filter(({ job, demand }) => demand.type === undefined && !isOver(job, now()))
      .filter(({ job }) => job.skillKeys.every((key) => held.includes(key)))
      .map(({ job, demand }) => ({ id: job.id, job, open: demand.count }));
  });

  async function joinAndTake(job: string): Promise<void> {
    const resource = idOfMember(room().self);
    if ((await run(enlist, { skills: skills() })).ok)
      await run(answerShift, { job, resource, isComing: true });
  }

  return (
    <div class="card stack">
      <h2>{t('Lend a hand')}</h2>
      <Show when={skillsAskedIn(crew().brief).length > 0}>
        <div class="stack tight">
          <p>{t('Tap any of these that you have.')}</p>
          <div class="row wrap">
            <For each={skillsAskedIn(crew().brief)}>
              {(skill) => (
                <Button
                  look="chip"
                  aria-pressed={skills().includes(skill)}
                  onClick={() => toggle(skill)}
                >
                  {skill}
                </Button>
              )}
            </For>
          </div>
        </div>
      </Show>
      <Show when={openings().length > 0}>
        <ul class="list" aria-label={t('Open jobs')}>
          <Each of={openings()}>
            {(each) => (
              <OpenJob job={each().job} open={each().open} onTake={() => joinAndTake(each().id)} />
            )}
          </Each>
        </ul>
      </Show>
      <Button
        look={openings().length > 0 ? undefined : 'primary'}
        onClick={() => run(enlist, { skills: skills() })}
      >
        {t('Join the crew')}
      </Button>
      <Show when={crew().brief.resources.size > 0}>
        <p class="hint">
          {t('If the organiser has you on their list already, ask them for your own link.')}
        </p>
      </Show>
    </div>
  );
}
