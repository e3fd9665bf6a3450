import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  explain,
  isDenied,
  statusOf
} from "./chunk-TN4CYGRP.js";
import {
  MAX_POLICY_BYTES
} from "./chunk-D5IMDP4N.js";
import {
  decodeText
} from "./chunk-S4BGRWPM.js";
import {
  Problem
} from "./chunk-CVFOXYTB.js";

// src/forge/github/repository-api.ts
var MAX_COMPARED_FILES = 300;
function repositoryApi({ client: { octokit }, repo }) {
  return {
    async readText(path, ref) {
      let file = (await octokit.rest.repos.getContent({ ...repo, path, ref }).catch((error) => {
        if (statusOf(error) !== 404) throw explain(error, `read ${path}`, "contents: read");
      }))?.data;
      if (!(!file || Array.isArray(file) || file.type !== "file")) {
        if (file.size > MAX_POLICY_BYTES)
          throw new Problem("too-large", `${path} has more than ${MAX_POLICY_BYTES} bytes. Shorten it.`);
        return decodeText(Buffer.from(file.content, "base64"), path);
      }
    },
    async changedPaths(baseSha, headSha) {
      let query = { ...repo, basehead: `${baseSha}...${headSha}`, per_page: 1 }, { data } = await octokit.rest.repos.compareCommitsWithBasehead(query).catch((error) => {
        throw explain(error, "list the changed files", "contents: read");
      });
      if (!(!data.files || data.files.length >= MAX_COMPARED_FILES))
        return data.files.flatMap((file) => [file.filename, file.previous_filename ?? []].flat());
    },
    async teamMembers(team) {
      let [org = "", slug = ""] = team.split("/");
      try {
        let query = { org, team_slug: slug, per_page: 100 };
        return (await octokit.paginate(octokit.rest.teams.listMembersInOrg, query)).map(({ login }) => login);
      } catch (error) {
        if (statusOf(error) === 404 || isDenied(error)) return;
        throw explain(error, `read the team ${team}`, "members: read");
      }
    }
  };
}

export {
  repositoryApi
};
