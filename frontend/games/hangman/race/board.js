/** The felt: all of a projector's picture, and a phone's while it has no word to guess. */

/** @import { Session } from "../../../base/api-types.js" */
import { apiUrl } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { clubPath, knownClub } from "../../../shell/clubs.js";
import { loopbackNotice, reachable } from "../../../shell/links.js";
import { copyButton } from "../../../ui/copy-field.js";
import { fill, h } from "../../../ui/dom.js";
import { missesText } from "../describe.js";
import { wordTiles } from "../tiles.js";
import { MAX_MISSES } from "../types.js";
import { fitter } from "./fit.js";
import { arrivals, podium, progress, standings } from "./racers.js";
import { hosts, phaseOf, raceOf, racersOf, standingsOf, stillGuessing } from "./reading.js";

/** @param {Session} session */
export function invitation(session) {
  // A club's newcomer needs its own link. A pupil has a code, which the race's link asks for.
  const club = knownClub(session.club_id);
  const { invite_url, invite_code } = club?.kind === "club" ? club : session;
  const path = club?.kind === "club" ? clubPath(club.id) : `sessions/${session.id}`;
  const url = reachable(invite_url ?? "");
  const src = apiUrl(`${path}/invite.svg`, { lan: url !== invite_url, code: invite_code });
  return h(
    "div",
    { class: "race-invitation" },
    h("img", { src, alt: t("race.qr"), width: 240, height: 240 }),
    h(
      "div",
      {},
      h("p", {}, t("race.join")),
      h("p", { class: "race-address" }, url.replace(/^https?:\/\//, "").replace(/[^/]+$/, "")),
      h("p", { class: "race-code" }, invite_code),
      club?.kind === "class" && h("p", { class: "race-note" }, t("race.join.class")),
      copyButton(url),
    ),
    loopbackNotice(url),
  );
}

/** How the word went for the reader, or for the room. @param {Session} session */
function verdict(session) {
  const racers = racersOf(session);
  const own = racers.find(({ mine }) => mine);
  const ending = t(`race.ending.${raceOf(session).ending}`);
  if (own?.status === "solved") {
    const misses = missesText(MAX_MISSES - session.view.misses_left).toLowerCase();
    return t("race.gained", { count: own.gained, misses });
  }
  if (own?.status === "out") return `${ending} ${t("race.not_solved")}`;
  const count = racers.filter(({ status }) => status === "solved").length;
  return `${ending} ${t("race.solved_by", { count, total: racers.length })}`;
}

/** @param {Session} session */
function ownPlace(session) {
  const racers = racersOf(session);
  const own = racers.find(({ mine }) => mine);
  return own ? t("race.own_place", { place: own.place, total: racers.length, count: own.points }) : "";
}

/** One sentence on where things stand, which is also read aloud. @param {Session} session */
function headline(session) {
  const count = raceOf(session).racers.length;
  switch (phaseOf(session)) {
    case "waiting":
      if (session.seat !== null && !hosts(session)) return t("race.you_are_in");
      return count ? t("race.arrived", { count }) : t("race.nobody");
    case "word":
      return t("race.guessing", { count: stillGuessing(session) });
    case "paused":
      return t("race.paused");
    case "between":
      return session.round ? verdict(session) : "";
    default:
      return ownPlace(session);
  }
}

/** @param {Session} session */
function company(session) {
  switch (phaseOf(session)) {
    case "waiting":
      return arrivals(racersOf(session));
    case "between":
      return standings(standingsOf(session));
    case "finished":
      return podium(standingsOf(session));
    default:
      return progress(racersOf(session), raceOf(session).blanks);
  }
}

export function raceBoard() {
  const tiles = wordTiles();
  const door = h("div", { class: "race-door" });
  const clue = h("p", { class: "race-clue" });
  const puzzle = h("div", { class: "race-puzzle" }, clue, tiles.element);
  const line = h("p", { class: "race-line", role: "status" });
  const people = h("div", {
    class: "race-people",
    tabindex: 0,
    role: "group",
    "aria-label": t("race.racers"),
  });
  const fit = fitter(people);
  const small = h("p", { class: "race-note" });
  const element = h("div", { class: "race-board felt" }, door, puzzle, line, people, small);
  /** @type {string | null} */
  let invited = null;

  return {
    element,
    /** @param {Session} session */
    draw(session) {
      const { view, seat } = session;
      const phase = phaseOf(session);
      const code = phase === "waiting" && hosts(session) ? session.invite_code : null;
      if (code !== invited) fill(door, code && invitation(session));
      invited = code;
      // A pause is no thinking time.
      puzzle.hidden = !session.round || phase === "paused";
      fill(clue, phase === "finished" ? t("race.last_word") : view.clue);
      tiles.draw({ pattern: view.word ? [...view.word] : view.pattern, word: view.word });
      line.setAttribute("aria-live", phase === "word" ? "off" : "polite");
      if (line.textContent !== headline(session)) fill(line, headline(session));
      fill(people, company(session));
      const held = session.paused
        ? t("race.paused")
        : !session.deadline && !hosts(session) && t("race.host_moves_on");
      const between = [seat !== null && ownPlace(session), held].filter(Boolean).join(" ");
      fill(small, phase === "waiting" ? t("race.how.points") : phase === "between" && between);
      if (seat === null) fit();
    },
  };
}
