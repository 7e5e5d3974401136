/** Shapes that the server writes as polygons: "X,Y X,Y…", divided by semicolons. */

/** The same as the `d` of an SVG path. */
export const pathOf = (points: string) =>
  points
    .split(";")
    .map((polygon) => `M${polygon}Z`)
    .join("");
