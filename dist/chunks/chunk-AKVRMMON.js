import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  AUTHOR,
  FORWARDS,
  authorSchema,
  nodesOf,
  pageOf,
  pullPart
} from "./chunk-NYGT3MHE.js";
import {
  statusOf
} from "./chunk-TN4CYGRP.js";
import {
  encodeAnswerCost
} from "./chunk-R4JC2F4G.js";
import {
  decodeStats,
  inlineText
} from "./chunk-VNYHKZXL.js";
import {
  digest
} from "./chunk-WPYT5YEP.js";
import {
  boolean,
  number,
  object,
  string
} from "./chunk-HXERDO4Y.js";

// src/forge/github/comments.ts
var RECENT_PULLS_AT_ONCE = 30, commentSchema = object({ id: number(), url: string(), author: authorSchema, body: string() }), COMMENTS = pullPart(
  "comments",
  `comments(first: 100) { ${FORWARDS} nodes { id: databaseId url body ${AUTHOR} } }`,
  object({ comments: pageOf(commentSchema) }).transform(({ comments }) => comments)
), signedSchema = object({ author: authorSchema, body: string(), viewerDidAuthor: boolean() }), RECENT_COMMENTS = {
  name: "recent",
  fields: `pullRequests(first: ${RECENT_PULLS_AT_ONCE}, after: $cursor, orderBy: { field: UPDATED_AT, direction: DESC }) {
    ${FORWARDS} nodes { comments(first: 30) { nodes { body viewerDidAuthor ${AUTHOR} } } }
  }`,
  schema: object({
    pullRequests: pageOf(
      object({ comments: nodesOf(signedSchema) }).nullable().transform((pull) => pull?.comments ?? [])
    )
  }).transform(({ pullRequests }) => pullRequests)
};
function statsIn(comments) {
  return comments.filter(({ viewerDidAuthor }) => viewerDidAuthor).flatMap(({ body }) => statsOf(body) ?? []);
}
function statsOf(body) {
  return body.startsWith("<!-- countersign:report ") ? decodeStats(body) : void 0;
}
function markerOf(instance) {
  return `<!-- countersign:report ${digest(instance)} -->`;
}
function stickiesIn(comments, instance, self) {
  return comments.filter(({ author, body }) => author === self && body.startsWith(markerOf(instance)));
}
function commentOf({ id, html_url, user, body }) {
  return { id: Number(id), url: html_url, author: user?.login ?? "", body: body ?? "" };
}
async function listComments({ client: { octokit }, repo }, pull) {
  let query = { ...repo, issue_number: pull, per_page: 100 };
  return (await octokit.paginate(octokit.rest.issues.listComments, query)).map(commentOf);
}
function postComment(github, pull, body) {
  let { client, repo } = github;
  return client.writeOnce(
    async () => commentOf((await client.octokit.rest.issues.createComment({ ...repo, issue_number: pull, body })).data),
    async () => (await listComments(github, pull)).findLast((comment) => comment.body.trim() === body.trim())
  );
}
async function writeSticky(github, pull, [oldest, ...doubles], body) {
  if (!oldest) return postComment(github, pull, body);
  let { issues } = github.client.octokit.rest;
  try {
    let { data } = await issues.updateComment({ ...github.repo, comment_id: oldest.id, body });
    return await Promise.allSettled(doubles.map(({ id }) => issues.deleteComment({ ...github.repo, comment_id: id }))), commentOf(data);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    return writeSticky(github, pull, doubles, body);
  }
}
async function react({ client, repo }, { id, thread }) {
  let { createForIssueComment, createForPullRequestReviewComment } = client.octokit.rest.reactions;
  await (thread === void 0 ? createForIssueComment : createForPullRequestReviewComment)({ ...repo, comment_id: id, content: "eyes" });
}
function isAnswer(body) {
  return body.includes("<!-- countersign:answer ");
}
async function postAnswer(github, pull, { id, thread }, { markdown, costUsd: usd, runUrl, isRerun }) {
  let { client, repo, instance } = github, { issues, pulls } = client.octokit.rest, mark = `<!-- countersign:answer ${digest([instance, id, markdown])} -->`, cost = usd ? encodeAnswerCost(instance, { commentId: id, at: Date.now(), usd }) : "", body = `${markdown}

<sub>${inlineText(instance, 200)} \xB7 [this run](${runUrl})</sub>
${mark}${cost}`, where = { ...repo, pull_number: pull }, list = () => thread === void 0 ? listComments(github, pull) : client.octokit.paginate(pulls.listReviewComments, { ...where, per_page: 100 }), post = () => thread === void 0 ? issues.createComment({ ...repo, issue_number: pull, body }) : pulls.createReplyForReviewComment({ ...where, comment_id: thread, body }), landed = async () => (await list()).find((comment) => comment.body.includes(mark));
  (!isRerun || !await landed()) && await client.writeOnce(post, landed);
}

export {
  RECENT_PULLS_AT_ONCE,
  COMMENTS,
  RECENT_COMMENTS,
  statsIn,
  statsOf,
  markerOf,
  stickiesIn,
  listComments,
  writeSticky,
  react,
  isAnswer,
  postAnswer
};
