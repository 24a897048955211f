/** How the room is doing. */

import { number, t } from "../../base/i18n.js";
import { refresh } from "../../shell/router.js";
import { button } from "../../ui/button.js";
import { figureGrid } from "../../ui/charts.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/states.js";
import { moment } from "./parts.js";

const DATABASES = { sqlite: "SQLite", postgresql: "PostgreSQL" };

/** @param {number} value @param {string} unit */
const measured = (value, unit) => number(value, { style: "unit", unit, maximumFractionDigits: 1 });

/** @param {Record<string, any> & { database: keyof typeof DATABASES }} health */
export function healthPart(health) {
  const { late_clocks, open_reports, version, started_at } = health;
  /** @param {string} name */
  const figure = (name, value = number(health[name])) => ({ label: t(`admin.health.${name}`), value });
  /** @param {string} name @param {ReturnType<typeof figure>[]} figures */
  const group = (name, figures) =>
    h(
      "section",
      { class: "panel stack" },
      h("h2", { class: "eyebrow" }, t(`admin.health.of_${name}`)),
      figureGrid(figures),
    );
  /** @param {string[]} names */
  const counts = (...names) => names.map((name) => figure(name));
  return h(
    "div",
    { class: "stack" },
    late_clocks > 0
      ? notice(t("admin.health.late", { count: late_clocks }), "bad")
      : notice(t("admin.health.well"), "good"),
    open_reports > 0 &&
      notice(h("a", { href: "admin/reports" }, t("admin.health.reports", { count: open_reports }))),
    h(
      "div",
      { class: "admin-columns" },
      group("players", counts("players", "seen_in_a_day", "new_in_a_day", "banned")),
      group("play", counts("shared_tables", "listed_tables", "competitions", "live_connections")),
      group("server", [
        figure("version", version),
        figure("database", DATABASES[health.database]),
        figure("database_bytes", measured(health.database_bytes / 1e6, "megabyte")),
        figure("database_milliseconds", measured(health.database_milliseconds, "millisecond")),
      ]),
    ),
    h("small", { class: "muted" }, t("admin.health.worker", { time: moment(started_at) })),
    h("div", {}, button({ label: t("admin.health.again"), icon: "again", onClick: () => refresh() })),
  );
}
