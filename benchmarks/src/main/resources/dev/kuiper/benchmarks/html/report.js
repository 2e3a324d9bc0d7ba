// What all reports are built from. Text goes in through append(), which never reads it as HTML.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const PALETTE = ["#d9503c", "#2f6fd0", "#2f9e63", "#e09b1a", "#8a55d6", "#1aa3b0", "#c2478f", "#6b7489"];

Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.locale = "en-US";
Chart.defaults.color = "#5d6880";
Chart.defaults.borderColor = "#e9edf4";
Chart.defaults.font.family = "system-ui, sans-serif";
Chart.defaults.plugins.legend.position = "bottom";
Chart.defaults.plugins.legend.labels.boxWidth = 12;

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.append(text);
  element.className = className;
  return element;
}

function heading(title, ...sentences) {
  document.title = title;
  const header = add(document.querySelector("main"), "header");
  add(header, "h1", title);
  // An option such as --repeat is not broken after its dashes.
  sentences.forEach(sentence => {
    const line = add(header, "p");
    sentence.split(/(\(--[^)]*\))/).forEach((part, i) => add(line, "span", part, i % 2 === 1 ? "options" : ""));
  });
}

function section(title, note = "", className = "") {
  const box = add(document.querySelector("main"), "section", "", className);
  add(box, "h2", title);
  add(box, "p", note, "note");
  return box;
}

function warnings(lines) {
  if (lines.length > 0) {
    const list = add(section("Read with care", "", "warnings wide"), "ul");
    lines.forEach(line => add(list, "li", line));
  }
}

function table(parent, titles, rows, className = "") {
  const element = add(parent, "table", "", className);
  for (const [cells, tag] of [[titles, "th"], ...rows.map(row => [row, "td"])]) {
    const line = add(element, "tr");
    cells.forEach(cell => add(line, tag, String(cell)));
  }
}

function facts(parent, pairs) {
  table(parent, [], Object.entries(pairs).filter(([, value]) => value !== ""), "facts");
}

function chart(parent, height, type, chartData, options, plugins = []) {
  const box = add(parent, "div", "", "chart");
  box.style.height = `${height}px`;
  new Chart(add(box, "canvas"), {type, data: chartData, options, plugins});
}

function axis(text, more = {}) {
  return {title: {display: true, text}, ...more};
}

function colored(index) {
  const color = PALETTE[index % PALETTE.length];
  return {borderColor: color, backgroundColor: color};
}

const ABOUT_INTERVALS = "A bar is the 95% interval. One inside the band is the same within 5%, and any other that crosses the line is too noisy to say.";

// A row for each {label, speedup, color}.
function intervals(parent, rows) {
  const ends = [1 / 1.05, 1.05, ...rows.flatMap(({speedup}) => [speedup.low ?? speedup.ratio, speedup.high ?? speedup.ratio])];
  const margin = (Math.max(...ends) - Math.min(...ends)) / 10;
  const colors = rows.map(row => row.color);
  const aroundOne = {id: "one", beforeDatasetsDraw({ctx, scales: {x}, chartArea}) {
    const fill = (style, left, right) => Object.assign(ctx, {fillStyle: style}).fillRect(left, chartArea.top, right - left, chartArea.height);
    fill("#5d688018", x.getPixelForValue(1 / 1.05), x.getPixelForValue(1.05));
    fill("#5d6880", x.getPixelForValue(1) - 0.5, x.getPixelForValue(1) + 0.5);
  }};
  chart(parent, 70 + 34 * rows.length, "bar",
    {labels: rows.map(row => row.label), datasets: [
      {type: "line", label: "speed-up", showLine: false, data: rows.map(row => row.speedup.ratio), backgroundColor: colors, borderColor: "#fff", pointRadius: 7, pointHoverRadius: 7},
      {label: "95% interval", data: rows.map(({speedup}) => [speedup.low, speedup.high]), backgroundColor: colors, barThickness: 5}]},
    {indexAxis: "y", plugins: {legend: {display: false}},
      scales: {x: axis("times as fast", {beginAtZero: false, suggestedMin: Math.max(0, Math.min(...ends) - margin), suggestedMax: Math.max(...ends) + margin})}},
    [aroundOne]);
}
