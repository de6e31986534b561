import { encode } from 'uqr';
import { t } from '../../text';
import { linkTo, ShareLink } from '../../ui/share-link';

interface InvitationProps {
  /** What a pupil may type on the home page. */
  code: string;
  route: string;
  linkLabel: string;
}

/** Three ways to the same place: a code to type, a QR code to scan, and a link. */
export function Invitation({ code, route, linkLabel }: InvitationProps) {
  const { size, data } = encode(linkTo(route), { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <>
      <code class="challenge-code long">{code}</code>
      <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('teacher.joining.qrCode')}>
        <path d={squares.join('')} />
      </svg>
      <ShareLink label={linkLabel} route={route} />
    </>
  );
}
