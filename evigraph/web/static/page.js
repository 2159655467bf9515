"use strict";

const MOST_ROWS_SHOWN = 2000;
const byId = (id) => document.getElementById(id);
let lastRequest = null;

// Text goes in only as text, so nothing in a report can become markup.
function element(name, text = "", children = []) {
  const made = document.createElement(name);
  made.textContent = text;
  made.append(...children);
  return made;
}

function choose(query, button) {
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  byId("query").value = query.text;
  byId("parameters").replaceChildren(...query.parameters.map((parameter) => {
    const input = element("input");
    Object.assign(input, { name: parameter.name, value: parameter.default ?? "" });
    input.title = parameter.description;
    return element("label", `${parameter.name} `, [input]);
  }));
  if (query.parameters.every((parameter) => parameter.default)) run();
  else show("Give the parameters, and run the query.");
}

function show(status, answer = null, failed = false) {
  byId("status").textContent = status;
  byId("status").className = failed ? "failed" : "";
  byId("answer").replaceChildren(...(answer ? [answer] : []));
  byId("csv").hidden = answer?.tagName !== "TABLE";
  byId("raw").hidden = !answer;
}

async function send(body, accept) {
  const response = await fetch("sparql", { method: "POST", body, headers: { Accept: accept } });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function showTable({ head, results }) {
  const rows = results.bindings.slice(0, MOST_ROWS_SHOWN).map((row) =>
    element("tr", "", head.vars.map((name) => element("td", row[name]?.value ?? ""))));
  const header = element("tr", "", head.vars.map((name) => element("th", name)));
  const count = results.bindings.length;
  const more = count > rows.length ? `; the first ${rows.length} are shown, and a download has all` : "";
  const table = element("table", "", [element("thead", "", [header]), element("tbody", "", rows)]);
  show(`${count} ${count === 1 ? "row" : "rows"}${more}`, table);
}

async function run() {
  const text = byId("query").value;
  const body = (lastRequest = new URLSearchParams({ query: text }));
  for (const input of document.querySelectorAll("#parameters input")) {
    if (input.value && text.includes(`?${input.name}`)) body.append(`$${input.name}`, input.value);
  }
  show("Running…");
  try {
    const response = await send(body, "application/sparql-results+json, text/turtle");
    const answer = await response.text();
    if (body !== lastRequest) return;
    if (!response.headers.get("Content-Type").includes("json")) return show("A graph", element("pre", answer));
    const result = JSON.parse(answer);
    if ("boolean" in result) show("The answer", element("pre", String(result.boolean)));
    else showTable(result);
  } catch (error) {
    if (body === lastRequest) show(error.message, null, true);
  }
}

async function download(accept) {
  try {
    const blob = await (await send(lastRequest, accept)).blob();
    const ending = blob.type.includes("csv") ? "csv" : blob.type.includes("json") ? "json" : "ttl";
    const link = Object.assign(element("a"), { href: URL.createObjectURL(blob) });
    link.download = `answer.${ending}`;
    link.click();
  } catch (error) {
    show(error.message, null, true);
  }
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
byId("query").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
});
byId("csv").addEventListener("click", () => download("text/csv"));
byId("raw").addEventListener("click", () => download("application/sparql-results+json, text/turtle"));

fetch("queries").then((response) => response.json()).then((queries) => {
  for (const query of queries) {
    const button = element("button", query.name);
    button.title = query.summary;
    button.addEventListener("click", () => choose(query, button));
    byId("library").append(element("li", "", [button]));
    if (query.name === "systems") choose(query, button);
  }
});
