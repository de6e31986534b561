import './hint-star.css';

/** Points out the hinted move. Put it inside a positioned square, whose label should say "hint" too. */
export function HintStar() {
  return (
    <span class="hint-star" aria-hidden="true">
      <svg viewBox="0 0 24 24">
        <path d="m12 2 3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8l-6.2 3.5 1.4-7L2 9.4l7-.9z" />
      </svg>
    </span>
  );
}
