import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openCheckout,
  pullRemote
} from "./chunk-YHQOYKZX.js";
import {
  invalid
} from "./chunk-PGO3VOPQ.js";
import {
  clip
} from "./chunk-WPYT5YEP.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";

// src/forge/local/remote.ts
function tokenIn(env) {
  return readEnv(env, "GITHUB_TOKEN") ?? readEnv(env, "GH_TOKEN") ?? "";
}
function requireToken(env, command) {
  if (!tokenIn(env))
    throw invalid(
      `${command} needs a token that can read the repository's pull requests and checks. Set GITHUB_TOKEN or GH_TOKEN.`
    );
}
function repositoryAt(url, env) {
  let [, owner, repo] = /([^/:]+)\/([^/]+?)(?:\.git)?\/*$/.exec(url) ?? [], isGitHub = /^(?:\w+:\/\/)?(?:[^@/]+@)?(?:ssh\.|www\.)?github\.com[:/]/i.test(url);
  return owner && repo && (isGitHub || readEnv(env, "GITHUB_API_URL")) ? { owner, repo } : void 0;
}
function parseRepository(typed) {
  let [, owner, repo] = /^(?:https:\/\/[^/]+\/)?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(typed.trim()) ?? [];
  if (!owner || !repo) throw invalid(`--repo takes OWNER/NAME, not "${clip(typed, 100)}".`);
  return { owner, repo };
}
async function findRepository(typed, cwd, env) {
  if (typed !== void 0) return parseRepository(typed);
  let checkout = await openCheckout(cwd, env);
  if (!await checkout.ask(["remote"]))
    throw invalid("This clone has no remote that tells its repository on GitHub. Name it with --repo OWNER/NAME.");
  let { name, url } = await pullRemote(checkout), found = repositoryAt(url, env);
  if (found) return found;
  throw invalid(
    `The remote "${name}" is not on github.com. Name its API in GITHUB_API_URL, or a repository with --repo OWNER/NAME.`
  );
}

export {
  tokenIn,
  requireToken,
  repositoryAt,
  parseRepository,
  findRepository
};
