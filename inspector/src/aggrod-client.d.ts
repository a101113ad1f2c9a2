// The types of the bundle beside this file. `npm run lint` builds them.

export * from "../../clients/typescript/dist/src/index.js";
export * from "../../clients/typescript/dist/src/admin.js";
