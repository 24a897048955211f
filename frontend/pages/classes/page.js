/** A class's own page, which is one thing to its teachers and another to its pupils. */

import { classPage } from "./frame.js";

export default classPage(
  async (club, visit) => (await import("./teacher-view.js")).teacherView(club, visit),
  async (club, visit) => (await import("./pupil-view.js")).pupilView(club, visit),
);
