/** The drawings that cards share, on a card of 100 by 140. `styles/cards.css` colours them. */

/** Each suit fills a square of 20 around the origin. @type {Record<string, string>} */
export const SUIT_PATHS = {
  s: "M0-10C2.5-5.5 9-2.5 9 2.4a4.3 4.3 0 0 1-7.9 2.4C1.3 7.3 2 8.8 3.6 10h-7.2C-2 8.8-1.3 7.3-1.1 4.8A4.3 4.3 0 0 1-9 2.4C-9-2.5-2.5-5.5 0-10z",
  h: "M0 9.8C-2.5 5.5-9.5 1.2-9.5-4.2a4.9 4.9 0 0 1 9.5-1.6 4.9 4.9 0 0 1 9.5 1.6C9.5 1.2 2.5 5.5 0 9.8z",
  d: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5z",
  c: "M-2.6-1.7a4.5 4.5 0 1 1 5.2 0A4.5 4.5 0 1 1 1 4C1.2 7 2 8.7 3.6 10h-7.2C-2 8.7-1.2 7-1 4a4.5 4.5 0 1 1-1.6-5.7z",
};

const FACE = `
  <path class="skin" d="M46 46h8v8l-4 3-4-3z"/>
  <path class="skin" d="M41.5 31h17v9c0 6-4 10-8.5 10s-8.5-4-8.5-10z"/>
  <path class="line" d="M43.8 35.6q2-1.2 4 0M52.2 35.6q2-1.2 4 0M50.3 38l-1.3 4h1.8"/>
  <path class="dark" d="M45.9 37.1a.9.9 0 1 0 .01 0zM54.1 37.1a.9.9 0 1 0 .01 0z"/>`;

const ROBE = `
  <path class="robe" d="M23 70v-4c1-8 10-12 20-14h14c10 2 19 6 20 14v4z"/>
  <path class="trim" d="M43 52h14l2 18H41z"/>
  <path class="stitch" d="M28 69c0-5 3-8 7-10M72 69c0-5-3-8-7-10"/>`;

const KING = `
  <path class="paper" d="M41 30c-4 5-2 11-5 16 1 4 5 5 8 3h12c3 2 7 1 8-3-3-5-1-11-5-16z"/>
  ${ROBE}
  <path class="paper" d="M42 51l-8 3 8 16h6zM58 51l8 3-8 16h-6z"/>
  <path class="dark" d="M39.5 55l1 3h-2zM43 62l1 3h-2zM60.5 55l1 3h-2zM57 62l1 3h-2z"/>
  ${FACE}
  <path class="paper" d="M41.5 40c1 3 3 4 5 4h7c2 0 4-1 5-4 1 9-3 14-8.5 18-5.5-4-9.5-9-8.5-18z"/>
  <path class="line" d="M44.5 46q3.5 0 5.5-2.4 2 2.4 5.5 2.4M48.5 47.5h3M47 50l1 3M53 50l-1 3M50 50.5V55"/>
  <path class="gold" d="M40 32l-3-13 7 5.5L50 16l6 8.5 7-5.5-3 13z"/>
  <path class="line" d="M39.5 28.5h21"/>
  <path class="robe" d="M50 21.5l2 2.7-2 2.7-2-2.7z"/>
  <path class="paper" d="M69.3 54V25l2-5 2 5v29z"/>
  <path class="gold" d="M66.5 53h9.6v2.6h-3.4V64h-2.8v-8.4h-3.4z"/>`;

const QUEEN = `
  <path class="trim" d="M42 28c-7 5-3 13-8 20-1 4 2 7 6 7h20c4 0 7-3 6-7-5-7-1-15-8-20z"/>
  ${ROBE}
  <path class="skin" d="M46 51l-6 2c1 6 5 9 10 9s9-3 10-9l-6-2z"/>
  <path class="gold" d="M40 53l-3 1c1 7 6 11 13 11s12-4 13-11l-3-1c-1 6-5 9-10 9s-9-3-10-9z"/>
  ${FACE}
  <path class="beads" d="M44.5 54.5q5.5 6 11 0"/>
  <path class="lips" d="M47.4 45.2q1.4-1.4 2.6-.6 1.2-.8 2.6.6-2.6 2.8-5.2 0z"/>
  <path class="trim" d="M50 30c-2 3-5 4-9 6v-7h18v7c-4-2-7-3-9-6z"/>
  <path class="gold" d="M41.5 29.5L38.5 22l5 2.5 1.5-5 3 3.5 2-5.5 2 5.5 3-3.5 1.5 5 5-2.5-3 7.5q-8.5-2.5-17 0z"/>
  <path class="line" d="M71 62V40M71 52q-4-1-4-5 4 1 4 5M71 49q4-1 4-5-4 1-4 5"/>
  <path class="robe" d="M71 41c-4 0-5-4-4.5-8l2.7 2 1.8-4 1.8 4 2.7-2c.5 4-.5 8-4.5 8z"/>`;

const JACK = `
  <path class="gold" d="M41 30c-3 4-2 9-4 13 0 4 4 5 7 4h12c3 1 7 0 7-4-2-4-1-9-4-13z"/>
  ${ROBE}
  <path class="gold" d="M35 54.5l5-2L60 70h-8z"/>
  ${FACE}
  <path class="paper" d="M44.5 49.5L50 53l5.5-3.5 4 3.5-5 5-4.5-5-4.5 5-5-5z"/>
  <path class="line" d="M47.5 45q2.5 1.6 5-.3"/>
  <path class="paper" d="M52 25c1-6 7-9 14-8-1 5-6 9-14 8z"/>
  <path class="robe" d="M40.5 30c-6-3-3-8 7-8.5 9-.5 18 3 12 8.5z"/>
  <path class="trim" d="M40 29h20v3.5H40z"/>
  <path class="gold" d="M70.3 34h2v30h-2z"/>
  <path class="paper" d="M71.3 21c3 5 4 9 0 14-4-5-3-9 0-14z"/>`;

/** A court figure is drawn to the waist, and again upside down. @param {string} half */
const court = (half) => `
  <rect class="panel-ground" x="22" y="13" width="56" height="114" rx="3"/>
  <g>${half}</g><g transform="rotate(180 50 70)">${half}</g>
  <path class="gold" d="M22 68h56v4H22z"/>
  <path class="robe" d="M50 65l5 5-5 5-5-5z"/>`;

const lattice = Array.from({ length: 54 }, (_, index) => {
  const [x, y] = [17.5 + (index % 6) * 13, 18 + Math.floor(index / 6) * 13];
  return `M${x} ${y - 6.5}q1.5 5 6.5 6.5-5 1.5-6.5 6.5-1.5-5-6.5-6.5 5-1.5 6.5-6.5z`;
}).join("");

const BACK = `
  <rect class="back-field" x="5" y="5" width="90" height="130" rx="5"/>
  <path class="back-lattice" d="${lattice}"/>
  <rect class="back-line" x="9" y="9" width="82" height="122" rx="3"/>
  <circle class="back-field" cx="50" cy="70" r="23"/>
  <circle class="back-line" cx="50" cy="70" r="20"/>
  <path class="back-star" d="M50 54q3 13 16 16-13 3-16 16-3-13-16-16 13-3 16-16z"/>`;

/** @type {Record<string, string>} */
export const DRAWINGS = { K: court(KING), Q: court(QUEEN), J: court(JACK), back: BACK };
