import './celebration.css';

const PIECES = 28;

/** Confetti that falls once, in front of the page and out of the way of every tap. */
export function Celebration({ isBest }: { isBest: boolean }) {
  return (
    <div class="celebration" data-best={isBest} aria-hidden="true">
      {Array.from({ length: isBest ? 2 * PIECES : PIECES }, (_, index) => (
        // Multiples of irrational numbers scatter evenly, and the same at every render.
        <i key={index} style={{ '--across': (index * 0.618) % 1, '--late': (index * Math.SQRT2) % 1 }} />
      ))}
    </div>
  );
}
