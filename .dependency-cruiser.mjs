// Keeps the frontend's imports one-way. Dynamic imports and JSDoc type imports count too.
// It reads JSDoc through TypeScript 6's API, so package.json has that beside the `tsc` of TypeScript 7.

/** Lowest first. A folder may import only those on earlier lines. */
const LAYERS = ["base", "ui", "shell", "pages|games"];

const refuse = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    refuse("no-cycle", {}, { circular: true }),
    refuse("no-missing-file", {}, { couldNotResolve: true }),
    ...LAYERS.map((layer, index) =>
      refuse(
        "only-lower-layers",
        { path: `^frontend/(${layer})/` },
        { pathNot: `^frontend/(${[...LAYERS.slice(0, index), "$1"].join("|")})/` },
      ),
    ),
    refuse(
      "no-other-game",
      { path: "^frontend/games/([^/]+)/" },
      { path: "^frontend/games/", pathNot: "^frontend/games/$1/" },
    ),
  ],
  options: { parser: "tsc", detectJSDocImports: true, tsPreCompilationDeps: true },
};
