import typescript from "typescript-eslint";

export default [{ ignores: ["dist", "gen"] }, ...typescript.configs.strict];
