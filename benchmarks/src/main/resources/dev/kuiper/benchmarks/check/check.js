// The page of "kuiper check": what failed comes first, then everything at a glance, the pictures and the machine.

const byName = new Map(data.checks.map(check => [check.name, check]));
const failures = data.checks.filter(check => check.result === "failed");
const anchorOf = check => `failure-${failures.indexOf(check)}`;

function badge(parent, check) {
  const element = add(parent, check.result === "failed" ? "a" : "span", check.result, `result ${check.result}`);
  element.title = check.detail;
  if (check.result === "failed") {
    element.href = `#${anchorOf(check)}`;
  }
}

function figure(parent, url, title, note = "", className = "") {
  const element = add(parent, "figure", "", className);
  Object.assign(add(element, "img"), {src: url, alt: title});
  const caption = add(element, "figcaption");
  add(caption, "b", title);
  add(caption, "div", note);
}

function checkList(parent, checks) {
  const list = add(parent, "table", "", "list");
  for (const check of checks) {
    const row = add(list, "tr");
    add(row, "td", check.name);
    badge(add(row, "td"), check);
    add(row, "td", check.result === "failed" ? check.detail.split("\n")[0] : check.detail);
  }
}

function showFailures() {
  const marked = failures.some(check => data.pictures[check.name]?.difference);
  const box = section("What failed", marked ? "Magenta marks what differs." : "", "wide failures");
  for (const check of failures) {
    const entry = add(box, "div", "", "failure");
    entry.id = anchorOf(check);
    add(entry, "h3", check.name);
    add(entry, "p", check.detail);
    const pictures = data.pictures[check.name];
    if (pictures?.difference) {
      const row = add(entry, "div", "", "comparison");
      figure(row, pictures.expected, "Expected");
      figure(row, pictures.actual, "Actual");
      figure(row, pictures.difference, "Difference");
    }
  }
}

function showMatrix() {
  const subjects = ["picture", "state", ...new Set(data.scenes.flatMap(scene => scene.modes))];
  const box = section(
    "Every sample in every mode",
    "The picture and the state are held to references. Each culling mode is held to the pictures with culling off.",
    "wide");
  const matrix = add(box, "table", "", "matrix");
  const titles = add(matrix, "tr");
  ["scene", "", ...subjects].forEach(title => add(titles, "th", title));
  for (const scene of data.scenes) {
    const row = add(matrix, "tr");
    add(row, "td", scene.name);
    add(row, "td", scene.description);
    for (const subject of subjects) {
      const check = byName.get(`${scene.name}/${subject}`);
      const cell = add(row, "td", check ? "" : "–");
      if (check) {
        badge(cell, check);
      }
    }
  }
}

function showPictures(scenes) {
  const gallery = add(section("What this device drew", "The last frame of each scene.", "wide"), "div", "", "gallery");
  for (const scene of scenes) {
    const name = `${scene.name}/picture`;
    figure(gallery, data.pictures[name].actual, scene.name, "", byName.get(name).result);
  }
}

add(document.head, "style", data.style);
heading("kuiper check", data.verdict, data.tally);
document.querySelector("header").className = data.passed ? "passed" : "failed";

if (failures.length > 0) {
  showFailures();
}
if (data.scenes.length > 0) {
  showMatrix();
}
const drawn = data.scenes.filter(scene => data.pictures[`${scene.name}/picture`]);
if (drawn.length > 0) {
  showPictures(drawn);
}

const ofScene = check => data.scenes.some(scene => check.name.startsWith(`${scene.name}/`));
checkList(section("The device", "", "wide"), data.checks.filter(check => !ofScene(check)));

const machine = data.environment;
facts(section("The machine", "", "wide"), {
  "Device": machine.device ?? "",
  "Driver": machine.driver ?? "",
  "Processor": machine.cpu ? `${machine.cpu}, ${machine.cores} cores` : "",
  "System": machine.os ?? "",
  "Java": machine.java ?? "",
  "Kuiper": machine.kuiper,
  "Date": machine.date ?? "",
});

const all = add(section("Every check", "", "wide"), "details");
add(all, "summary", `Show all ${data.checks.length}, with their figures`);
checkList(all, data.checks);
