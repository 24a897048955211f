/** The cards laid out on the calculator, and the place that the next one goes to. */

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
export const MIN_HANDS = 2;
export const MAX_HANDS = 9;

const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @typedef {{ card: string | null }} Place */

/** @param {number} count @returns {Place[]} */
const emptyPlaces = (count) => Array.from({ length: count }, () => ({ card: null }));

/** @param {Place[]} places */
export const cardsIn = (places) => places.flatMap(({ card }) => card ?? []);

/** @param {string} text */
const cardsWritten = (text) =>
  (text.replaceAll("10", "T").match(/[2-9TJQKA][cdhs]/gi) ?? []).map(
    ([rank, suit]) => rank.toUpperCase() + suit.toLowerCase(),
  );

export class Deal {
  /** Whatever in the address is no card, or is a card seen already, is left out. @param {URLSearchParams} query */
  constructor(query) {
    const written = (query.get("hands") ?? "").split(",").slice(0, MAX_HANDS);
    this.hands = Array.from({ length: Math.max(MIN_HANDS, written.length) }, () => emptyPlaces(2));
    this.board = emptyPlaces(5);
    for (const [index, text] of written.entries()) this.#lay(this.hands[index], text);
    this.#lay(this.board, query.get("board") ?? "");
    /** @type {Place | undefined} */
    this.next = this.#firstEmpty();
  }

  get places() {
    return [...this.hands.flat(), ...this.board];
  }

  get query() {
    if (cardsIn(this.places).length === 0) return "";
    const hands = this.hands.map((hand) => cardsIn(hand).join("")).join(",");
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
    this.next = this.hands.flat().find(({ card }) => !card);
  }

  /** @param {Place[]} hand */
  removeHand(hand) {
    this.hands = this.hands.filter((other) => other !== hand);
    if (!this.next || hand.includes(this.next)) this.next = this.#firstEmpty();
  }

  /** Fills the hands if any lacks a card, and otherwise deals the next street. */
  dealAtRandom() {
    const empty = (/** @type {Place[]} */ places) => places.filter(({ card }) => !card);
    const street = empty(this.board).slice(0, Math.max(1, 3 - cardsIn(this.board).length));
    const hands = empty(this.hands.flat());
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
