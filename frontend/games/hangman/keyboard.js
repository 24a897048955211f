/** The keys on screen, which the real keyboard presses too. */

/** @import { Scene, TableHost } from "../../shell/types.js" */
/** @import { View } from "./types.js" */
import { t } from "../../base/i18n.js";
import { onKey } from "../../base/keys.js";
import { fill, h } from "../../ui/dom.js";
import { shake } from "../../ui/motion.js";

/** @param {TableHost} host */
export function keyboard(host) {
  const element = h("div", { class: "hm-keys", role: "group", "aria-label": t("hangman.keys") });
  /** @type {Map<string, HTMLButtonElement>} */
  const keys = new Map();

  /** @param {string} letter @param {HTMLButtonElement} key */
  async function press(letter, key) {
    if (key.hasAttribute("data-pressed")) return;
    key.toggleAttribute("data-pressed", true);
    await host.act({ type: "guess_letter", letter }, { queue: true });
    key.removeAttribute("data-pressed");
  }

  /** @param {string} letter */
  function addKey(letter) {
    const key = h(
      "button",
      { class: "hm-key", type: "button", "data-letter": letter },
      h("span", {}, letter),
    );
    key.addEventListener("click", () => press(letter, key));
    keys.set(letter, key);
    return key;
  }

  onKey((typed) => {
    if (typed.length > 1) return false;
    const letter = typed.toUpperCase();
    const key = keys.get(letter) ?? keys.get(letter.normalize("NFD")[0]);
    if (key?.disabled) shake(key);
    else key?.click();
    return Boolean(key);
  }, host.signal);

  return {
    element,
    /** @param {Scene<View>} scene */
    draw({ view, legal_actions, session }) {
      element.hidden = session?.status === "finished";
      if (keys.size === 0) fill(element, [...view.keys].map(addKey));
      element.style.setProperty("--half", `${Math.ceil(keys.size / 2)}`);
      const offered = legal_actions.find(({ type }) => type === "guess_letter")?.letter.options ?? [];
      for (const [letter, key] of keys) {
        const mark = view.wrong_letters.includes(letter)
          ? "miss"
          : view.guessed.includes(letter)
            ? "hit"
            : "new";
        key.dataset.mark = mark;
        key.setAttribute("aria-label", mark === "new" ? letter : t(`hangman.key.${mark}`, { letter }));
        // Some browsers send no keys at all while a disabled button has the focus.
        if (!offered.includes(letter)) key.blur();
        key.disabled = !offered.includes(letter);
      }
    },
    /** @param {string | undefined} letter The coach's pick. */
    suggest(letter) {
      for (const [each, key] of keys) key.classList.toggle("suggested", each === letter);
    },
  };
}
