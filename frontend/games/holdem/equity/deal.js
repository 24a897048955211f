/** The cards laid out on the calculator, and the place that the next one goes to. */

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
export const MIN_HANDS = 2;
export const MAX_HANDS = 9;
export const UNKNOWN = "any";

const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @typedef {{ card: string | null }} Place */

/** @param {number} count @returns {Place[]} */
const emptyPlaces = (count) => Array.from({ length: count }, () => ({ card: null }));

/** @param {Place[]} places */
export const cardsIn = (places) => places.flatMap(({ card }) => card ?? []);

/** @param {string} text */
export const cardsWritten = (text) =>
  (text.replaceAll("10", "T").match(/[2-9TJQKA][cdhs]/gi) ?? []).map(
    ([rank, suit]) => rank.toUpperCase() + suit.toLowerCase(),
  );

/** In the address a range's terms are parted by spaces, since commas part the hands. @param {string} text */
const isRange = (text) => /^(any$|[2-9TJQKA]{2}[so]?($|[-+: ])|([2-9TJQKA][cdhs]){2}[: ])/i.test(text.trim());

export class Deal {
  /** The hands that are ranges, as written. @type {Map<Place[], string>} */
  ranges = new Map();

  /** Whatever in the address is no card, or is a card seen already, is left out. @param {URLSearchParams} query */
  constructor(query) {
    const rivals = Math.min(MAX_HANDS, Math.max(0, Number.parseInt(query.get("rivals") ?? "", 10) || 0));
    const written = [...(query.get("hands") ?? "").split(","), ...Array(rivals).fill(UNKNOWN)].slice(
      0,
      MAX_HANDS,
    );
    this.hands = Array.from({ length: Math.max(MIN_HANDS, written.length) }, () => emptyPlaces(2));
    this.board = emptyPlaces(5);
    for (const [index, text] of written.entries()) {
      if (isRange(text)) this.ranges.set(this.hands[index], text.trim().replace(/ +/g, ","));
      else this.#lay(this.hands[index], text);
    }
    this.#lay(this.board, query.get("board") ?? "");
    /** @type {Place | undefined} */
    this.next = this.#firstEmpty();
  }

  get places() {
    return [...this.#holeCards, ...this.board];
  }

  get #holeCards() {
    return this.hands.filter((hand) => !this.ranges.has(hand)).flat();
  }

  /** The hands to work out, as the server takes them. A hand on its own plays an unknown one. */
  get playing() {
    const playing = new Map(
      this.hands.map((hand) => [hand, this.ranges.get(hand) ?? cardsIn(hand).join("")]),
    );
    const empty = this.hands.filter((hand) => !playing.get(hand));
    if (playing.size - empty.length === 1) playing.set(/** @type {Place[]} */ (empty.shift()), UNKNOWN);
    for (const hand of empty) playing.delete(hand);
    return playing;
  }

  /**
   * @param {Place[]} hand
   * @param {string} range Empty to go back to cards.
   */
  setRange(hand, range) {
    for (const place of hand) place.card = null;
    if (range) this.ranges.set(hand, range);
    else this.ranges.delete(hand);
    this.next = this.#firstEmpty();
  }

  get query() {
    if (cardsIn(this.places).length + this.ranges.size === 0) return "";
    const hands = this.hands
      .map((hand) =>
        encodeURIComponent(this.ranges.get(hand)?.replaceAll(",", " ") ?? cardsIn(hand).join("")),
      )
      .join(",");
    const board = cardsIn(this.board).join("");
    return `?hands=${hands}${board && `&board=${board}`}`;
  }

  /** @param {string} card */
  placeOf(card) {
    return this.places.find((place) => place.card === card);
  }

  /** Lays a card down, or takes it back if it is down already. @param {string} card */
  pick(card) {
    const place = this.placeOf(card);
    if (place) return this.choose(place);
    if (!this.next) return;
    this.next.card = card;
    const onwards = this.places.slice(this.places.indexOf(this.next));
    // An unfinished hand comes before the board.
    this.next = this.board.includes(this.next)
      ? (onwards.find((later) => !later.card) ?? this.#firstEmpty())
      : (onwards.find((later) => !later.card && !this.board.includes(later)) ?? this.#firstEmpty());
  }

  /** Empties a place for the next card. @param {Place} place */
  choose(place) {
    place.card = null;
    this.next = place;
  }

  takeBack() {
    const before = this.next ? this.places.slice(0, this.places.indexOf(this.next)) : [];
    const last = [...this.places, ...before].filter(({ card }) => card).at(-1);
    if (last) this.choose(last);
  }

  addHand() {
    const hand = emptyPlaces(2);
    this.hands.push(hand);
    this.next = this.#holeCards.find(({ card }) => !card);
  }

  /** @param {Place[]} hand */
  removeHand(hand) {
    this.hands = this.hands.filter((other) => other !== hand);
    this.ranges.delete(hand);
    if (!this.next || hand.includes(this.next)) this.next = this.#firstEmpty();
  }

  /** Fills the hands if any lacks a card, and otherwise deals the next street. */
  dealAtRandom() {
    const empty = (/** @type {Place[]} */ places) => places.filter(({ card }) => !card);
    const street = empty(this.board).slice(0, Math.max(1, 3 - cardsIn(this.board).length));
    const hands = empty(this.#holeCards);
    for (const place of hands.length > 0 ? hands : street) {
      const left = DECK.filter((card) => !this.placeOf(card));
      place.card = left[Math.floor(Math.random() * left.length)];
    }
    this.next = this.#firstEmpty();
  }

  #firstEmpty() {
    return this.places.find(({ card }) => !card);
  }

  /**
   * @param {Place[]} places
   * @param {string} text
   */
  #lay(places, text) {
    for (const card of cardsWritten(text)) {
      const place = places.find((free) => !free.card);
      if (place && !this.placeOf(card)) place.card = card;
    }
  }
}
