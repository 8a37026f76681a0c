// Stepping, playing and asking. All the words are in the markup, and none in a script.

const SWIPE_PIXELS = 50;
const MOST_WRONG_ANSWERS = 2; // the first earns a hint, and the second the worked step

const byId = (id) => document.getElementById(id);
const steps = [...document.querySelectorAll("section")].map((section) => ({
  number: Number(section.dataset.number),
  seconds: Number(section.dataset.seconds),
  worked: section.querySelector(".worked"),
  question: section.querySelector(".question"),
  wrongAnswers: 0,
  settled: false,
  right: false,
}));
let current = 0;
let asking = false;
let timer = null;

// A question is asked on the way forward. A jump or a step back shows the step itself.
function show(wanted, mayAsk = false) {
  current = Math.max(0, Math.min(wanted, steps.length - 1));
  const step = steps[current];
  asking = mayAsk && step.question !== null && !step.settled && byId("asking").checked;
  const shown = asking ? step.question : step.worked;
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen !== shown;
  shown.querySelector(".text").scrollTop = 0;
  shown.querySelectorAll("[data-focus]").forEach(panToFocus);
  byId("place").value = current;
  byId("number").textContent = step.number;
  byId("back").disabled = current === 0;
  byId("forward").disabled = isAtEnd();
  pause();
  try {
    history.replaceState(null, "", `#${step.number}`);
  } catch {
    // Safari limits how often the address may change, and some file previews forbid it.
  }
}

function showAddressed() {
  const number = parseInt(location.hash.slice(1));
  const earlier = steps.filter((step) => step.number < number);
  show(earlier.length, earlier.length === 0);
}

function isAtEnd() {
  return current === steps.length - 1 && !asking;
}

function back() {
  if (current > 0) show(current - 1);
}

function forward() {
  if (asking) settle(false);
  else if (!isAtEnd()) show(current + 1, true);
}

function panToFocus(pane) {
  const [across, down] = JSON.parse(pane.dataset.focus);
  pane.scrollLeft = across * pane.scrollWidth - pane.clientWidth / 2;
  pane.scrollTop = down * pane.scrollHeight - pane.clientHeight / 2;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").setAttribute("aria-pressed", false);
}

// Playing stops at a question and at the end.
function play() {
  if (asking || isAtEnd()) return;
  timer = setTimeout(() => { forward(); play(); }, 1000 * steps[current].seconds);
  byId("play").setAttribute("aria-pressed", true);
}

function playOrPause() {
  if (timer !== null) return pause();
  if (isAtEnd()) show(0, true);
  else forward();
  play();
}

function answer(given) {
  const step = steps[current];
  const right = isRight(given, JSON.parse(step.question.dataset.accepted));
  step.question.querySelector(".refusal").hidden = right !== null;
  if (right === false) step.wrongAnswers += 1;
  if (right || step.wrongAnswers >= MOST_WRONG_ANSWERS) return settle(right);
  step.question.querySelector(".hint").hidden = step.wrongAnswers === 0;
  step.question.querySelector(".text").scrollTop = 0;
  for (const button of step.question.querySelectorAll("button[data-option]")) {
    if (button.dataset.option === given) button.disabled = true;
  }
}

function settle(right) {
  Object.assign(steps[current], { settled: true, right });
  steps[current].worked.querySelector(`.verdict.${right ? "right" : "wrong"}`).hidden = false;
  const settled = steps.filter((step) => step.settled);
  const atOnce = settled.filter((step) => step.right && step.wrongAnswers === 0);
  const score = byId("score");
  score.textContent = score.dataset.message.replace("{right}", atOnce.length).replace("{total}", settled.length);
  score.hidden = false;
  show(current);
}

function answerByTap(event, { top_left: start, bottom_right: end }) {
  const picture = event.currentTarget;
  const box = picture.getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  const mark = picture.appendChild(document.createElement("span"));
  mark.className = "tapped";
  [mark.style.left, mark.style.top] = shares.map((share) => `${100 * share}%`);
  answer(shares.map((share, axis) => start[axis] + share * (end[axis] - start[axis])).join());
}

for (const form of document.querySelectorAll(".question")) {
  const accepted = JSON.parse(form.dataset.accepted);
  form.onsubmit = (event) => { event.preventDefault(); answer(form.elements.answer.value); };
  form.querySelector(".reveal").onclick = () => settle(false);
  for (const option of form.querySelectorAll("[data-option]")) {
    option.onclick = () => answer(option.dataset.option);
  }
  if (accepted.kind === "ellipse") {
    form.querySelector(".picture").onclick = (event) => answerByTap(event, accepted);
  }
}

// The choice holds for every step.
const wholeBoxes = document.querySelectorAll(".whole input");
for (const box of wholeBoxes) {
  box.onchange = () => {
    wholeBoxes.forEach((each) => { each.checked = box.checked; });
    document.body.classList.toggle("fitted", box.checked);
    panToFocus(box.closest("figure").querySelector(".pane"));
  };
}

for (const button of document.querySelectorAll(".sides")) {
  button.onclick = () => document.body.classList.toggle("side-b");
}

// A finger that pans a wide figure or table, or a page zoomed by pinching, turns no step.
function isPanning(target) {
  const pane = target.closest(".pane, .rows, .box");
  const isZoomed = window.visualViewport && visualViewport.scale > 1.01;
  return isZoomed || target.closest("nav, input") || (pane && pane.scrollWidth > pane.clientWidth + 1);
}

let swipeStart = null;
document.addEventListener("touchstart", (event) => {
  swipeStart = event.touches.length === 1 && !isPanning(event.target) ? event.touches[0] : null;
});
document.addEventListener("touchend", (event) => {
  if (swipeStart === null) return;
  const across = event.changedTouches[0].clientX - swipeStart.clientX;
  const down = event.changedTouches[0].clientY - swipeStart.clientY;
  swipeStart = null;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down))) (across < 0 ? forward : back)();
});

const KEYS = {
  ArrowLeft: back,
  PageUp: back,
  ArrowRight: forward,
  PageDown: forward,
  Home: () => show(0),
  End: () => show(steps.length),
  " ": playOrPause,
};
document.onkeydown = (event) => {
  const isTyping = event.target.name === "answer" && !event.key.startsWith("Page");
  const isPressing = event.key === " " && event.target.matches("button, summary, [type=checkbox]");
  if (!KEYS[event.key] || isTyping || isPressing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
};

byId("back").onclick = back;
byId("forward").onclick = forward;
byId("play").onclick = playOrPause;
byId("place").oninput = () => show(byId("place").valueAsNumber);
byId("asking")?.addEventListener("change", () => show(current, true));
window.onhashchange = showAddressed;
document.documentElement.classList.add("stepping");
showAddressed();
