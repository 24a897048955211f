/** What a challenge's link opens: the way in and, later, the entrant's own words. */

/** @import { Page } from "../../../shell/types.js" */
/** @import { Challenge, OwnWords } from "../types.js" */
import { api, Problem } from "../../../base/api.js";
import { t } from "../../../base/i18n.js";
import { backToClub } from "../../../shell/clubs.js";
import { openSession } from "../../../shell/games.js";
import { codePage, currentPlayer } from "../../../shell/player.js";
import { navigate } from "../../../shell/router.js";
import { button, linkButton } from "../../../ui/button.js";
import { h } from "../../../ui/dom.js";
import { notice } from "../../../ui/states.js";
import { clubOrNone } from "../club.js";
import { poster } from "../poster.js";
import { enter, entryForm, handOver, membersEntry } from "./door.js";
import { wordLine } from "./marks.js";
import { closingText, titleOf } from "./mine.js";

/** @param {Challenge} challenge @param {OwnWords} own @param {HTMLElement | null} nextPupil */
function progress({ id, try_name, another_try, closed, settings }, { words, total, missed }, nextPupil) {
  const solved = words.filter((word) => word.solved).length;
  const values = { name: try_name ?? "", solved, number: words.length + 1, total };
  const done = words.length === total;
  const goesOn = !closed && (!done || another_try);
  const practise = async () => {
    const session = await openSession("hangman", { language: settings.language, words: missed });
    await navigate(`table/${session.id}?challenge=${id}`);
  };
  return [
    h("h2", {}, t(done ? "hangman.challenge.done" : "hangman.challenge.begun", values)),
    h("p", { class: "muted" }, t(done || closed ? "hangman.result.challenge" : "hangman.progress", values)),
    goesOn && another_try && notice(t("hangman.challenge.granted"), "good"),
    goesOn &&
      button({
        label: t(another_try ? "hangman.challenge.again" : "hangman.challenge.resume"),
        tone: "primary",
        key: "enter",
        onClick: () => enter(id),
      }),
    nextPupil,
    !goesOn &&
      missed &&
      !currentPlayer()?.class_id &&
      button({ label: t("hangman.challenge.practise"), icon: "again", onClick: practise }),
    words.length > 0 &&
      h(
        "ol",
        { class: "hm-rounds" },
        words.map(({ word, misses, clue }) => wordLine(word, misses, clue)),
      ),
  ];
}

/** @type {Page} */
export default async function challengePage({ params, player, signal }) {
  /** @type {Challenge} */
  const challenge = await api.get(`challenges/${encodeURIComponent(params.id)}`, { signal });
  const { id, maker, mine, session_id, settings, closed } = challenge;
  /** @type {OwnWords | null} */
  const own = session_id && (await api.get(`hangman/challenges/${id}/words`, { signal }));
  const club = await clubOrNone(challenge.club_id, signal);
  if (player?.class_id && !club) throw new Problem(403, { code: "class_only" });
  const unfinished = Boolean(own && own.words.length < own.total);
  const nextPupil =
    player && !mine && !club
      ? button({
          label: t("hangman.challenge.next_pupil"),
          icon: "users",
          tone: unfinished || challenge.another_try ? "plain" : "primary",
          onClick: () => handOver(player, unfinished),
        })
      : null;
  const wording = {
    eyebrow: t("hangman.challenge.from", { maker }),
    title: titleOf(challenge),
    text: [t(`hangman.challenge.intro.${settings.language}`), !closed && closingText(challenge)]
      .filter(Boolean)
      .join(" "),
  };
  return h(
    "div",
    { class: "page hm-invitation" },
    club && !player?.class_id && backToClub(club),
    poster(wording, signal),
    h(
      "div",
      { class: "panel stack" },
      closed && notice(t("error.challenge_closed")),
      own
        ? progress(challenge, own, nextPupil)
        : !closed && (club ? membersEntry(challenge, club) : entryForm(challenge, player)),
    ),
    club?.kind === "class" &&
      !player?.class_id &&
      linkButton({ label: t("hangman.challenge.code"), icon: "key", href: codePage(club.id) }),
    mine && linkButton({ label: t("hangman.results.see"), icon: "chart", href: `hangman/challenges/${id}` }),
  );
}
