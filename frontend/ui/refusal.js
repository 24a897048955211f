/** A place in a form where the server's refusal is shown. */

import { isProblem } from "../base/api.js";
import { fill, h } from "./dom.js";
import { notice } from "./states.js";

export function refusalSlot() {
  const element = h("div", { hidden: true });
  return {
    element,
    /** Does the work, and shows why if it is refused. @param {() => Promise<unknown>} work */
    async attempt(work) {
      element.hidden = true;
      try {
        await work();
      } catch (error) {
        if (!isProblem(error)) throw error;
        fill(element, notice(error.message, "bad"));
        element.hidden = false;
        element.scrollIntoView({ block: "nearest" });
      }
    },
  };
}
