// Editing the rows that have a place on the map.

/** @import { MapView } from "../map/view.js" */
/** @import { Server } from "../server.js" */

/** @type {(server: Server, view: MapView) => void} */
export const setUpEditing = () => {};
