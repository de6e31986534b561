/** The figure stands on the grass and only holds the rope: nobody comes to harm. */
const PIECES = [
  'M36 136V16M22 136l14-18 14 18',
  'M36 16h92M36 40l24-24',
  'M78 62a14 14 0 1 0 28 0 14 14 0 1 0-28 0',
  'M92 76v34',
  'M72 100l20-14 26-10V16',
  'M78 136l14-26 14 26',
];
const HEAD = 2;

interface Props {
  misses: number;
  sad?: boolean;
}

export function Gallows({ misses, sad = false }: Props) {
  return (
    <svg class="hangman-gallows" viewBox="0 0 160 150" aria-hidden="true">
      <rect width="160" height="150" rx="16" fill="var(--sky-tint)" />
      <circle cx="142" cy="36" r="10" fill="var(--gold)" />
      <path d="M0 134h160a16 16 0 0 1-16 16H16a16 16 0 0 1-16-16" fill="#8fcf9f" />
      {PIECES.map((path, index) => (
        <g key={path} class={index < HEAD ? 'hangman-wood' : 'hangman-figure'}>
          {index < misses ? (
            <path class="hangman-piece" d={path} pathLength={1} />
          ) : (
            <path class="hangman-plan" d={path} />
          )}
        </g>
      ))}
      {misses > HEAD && <path class="hangman-face" d={`M87 59v1m10-1v1M87 67q5 ${sad ? -2 : 5} 10 0`} />}
    </svg>
  );
}
