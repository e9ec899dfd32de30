// Lays a scene out for the map, which has x to the right and z downward. A flat scene lies at height 0, in cells.

/** @import {Space} from "report/types.js" */

export class Projection {
  /** @param {Space} space */
  constructor({ space, yDown, cell = 1 } = {}) {
    this.flat = Boolean(space);
    this.cell = cell;
    this.down = yDown ? 1 : -1;
  }

  /**
   * Where a point is on the map.
   * @param {number[]} at in the editor's coordinates, which are two in a flat scene
   */
  onMap(at) {
    return at.length === 2 ? [at[0] / this.cell, 0, (this.down * at[1]) / this.cell] : at;
  }

  /**
   * The editor's coordinates of a point of the map.
   * @param {number[]} at
   */
  inEditor(at) {
    return this.flat ? [at[0] * this.cell, this.down * at[2] * this.cell] : at;
  }
}
