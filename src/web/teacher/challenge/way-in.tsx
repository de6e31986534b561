import type { Schemas } from '../../api/types';
import { routes } from '../../routes';
import { t } from '../../text';
import { Invitation } from '../parts/invitation';

/** While the class is open, its code lets newcomers in too. */
export function WayIn({ group: { open, joinCode }, id, lead }: { group: Schemas['Group']; id: string; lead?: string }) {
  const code = open ? joinCode : null;
  return (
    <>
      <p>{lead ?? (code ? t('teacher.challenge.shareOpen') : t('teacher.challenge.shareClosed'))}</p>
      <Invitation
        code={code ?? id}
        route={code ? routes.class(code, id) : routes.challenge(id)}
        linkLabel={t('later.owner.link')}
      />
    </>
  );
}
