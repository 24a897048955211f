/** The two sides of the table, as the reader sees them. */

/** @import { Choice, RpsScene, Side, View } from "./types.js" */
import { t } from "../../base/i18n.js";

/** @type {Choice[]} */
export const CHOICES = ["rock", "paper", "scissors"];

/** @type {Side[]} */
export const SIDES = ["you", "opponent"];

/**
 * @param {Side} side
 * @param {RpsScene} scene
 */
export const seatOf = (side, scene) => (side === "you" ? (scene.seat ?? 0) : 1 - (scene.seat ?? 0));

/**
 * @param {number | null} seat
 * @param {RpsScene} scene
 */
export const sideOf = (seat, scene) => SIDES.find((side) => seatOf(side, scene) === seat) ?? null;

/** Whether the reader is the one playing, and so is spoken to. @param {RpsScene} scene */
export const isPlaying = (scene) => scene.mode === "play";

/** @param {RpsScene} scene */
export const againstHouse = (scene) => scene.settings.opponent !== "player";

/**
 * @param {Side} side
 * @param {RpsScene} scene
 */
export const nameOf = (side, scene) =>
  side === "opponent" && againstHouse(scene) ? t("rps.house") : scene.nameOf(seatOf(side, scene));

/** @param {View} view */
export const roundsPlayed = ({ score, ties }) => score.you + score.opponent + ties;
